import type { CalendarDate } from '@/shared/lib/calendar-date';

export const LANGUAGES = ['en', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

export type ScalarType = 'text' | 'longText' | 'money' | 'percent' | 'number' | 'date' | 'yesNo';

export interface ScalarField<Type extends ScalarType = ScalarType> {
  type: Type;
  label: string;
}

/** What each code prints as: one wording for both languages, or English then French. */
export type Choices<Code extends string = string> = Record<Code, string | readonly [en: string, fr: string]>;

export interface ChoiceField<Code extends string = string> {
  type: 'choice';
  label: string;
  choices: Choices<Code>;
}

export interface GroupField<Members = Fields> {
  type: 'group';
  label: string;
  fields: Members;
}

export interface ListField<Members = Fields> {
  type: 'list';
  label: string;
  /** The loop variable that the field picker suggests. */
  item: string;
  fields: Members;
}

export type Field = ScalarField | ChoiceField | GroupField | ListField;

/** A catalogue: everything that a kind of template may name. It is plain data, so it travels to the editor. */
export interface Fields {
  [name: string]: Field;
}

interface ScalarValues {
  text: string;
  longText: string;
  money: number;
  percent: number;
  number: number;
  date: CalendarDate;
  yesNo: boolean;
}

type ValueOf<F> =
  F extends ListField<infer Members>
    ? readonly ValuesOf<Members>[]
    : F extends GroupField<infer Members>
      ? ValuesOf<Members> | null | undefined
      : F extends ChoiceField<infer Code>
        ? Code | null | undefined
        : F extends ScalarField<infer Type>
          ? ScalarValues[Type] | null | undefined
          : never;

/** The values for a catalogue. Every name must be given; null, undefined and blank text mean "not known yet". */
export type ValuesOf<Members> = { [Name in keyof Members]: ValueOf<Members[Name]> };

/** Values whose catalogue is known only at run time. */
export type FieldValues = Record<string, unknown>;

const scalar =
  <Type extends ScalarType>(type: Type) =>
  (label: string): ScalarField<Type> => ({ type, label });

export const field = {
  /** One line: a line break in it prints as a space. */
  text: scalar('text'),
  /** Prose, whose line breaks are kept. */
  longText: scalar('longText'),
  /** Given in cents. Templates compare and calculate in dollars. */
  money: scalar('money'),
  /** 4.5 means 4.5%. */
  percent: scalar('percent'),
  number: scalar('number'),
  date: scalar('date'),
  yesNo: scalar('yesNo'),
  /** Compared by its code, printed in words. */
  choice: <Code extends string>(label: string, choices: Choices<Code>): ChoiceField<Code> => ({
    type: 'choice',
    label,
    choices,
  }),
  group: <Members extends Fields>(label: string, fields: Members): GroupField<Members> => ({
    type: 'group',
    label,
    fields,
  }),
  list: <Members extends Fields>(label: string, item: string, fields: Members): ListField<Members> => ({
    type: 'list',
    label,
    item,
    fields,
  }),
};

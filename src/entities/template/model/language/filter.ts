import type { Language } from '../fields/field';
import { isNumeric, isPrintable, type Shape } from './shape';

/** A kind of value that a filter works on. */
export interface Takes {
  words: string;
  accepts: (shape: Shape) => boolean;
}

export const NUMERIC: Takes = { words: 'a number or an amount', accepts: isNumeric };
export const PRINTABLE: Takes = { words: 'a single value', accepts: isPrintable };
export const DATE: Takes = { words: 'a date', accepts: ({ type }) => type === 'date' };
export const LIST: Takes = { words: 'a list', accepts: ({ type }) => type === 'list' };

export interface Argument {
  shape: Shape;
  /** Set when the template gives the value itself, and not a field. */
  literal?: string | number;
}

export interface TemplateFilter {
  /** For the editor's help. */
  example: string;
  help: string;
  takes: Takes;
  /** What follows the colon. Only the first `required` must be there. */
  args?: Takes[];
  required?: number;
  /** What comes out, or a sentence that says what is wrong with the arguments. */
  gives: (input: Shape, args: Argument[]) => Shape | string;
  /** Null means that the result is missing. Only `default` is ever handed a missing value. */
  apply: (value: unknown, args: unknown[], language: Language) => unknown;
}

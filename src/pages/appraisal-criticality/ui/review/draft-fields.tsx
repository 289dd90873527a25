import TextField, { type TextFieldProps } from '@mui/material/TextField';
import type { ReactElement } from 'react';
import { useController, type FieldPath } from 'react-hook-form';
import type { Edits } from '@/entities/appraisal';
import { DateField, MoneyField, NumberField, ParsedField, type Notation } from '@/shared/ui/figure-fields';
import type { ReviewDraft } from '../../model/use-review-draft';

interface DraftFieldProps extends Pick<TextFieldProps, 'label' | 'autoFocus' | 'helperText'> {
  draft: ReviewDraft;
  name: FieldPath<Edits>;
}

interface DraftTextProps extends DraftFieldProps, Pick<TextFieldProps, 'multiline' | 'minRows'> {
  /** Left blank, it is missing rather than empty. */
  isFact?: boolean;
}

export function DraftText({
  draft: { form, problems },
  name,
  isFact,
  helperText,
  ...props
}: DraftTextProps): ReactElement {
  const { field } = useController({ control: form.control, name });
  return (
    <TextField
      {...props}
      fullWidth
      name={name}
      autoComplete="off"
      value={field.value ?? ''}
      onChange={({ target: { value } }) => field.onChange(isFact && value.trim() === '' ? null : value)}
      error={problems.has(name)}
      helperText={problems.get(name) ?? helperText}
    />
  );
}

/** A year has no thousands separator. */
const YEAR: Notation<number> = {
  parse: (text) => (/^\d{4}$/.test(text.trim()) ? Number(text) : undefined),
  show: String,
  help: 'Enter a year, such as 1974.',
};

export interface DraftFigureProps extends DraftFieldProps {
  kind: 'money' | 'date' | 'year' | 'number';
  unit?: string;
}

export function DraftFigure({ draft: { form, problems }, name, kind, unit, ...rest }: DraftFigureProps): ReactElement {
  const { field } = useController({ control: form.control, name });
  // The form's type is what is saved; a field also holds text that it couldn't read.
  const value = field.value as string | null;
  const props = {
    ...rest,
    name,
    value,
    fullWidth: true,
    suffix: unit,
    problem: problems.get(name),
    onChange: (entry: unknown) => field.onChange(entry ?? null),
  };
  if (kind === 'year') return <ParsedField notation={YEAR} isFigure {...props} />;
  if (kind === 'date') return <DateField {...props} />;
  return kind === 'money' ? <MoneyField {...props} /> : <NumberField {...props} />;
}

import TextField from '@mui/material/TextField';
import type { ReactElement } from 'react';

interface ChoiceFieldProps {
  id?: string;
  label: string;
  value: string;
  options: Readonly<Record<string, string>>;
  /** What the empty choice is called. Without it, one must be made. */
  blank?: string;
  onChange: (value: string) => void;
  readOnly?: boolean;
}

/** The browser's own list, because typing a first letter picks from it without opening it. */
export function ChoiceField({ id, label, value, options, blank, onChange, readOnly }: ChoiceFieldProps): ReactElement {
  if (readOnly) {
    return (
      <TextField id={id} label={label} value={options[value] ?? ''} fullWidth slotProps={{ input: { readOnly } }} />
    );
  }
  return (
    <TextField
      id={id}
      label={label}
      value={value}
      onChange={(event) => onChange(event.target.value)}
      select
      fullWidth
      slotProps={{ select: { native: true } }}
      sx={{ '& select': { textOverflow: 'ellipsis', fontVariantNumeric: 'normal' } }}
    >
      {blank !== undefined && <option value="">{blank}</option>}
      {Object.entries(options).map(([option, words]) => (
        <option key={option} value={option}>
          {words}
        </option>
      ))}
    </TextField>
  );
}

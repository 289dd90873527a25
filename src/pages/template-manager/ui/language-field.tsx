import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import type { ReactElement } from 'react';
import { LANGUAGES, type Language } from '@/entities/template';
import { LANGUAGE_LABELS } from '../model/labels';

export function LanguageField({
  value,
  onChange,
}: {
  value: Language;
  onChange: (language: Language) => void;
}): ReactElement {
  return (
    <TextField
      select
      label="Amounts and dates in"
      value={value}
      onChange={(event) => onChange(event.target.value as Language)}
    >
      {LANGUAGES.map((language) => (
        <MenuItem key={language} value={language}>
          {LANGUAGE_LABELS[language]}
        </MenuItem>
      ))}
    </TextField>
  );
}

import InputAdornment from '@mui/material/InputAdornment';
import TextField, { type TextFieldProps } from '@mui/material/TextField';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { Notation } from './notations';

/** What a field holds: its value, nothing, or text that it couldn't read, which a schema will then refuse. */
export type Entry<Value> = Value | string | undefined;

export interface FigureFieldProps<Value> extends Omit<TextFieldProps, 'value' | 'onChange' | 'error' | 'slotProps'> {
  value: Entry<Value> | null;
  onChange: (entry: Entry<Value>) => void;
  /** Why the value is wrong. It isn't shown while someone is halfway through typing. */
  problem?: string;
  readOnly?: boolean;
  /** After the value: a unit, or a button. */
  suffix?: ReactNode;
}

interface ParsedFieldProps<Value> extends FigureFieldProps<Value> {
  notation: Notation<Value>;
  symbol?: string;
  isFigure?: boolean;
}

const adornment = (position: 'start' | 'end', content: ReactNode): ReactNode =>
  content && <InputAdornment position={position}>{content}</InputAdornment>;

/** Reports a value on every keystroke, but leaves the text as typed until the field is left. */
export function ParsedField<Value>(props: ParsedFieldProps<Value>): ReactElement {
  const {
    value: given,
    onChange,
    onBlur,
    problem,
    helperText,
    readOnly,
    notation,
    symbol,
    suffix,
    isFigure,
    ...rest
  } = props;
  const value = given ?? undefined;
  const [typing, setTyping] = useState<{ text: string; entry: Entry<Value> }>();
  const isTyping = typing !== undefined && typing.entry === value;
  const isUnreadable = typeof value === 'string' && value !== '' && notation.parse(value) === undefined;
  const message = isTyping ? undefined : isUnreadable ? notation.help : problem;
  const settled = value === undefined || typeof value === 'string' ? (value ?? '') : notation.show(value);

  return (
    <TextField
      autoComplete="off"
      {...rest}
      value={isTyping ? typing.text : settled}
      onChange={({ target: { value: text } }) => {
        const entry = text.trim() === '' ? undefined : (notation.parse(text) ?? text);
        setTyping({ text, entry });
        onChange(entry);
      }}
      onBlur={(event) => {
        setTyping(undefined);
        onBlur?.(event);
      }}
      error={message !== undefined}
      helperText={message ?? helperText}
      slotProps={{
        input: { readOnly, startAdornment: adornment('start', symbol), endAdornment: adornment('end', suffix) },
        htmlInput: { spellCheck: false, ...(isFigure && { inputMode: 'decimal', style: { textAlign: 'right' } }) },
      }}
    />
  );
}

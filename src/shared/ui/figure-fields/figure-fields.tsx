import type { ReactElement } from 'react';
import type { CalendarDate } from '../../lib/calendar-date';
import { DATE, DURATION, MONEY, NUMBER, PERCENT } from './notations';
import { ParsedField, type FigureFieldProps } from './parsed-field';

/** Holds cents. Reads `$1,250.50` and `1 250,50 $`. */
export function MoneyField(props: FigureFieldProps<number>): ReactElement {
  return <ParsedField notation={MONEY} symbol="$" isFigure {...props} />;
}

export function PercentField(props: FigureFieldProps<number>): ReactElement {
  return <ParsedField notation={PERCENT} suffix="%" isFigure {...props} />;
}

export function NumberField(props: FigureFieldProps<number>): ReactElement {
  return <ParsedField notation={NUMBER} isFigure {...props} />;
}

/** Holds months, and is typed in years. */
export function DurationField(props: FigureFieldProps<number>): ReactElement {
  const isInYears = typeof props.value !== 'number' || props.value % 6 === 0;
  return <ParsedField notation={DURATION} suffix={isInYears ? 'years' : undefined} isFigure {...props} />;
}

/** Holds `YYYY-MM-DD`. Also reads `20270115`, `Jan 15, 2027` and `15 janvier 2027`. */
export function DateField(props: FigureFieldProps<CalendarDate>): ReactElement {
  return <ParsedField notation={DATE} placeholder="YYYY-MM-DD" {...props} />;
}

import type { BusinessDetails } from '@/entities/business/@x/cash-flow';
import type { CashFlowPolicy } from '@/entities/policy/@x/cash-flow';
import type { Period, ReadFile } from '@/entities/statement/@x/cash-flow';
import { formatDate } from '@/shared/lib/calendar-date';
import type { CashFlowSummary, Row } from '../cash-flow';
import type { Entry } from '../categorise/entry';
import type { Decisions } from '../decisions';

/** What the flags are raised from. */
export interface Facts extends Omit<CashFlowSummary, 'flags'> {
  files: readonly ReadFile[];
  entries: readonly Entry[];
  /** Only those in the currency of the income. */
  countedRows: readonly Row[];
  overdrawnRowIds: string[];
  business: BusinessDetails;
  policy: CashFlowPolicy;
  decisions: Decisions;
}

export const formatPeriod = ({ from, to }: Period): string => `${formatDate(from)} to ${formatDate(to)}`;

export const percentOf = (part: number, whole: number): string => `${Number(((100 * part) / whole).toFixed(1))}%`;

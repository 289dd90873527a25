import { formatAmount, type Breach, type Figures } from '@/entities/deal/@x/deal-file';
import type { DealFile } from '../schema/deal-file';
import type { ExceptionStatus, PolicyException } from '../schema/exception';

type Breached = Pick<DealFile, 'figures' | 'exceptions'>;

/** A ratio with no income has no variance, and is worse than any that has one. */
const sizeOf = (variance: number | null): number => variance ?? Infinity;

/** Why a request or an approval no longer holds, if it doesn't. */
function lapseOf(
  { request, decision }: PolicyException,
  breach: Breach,
  { totalLoanCents }: Figures,
): string | undefined {
  if (!request) return undefined;
  if (breach.basis === 'law') return 'The limit is now one of law.';
  if (sizeOf(breach.variance) > sizeOf(request.variance)) {
    return `The variance grew from ${request.text.variance} to ${breach.text.variance}.`;
  }
  const limit = decision?.lendingLimitCents ?? Infinity;
  return (totalLoanCents ?? 0) > limit
    ? `The loan grew past its approver’s limit of ${formatAmount(limit)}.`
    : undefined;
}

export interface BreachStanding {
  breach: Breach;
  exception: PolicyException | undefined;
  standing: ExceptionStatus | undefined;
  /** Why it is void, until that is recorded. */
  lapse: string | undefined;
}

/** Worked out on every read, because a new policy can void an exception with no edit to the deal. */
export function breachStandings({ figures, exceptions }: Breached): BreachStanding[] {
  return figures.breaches.map((breach) => {
    const exception = exceptions.find(({ rule }) => rule === breach.rule);
    const isLive = exception?.status === 'requested' || exception?.status === 'approved';
    const lapse = isLive ? lapseOf(exception, breach, figures) : undefined;
    return { breach, exception, lapse, standing: lapse ? 'void' : exception?.status };
  });
}

export const openBreaches = (file: Breached): Breach[] =>
  breachStandings(file)
    .filter(({ standing }) => standing !== 'approved')
    .map(({ breach }) => breach);

export const awaitsApprover = (file: DealFile): boolean =>
  file.firstSignature !== null ||
  ((file.status === 'draft' || file.status === 'in_review') &&
    breachStandings(file).some(({ standing }) => standing === 'requested'));

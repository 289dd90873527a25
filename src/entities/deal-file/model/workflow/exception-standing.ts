import type { Breach } from '@/entities/deal/@x/deal-file';
import type { DealFile } from '../schema/deal-file';
import type { ExceptionStatus, PolicyException } from '../schema/exception';

type Breached = Pick<DealFile, 'figures' | 'exceptions'>;

/** A ratio with no income has no variance, and is worse than any that has one. */
const sizeOf = (variance: number | null): number => variance ?? Infinity;

/** Worked out on every read, because a new policy can widen a variance with no edit to the deal. */
export function standingOf({ status, request }: PolicyException, breach: Breach | undefined): ExceptionStatus {
  if (!breach || !request || (status !== 'requested' && status !== 'approved')) return status;
  return breach.basis === 'law' || sizeOf(breach.variance) > sizeOf(request.variance) ? 'void' : status;
}

export interface BreachStanding {
  breach: Breach;
  exception: PolicyException | undefined;
  standing: ExceptionStatus | undefined;
}

export function breachStandings({ figures, exceptions }: Breached): BreachStanding[] {
  return figures.breaches.map((breach) => {
    const exception = exceptions.find(({ rule }) => rule === breach.rule);
    return { breach, exception, standing: exception && standingOf(exception, breach) };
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

import { groupBy } from '@/shared/lib/group-by';
import { followChain, linkHolds } from '../check/follow-chain';
import type { Statement } from '../statement';

/** A part's own ends may come from the summary of the whole, so only the outer ones count. */
function joined(first: Statement, later: readonly Statement[], missingPages: number[]): Statement {
  const parts = [first, ...later];
  const firstClosing = followChain(first).find(({ kind }) => kind === 'closing_balance');
  const isOfWhole = firstClosing !== undefined && !linkHolds(firstClosing);
  return {
    ...first,
    missingPages,
    period: { from: first.period.from, to: later.at(-1)?.period.to ?? first.period.to },
    closingCents: isOfWhole
      ? first.closingCents
      : (later.findLast(({ closingCents }) => closingCents !== null)?.closingCents ?? null),
    rows: parts.flatMap(({ rows }) => rows),
    carriedBalances: parts.flatMap(({ carriedBalances }) =>
      carriedBalances.filter(({ beforeRowId }) => beforeRowId !== null),
    ),
    // Each photo is its own file's page 1, so a page's totals no longer name their rows.
    totals: parts.flatMap(({ totals }) => totals.filter(({ page }) => page === null)),
    unread: parts.flatMap(({ unread }) => unread),
  };
}

/** Joins the files that each hold some pages of one statement, as photos do. The whole takes its first part's id. */
export function joinParts(group: readonly Statement[]): Statement[] {
  const alike = groupBy(group, (each) =>
    each.missingPages.length > 0 && each.periodIsPrinted ? each.period.to : each,
  );
  return [...alike.values()].flatMap((parts) => {
    const pageCount = Math.max(0, ...parts.flatMap(({ missingPages }) => missingPages));
    const pages = Array.from({ length: pageCount }, (_, index) =>
      parts.filter(({ missingPages }) => !missingPages.includes(index + 1)),
    );
    const [first, ...later] = new Set(pages.flat());
    if (!first || parts.length < 2 || later.length < parts.length - 1 || pages.some((holders) => holders.length > 1))
      return parts;
    return joined(
      first,
      later,
      pages.flatMap((holders, index) => (holders.length === 0 ? [index + 1] : [])),
    );
  });
}

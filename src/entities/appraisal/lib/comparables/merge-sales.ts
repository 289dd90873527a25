import { comparableSchema, MOST_ADJUSTMENTS, MOST_COMPARABLES, type Comparable } from '../../model/fields';
import { addsUp, type Sale } from './sale';

function merge(first: Sale, second: Sale): Sale {
  const merged: Sale = {
    number: first.number,
    address: first.address ?? second.address,
    priceCents: first.priceCents ?? second.priceCents,
    saleDate: first.saleDate ?? second.saleDate,
    distanceKm: first.distanceKm ?? second.distanceKm,
    adjustedCents: first.adjustedCents ?? second.adjustedCents,
    net: first.net ?? second.net,
    source: first.source ?? second.source,
    adjustments: first.adjustments,
  };
  // Commentary repeats a grid's adjustments, so a later list counts only where it completes the first.
  const joined = [...first.adjustments, ...second.adjustments];
  if (addsUp(merged)) return merged;
  if (first.adjustedCents === null || addsUp({ ...merged, adjustments: joined }))
    return {
      ...merged,
      adjustments: addsUp({ ...merged, adjustments: second.adjustments }) ? second.adjustments : joined,
    };
  return merged;
}

/** One comparable for each number, in the report's order. Earlier accounts of a sale outrank later ones. */
export function mergeSales(sales: readonly Sale[]): Comparable[] {
  const byNumber = new Map<number, Sale>();
  for (const sale of sales) {
    const known = byNumber.get(sale.number);
    byNumber.set(sale.number, known ? merge(known, sale) : sale);
  }
  return [...byNumber.values()]
    .filter(
      ({ priceCents, adjustedCents, saleDate }) => priceCents !== null || (adjustedCents !== null && saleDate !== null),
    )
    .sort((a, b) => a.number - b.number)
    .slice(0, MOST_COMPARABLES)
    .map(({ net, adjustments, distanceKm, ...sale }) =>
      comparableSchema.parse({
        ...sale,
        distanceKm: comparableSchema.shape.distanceKm.safeParse(distanceKm).data ?? null,
        adjustments: adjustments.length === 0 && net?.amountCents ? [net] : adjustments.slice(0, MOST_ADJUSTMENTS),
      }),
    );
}

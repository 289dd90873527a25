import { groupBy } from '@/shared/lib/group-by';

export function count<Item>(items: Iterable<Item>, test: (item: Item) => unknown): number {
  let found = 0;
  for (const item of items) if (test(item)) found++;
  return found;
}

/** The first of the items with the highest score. */
export function best<Item>(items: Iterable<Item>, scoreOf: (item: Item) => number): Item | undefined {
  let leader: { item: Item; score: number } | undefined;
  for (const item of items) {
    const score = scoreOf(item);
    if (!leader || score > leader.score) leader = { item, score };
  }
  return leader?.item;
}

export const commonest = <Item>(items: Iterable<Item>): Item | undefined =>
  best(groupBy(items, (item) => item).values(), (group) => group.length)?.[0];

export const median = (values: readonly number[]): number | undefined =>
  values.toSorted((one, other) => one - other)[values.length >> 1];

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const isPresent = <Item>(item: Item | undefined): item is Item => item !== undefined;

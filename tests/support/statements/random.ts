/** A small seeded generator (mulberry32), so that a failing seed can be replayed. */
export function seededRandom(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const int = (least: number, most: number) => least + Math.floor(next() * (most - least + 1));
  return {
    next,
    int,
    chance: (probability: number) => next() < probability,
    pick: <const Item>(items: readonly Item[]): Item => items[int(0, items.length - 1)]!,
  };
}

export type Random = ReturnType<typeof seededRandom>;

/** The seeds of a property test. `STATEMENT_SEEDS=5000` searches wider. */
export const seeds = (usual: number) =>
  Array.from({ length: Number(process.env.STATEMENT_SEEDS ?? usual) }, (_, seed) => seed);

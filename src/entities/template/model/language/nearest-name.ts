function editDistance(from: string, to: string): number {
  let previous = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let row = 0; row < from.length; row++) {
    const current = [row + 1];
    for (let column = 0; column < to.length; column++) {
      const replaced = (previous[column] ?? 0) + Number(from[row] !== to[column]);
      current.push(Math.min(replaced, (previous[column + 1] ?? 0) + 1, (current[column] ?? 0) + 1));
    }
    previous = current;
  }
  return previous[to.length] ?? 0;
}

/** ` Did you mean “amount”?`, or nothing when no name is close. */
export function suggestion(typed: string, names: Iterable<string>): string {
  const [nearest] = [...names]
    .map((name) => ({ name, distance: editDistance(typed.slice(0, 40).toLowerCase(), name.toLowerCase()) }))
    .filter(({ name, distance }) => distance <= Math.max(2, name.length / 3) && distance < name.length)
    .sort((a, b) => a.distance - b.distance);
  return nearest ? ` Did you mean “${nearest.name}”?` : '';
}

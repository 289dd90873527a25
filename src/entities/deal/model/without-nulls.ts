/** No field of a deal lies deeper, so whatever does is left for the schema to refuse. */
const DEEPEST_FIELD = 8;

function strip(json: unknown, depth: number): unknown {
  if (typeof json !== 'object' || json === null || depth > DEEPEST_FIELD) return json;
  if (Array.isArray(json)) return json.map((row) => strip(row, depth + 1));
  const known = Object.entries(json).filter(([, value]) => value !== null);
  return Object.fromEntries(known.map(([name, value]) => [name, strip(value, depth + 1)]));
}

/** Other programs write null for what they don't know, where a deal leaves the field out. */
export const withoutNulls = (json: unknown): unknown => strip(json, 0);

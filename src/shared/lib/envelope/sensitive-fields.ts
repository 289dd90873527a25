const SENSITIVE_NAMES = new Set([
  'sin',
  'dob',
  'dateOfBirth',
  'socialInsuranceNumber',
  'creditScore',
  'beaconScore',
  'bankAccountNumber',
  'creditCardNumber',
  'income',
  'salary',
  'employerName',
  'employerAddress',
  'employerPhone',
  'residentialAddress',
  'mailingAddress',
]);

export const isContainer = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Splits JSON into what may be read on the way, and the sensitive values by dotted path. */
export function splitSensitive(json: unknown): { remainder: unknown; sensitive: Map<string, unknown> } {
  const sensitive = new Map<string, unknown>();
  const strip = (value: unknown, prefix: string): unknown => {
    if (Array.isArray(value)) return value.map((item, index) => strip(item, `${prefix}${index}.`));
    if (!isContainer(value)) return value;
    const kept: Record<string, unknown> = {};
    for (const name of Object.keys(value)) {
      const child = value[name];
      if (child === undefined || name === '__proto__') continue;
      if (SENSITIVE_NAMES.has(name)) sensitive.set(prefix + name, child);
      else kept[name] = isContainer(child) ? strip(child, `${prefix}${name}.`) : child;
    }
    return kept;
  };
  return { remainder: strip(json, ''), sensitive };
}

export const sensitivePathsIn = (json: unknown): string[] => [...splitSensitive(json).sensitive.keys()];

/** Puts a value back. The path comes from the wire, so it may follow only the JSON's own properties. */
export function restoreAt(json: unknown, path: string, value: unknown): void {
  const names = path.split('.');
  const last = names.pop() ?? '';
  const parent = names.reduce((at, name) => (isContainer(at) && Object.hasOwn(at, name) ? at[name] : undefined), json);
  if (!isContainer(parent) || Array.isArray(parent) || last === '__proto__')
    throw new Error('An encrypted field has no place in the data.');
  parent[last] = value;
}

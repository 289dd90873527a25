import type { z } from 'zod';
import type { Gap } from './figures';
import { dealSchema, type Deal } from './schema/deal';

export type DealReading = { deal: Deal; problems?: undefined } | { deal?: undefined; problems: Gap[] };

/** A key is shown only if it looks like a field's name, since a slip can put a value where a key belongs. */
const shownKey = (key: string): string => (/^[A-Za-z][A-Za-z_ -]{0,39}$/.test(key) ? key : '(unnamed field)');

function problemsOf(issue: z.core.$ZodIssue): Gap[] {
  const path = issue.path.map(String);
  if (issue.code === 'unrecognized_keys') {
    const message = 'There is no such field here. Check its spelling, or remove it.';
    return issue.keys.map((key) => ({ path: [...path, shownKey(key)].join('.'), message }));
  }
  const isNotAnObject = issue.code === 'invalid_type' && issue.expected === 'object';
  return [{ path: path.join('.') || 'deal', message: isNotAnObject ? 'Use an object, in { }.' : issue.message }];
}

/** Checks a deal, naming each failing field and never its value. */
export function readDeal(input: unknown): DealReading {
  const result = dealSchema.safeParse(input);
  return result.success ? { deal: result.data } : { problems: result.error.issues.flatMap(problemsOf) };
}

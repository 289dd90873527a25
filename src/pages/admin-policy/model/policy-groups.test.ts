import { expect, test } from 'vitest';
import { DEFAULT_POLICY } from '@/entities/policy';
import { policyChanges } from './policy-changes';
import { allFields } from './policy-groups';

const leavesOf = (value, path = []) =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([key, child]) => leavesOf(child, [...path, key]))
    : [path.join('.')];

test('every figure in the policy has a field in the editor', () => {
  const { version, effectiveFrom, note, ...rules } = DEFAULT_POLICY;
  const editable = allFields(DEFAULT_POLICY).map(({ path }) => path);
  expect(leavesOf(rules).filter((path) => !editable.includes(path))).toEqual([]);
});

test('changes are said in words, a removed row included', () => {
  const changed = structuredClone(DEFAULT_POLICY);
  changed.limits.conventional.gdsPercent = { value: 35, basis: 'practice' };
  changed.premium.bands.pop();
  expect(policyChanges(DEFAULT_POLICY, changed).slice(0, 3)).toEqual([
    { label: 'Prime, conventional · Highest GDS', from: '39%', to: '35%' },
    { label: 'Prime, conventional · Highest GDS (basis)', from: 'House policy', to: 'Industry practice' },
    { label: 'Insurance premium, band 3 · Up to an LTV of', from: '95%', to: 'none' },
  ]);
});

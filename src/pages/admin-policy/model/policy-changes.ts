import { get } from 'react-hook-form';
import { formatMonths } from '@/entities/deal';
import type { Policy } from '@/entities/policy';
import { formatCents } from '@/shared/lib/money';
import type { FieldKind } from './policy-field';
import { allFields } from './policy-groups';

export interface PolicyChange {
  label: string;
  from: string;
  to: string;
}

function show(kind: FieldKind, value: unknown): string {
  if (value == null || value === '') return 'none';
  if (typeof kind === 'object') return kind[String(value)] ?? String(value);
  if (typeof value !== 'number') return String(value);
  if (kind === 'money') return formatCents(value);
  if (kind === 'months') return formatMonths(value);
  return kind === 'percent' ? `${value}%` : String(value);
}

export function policyChanges(before: Policy, after: object): PolicyChange[] {
  return allFields(before, after)
    .map(({ path, label, kind }) => ({ label, from: show(kind, get(before, path)), to: show(kind, get(after, path)) }))
    .filter(({ from, to }) => from !== to);
}

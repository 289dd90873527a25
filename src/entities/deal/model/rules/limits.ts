import type { PolicyLine } from '@/entities/policy/@x/deal';
import type { Breach, Funds, Rule, Unit } from '../figures';
import type { Assessment } from './assess';
import type { Case } from './case';
import { mostAtLtv } from './security';

export type BrokenLimit = Pick<Breach, 'rule' | 'unit' | 'limit' | 'actual' | 'basis'>;

/** Every limit but the funds to close, which the borrowers can meet with cash at any loan amount. */
export function brokenLimits({ deal, policy }: Case, assessment: Assessment): BrokenLimit[] {
  const { tier, household, security, downPaymentCents, minimumDownPaymentCents } = assessment;
  const limits = policy.limits[tier];
  const broken: BrokenLimit[] = [];
  const add = (rule: Rule, unit: Unit, { value, basis }: PolicyLine, actual: number | null): void => {
    broken.push({ rule, unit, limit: value, actual, basis });
  };
  const atMost = (rule: Rule, unit: Unit, line: PolicyLine, actual: number | null | undefined): void => {
    if (actual != null && actual > line.value) add(rule, unit, line, actual);
  };
  const atLeast = (rule: Rule, unit: Unit, line: PolicyLine, actual: number | null): void => {
    if (actual !== null && actual < line.value) add(rule, unit, line, actual);
  };

  if (tier === 'insured') {
    const { valueCapCents } = policy.limits.insured;
    if (security.cappedValueCents >= valueCapCents.value) {
      add('insured_value_cap', 'cents', valueCapCents, security.cappedValueCents);
    }
    const minimum = { value: minimumDownPaymentCents ?? 0, basis: policy.downPayment.firstTierPercent.basis };
    atLeast('down_payment', 'cents', minimum, downPaymentCents);
  }
  atMost('ltv', 'percent', assessment.ltvLimit, assessment.ltvPercent);
  if (assessment.qualifyingPaymentCents !== null && household.incomeCents === 0) {
    add('gds', 'percent', limits.gdsPercent, null);
    add('tds', 'percent', limits.tdsPercent, null);
  }
  atMost('gds', 'percent', limits.gdsPercent, assessment.gdsPercent);
  atMost('tds', 'percent', limits.tdsPercent, assessment.tdsPercent);
  atMost('amortization', 'months', assessment.amortizationLimit, deal.loan.amortizationMonths);
  atLeast('credit_score', 'score', limits.creditScore, household.bestCreditScore);
  return broken;
}

export function brokenFunds({ surplusCents, sourcesCents, usesCents }: Funds): BrokenLimit[] {
  if (surplusCents >= 0) return [];
  return [{ rule: 'funds_shortfall', unit: 'cents', limit: usesCents, actual: sourcesCents, basis: 'ours' }];
}

/** How much less must be borrowed for the loan to fit the value. */
export function extraCashNeeded(assessment: Assessment): number {
  const { tier, security, securedCents, ltvLimit, downPaymentCents, minimumDownPaymentCents } = assessment;
  if (securedCents === null || security.lendingValueCents === null) return 0;
  const pastLtv = securedCents - mostAtLtv(security.lendingValueCents, ltvLimit.value);
  const shortOfMinimum = tier === 'insured' ? (minimumDownPaymentCents ?? 0) - (downPaymentCents ?? 0) : 0;
  return Math.max(0, pastLtv, shortOfMinimum);
}

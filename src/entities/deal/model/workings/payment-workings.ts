import type { Working } from '../figures';
import { formatMonths, formatRate, ifKnown } from '../format';
import type { Assessment } from '../rules/assess';
import type { Case } from '../rules/case';
import { FREQUENCIES, periodicRate } from '../rules/payment';
import type { Deal } from '../schema/deal';
import { FREQUENCY_LABELS } from '../schema/vocabulary';
import { amountInput, cite, money, type Input } from './working-parts';

const ANNUITY = 'M = P × i ÷ (1 − (1 + i)^−n)';

function annuityInputs(loan: Deal['loan'], principal: number | null, ratePercent: number | null | undefined): Input[] {
  const monthlyRate = (rate: number): string => `${periodicRate(rate, loan.compounding, 12).times(100).toFixed(6)}%`;
  return [
    amountInput('Total loan (P)', principal),
    { label: 'Yearly rate (r)', value: ifKnown(ratePercent, formatRate) },
    {
      label: 'Monthly rate (i)',
      value: ifKnown(ratePercent, monthlyRate),
      note: loan.compounding === 'monthly' ? 'r ÷ 12' : '(1 + r ÷ 2)^(1/6) − 1',
    },
    {
      label: 'Months (n)',
      value: ifKnown(loan.amortizationMonths, String),
      note: loan.amortizationMonths ? formatMonths(loan.amortizationMonths) : undefined,
    },
  ];
}

export function paymentWorking({ deal: { loan } }: Case, assessment: Assessment): Working {
  const { times, over } = FREQUENCIES[loan.frequency];
  const monthly = loan.ratePercent === 0 ? 'M = P ÷ n' : ANNUITY;
  const isMonthly = loan.frequency === 'monthly';
  return {
    label: `${FREQUENCY_LABELS[loan.frequency]} payment`,
    result: money(assessment.paymentCents),
    formula: isMonthly ? monthly : `${monthly}, to the cent; then M${times === 1 ? '' : ` × ${times}`} ÷ ${over}`,
    inputs: [
      ...annuityInputs(loan, assessment.totalLoanCents, loan.ratePercent),
      ...(isMonthly ? [] : [amountInput('Monthly payment (M)', assessment.monthlyPaymentCents)]),
    ],
    policy: [],
  };
}

export function qualifyingRateWorking({ deal, policy }: Case, assessment: Assessment): Working {
  const { bufferPercent, floorPercent } = policy.qualifyingRate;
  const stressed = `greater of the contract rate + ${bufferPercent.value} points and ${formatRate(floorPercent.value)}`;
  return {
    label: 'Qualifying rate',
    result: ifKnown(assessment.qualifyingRatePercent, formatRate),
    formula: assessment.isStraightSwitch ? 'The contract rate, for a straight switch' : `The ${stressed}`,
    inputs: [{ label: 'Contract rate', value: ifKnown(deal.loan.ratePercent, formatRate) }],
    policy: [
      cite(floorPercent, `Borrowers qualify at the ${stressed}`),
      ...(deal.purpose === 'switch'
        ? [
            cite(
              floorPercent,
              `A switch up to ${policy.premium.aboveLtvPercent.value}% LTV, with no more money and no longer amortization, is exempt`,
            ),
          ]
        : []),
    ],
  };
}

export function qualifyingPaymentWorking({ deal }: Case, assessment: Assessment): Working {
  return {
    label: 'Qualifying payment',
    result: money(assessment.qualifyingPaymentCents),
    formula: `${ANNUITY} at the qualifying rate, monthly whatever the frequency`,
    inputs: annuityInputs(deal.loan, assessment.totalLoanCents, assessment.qualifyingRatePercent),
    policy: [],
  };
}

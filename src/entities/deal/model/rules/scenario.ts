import type { Deal, Scenario } from '../schema/deal';
import { debtKey } from './debts';

/** The deal as it would be under a scenario or a cure. */
export function applyChange(deal: Deal, change: Scenario): Deal {
  const { loan, property } = deal;
  const { addedCashCents, paidOutDebtIds = [] } = change;
  return {
    ...deal,
    program: change.program ?? deal.program,
    property: { ...property, priceCents: change.priceCents ?? property.priceCents },
    loan: {
      ...loan,
      amountCents: change.amountCents ?? loan.amountCents,
      ratePercent: change.ratePercent ?? loan.ratePercent,
      amortizationMonths: change.amortizationMonths ?? loan.amortizationMonths,
      termMonths: change.termMonths ?? loan.termMonths,
      frequency: change.frequency ?? loan.frequency,
    },
    borrowers: deal.borrowers.map((borrower, borrowerAt) => ({
      ...borrower,
      debts: borrower.debts.map((debt, debtAt) =>
        paidOutDebtIds.includes(debtKey(debt, borrowerAt, debtAt)) ? { ...debt, paidOut: true } : debt,
      ),
    })),
    downPayment: addedCashCents
      ? [...deal.downPayment, { origin: 'savings', description: 'Additional funds', amountCents: addedCashCents }]
      : deal.downPayment,
  };
}

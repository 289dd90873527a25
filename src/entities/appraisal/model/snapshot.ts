import type { ReviewSnapshot } from '@/entities/deal/@x/appraisal';
import type { Review } from './review';

/** What a deal takes from a review: its value, and its findings as conditions to offer. */
export function snapshotOf({
  id,
  version,
  edits: { fields },
  assessment,
}: Pick<Review, 'id' | 'version' | 'edits' | 'assessment'>): ReviewSnapshot {
  const { address, valueCents, effectiveDate, remainingEconomicLifeYears } = fields;
  return {
    reviewId: id,
    version,
    address,
    valueCents,
    effectiveDate,
    remainingEconomicLifeYears,
    criticality: assessment.criticality,
    findings: assessment.findings.map(({ id, rule, severity, title, remedy, status }) => ({
      id,
      rule,
      severity,
      title,
      remedy,
      status,
    })),
  };
}

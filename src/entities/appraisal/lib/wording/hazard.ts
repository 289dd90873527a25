import type { AppraisalRule } from '@/entities/policy/@x/appraisal';

/** The ways in which reports speak of one hazard. Every pattern is matched against folded text. */
export interface Hazard {
  rule: AppraisalRule;
  /**
   * A `fixture` is a thing that is there or not, so "no leaks in the Kitec" admits to Kitec. A `state` holds of the
   * property. `history` can't be repaired. `market` holds of the area, so remarks about other homes count. `premise` is an
   * assumption by its nature.
   */
  kind: 'fixture' | 'state' | 'history' | 'market' | 'premise';
  terms: RegExp;
  /** Phrases that state the hazard through a negation, such as "built without a permit". */
  negativeTerms?: RegExp;
  /** A clause with this wording means something harmless by the term. */
  unless?: RegExp;
  /** Words that mean the hazard only as the answer to a form's question: "Wiring: aluminum". */
  answer?: { question: RegExp; value: RegExp };
  /** A ticked box whose whole label is this needs no question. */
  option?: RegExp;
}

import type { Hazard } from './hazard';

/** A hazard's name in its surroundings, all folded. */
export interface Mention {
  hazard: Hazard;
  term: string;
  /** The rest of its clause. */
  before: string;
  after: string;
  /** The rest of its sentence, outside the clause. */
  earlier: string;
  later: string;
  /** The clauses that follow, into the next sentence, up to the first that names another hazard. */
  sequel: string[];
}

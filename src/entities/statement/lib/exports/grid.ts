import { LIMITS } from '../../model/limits';
import type { Place } from '../../model/statement';

/** A line of a CSV file or a row of a sheet, with its cells trimmed. Empty ones are left out of a grid. */
export interface GridRow {
  cells: string[];
  place: Place;
}

export const MOST_COLUMNS = 100;
/** The rows allowed, with room for titles, headings and notes. */
export const MOST_GRID_ROWS = LIMITS.rows + 1000;

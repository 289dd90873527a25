import { EMPTY_FIELDS, fieldsSchema, type FieldName, type Fields } from '../../model/fields';
import type { Reading } from '../../model/reading';
import type { Line } from '../layout/lines';
import { passageOf, type Passage } from '../layout/passage';
import { readCompletion, readEconomicLife, readYearBuilt } from './building';
import type { DateOrder } from './dates';
import { readAddress, readSiteAcres, readZoning } from './site';
import { elect, isAboutComparable, statementsOf, type FieldReader, type Statement } from './statement';
import { effectiveDateReader, readExposure, readPurchasePrice, readValue } from './valuation';

const FILLED_IN: readonly FieldName[] = ['valueCents', 'effectiveDate', 'remainingEconomicLifeYears', 'exposureDays'];

/** A form may print a sentence with wide blanks for its figures, which then looks like a row of cells. */
function sentencesWithBlanks(lines: readonly Line[]): Statement[] {
  return lines.flatMap((line, index) => {
    const above = lines[index - 1];
    const runsOn = above?.page === line.page && above.cells.length === 1;
    return line.cells.length > 1 ? statementsOf(passageOf(line.page, runsOn ? [above, line] : [line])) : [];
  });
}

/** The facts about the subject, each with the place that states it most plainly. */
export function readFields(
  passages: readonly Passage[],
  lines: readonly Line[],
  order: DateOrder,
): Pick<Reading, 'fields' | 'sources'> {
  const statements = passages.flatMap(statementsOf).filter((statement) => !isAboutComparable(statement));
  const particular = statements.filter(({ passage }) => !passage.inBoilerplate);
  const fields: Fields = { ...EMPTY_FIELDS };
  const sources: Reading['sources'] = {};
  function read<Name extends FieldName>(name: Name, reader: FieldReader<Fields[Name]>, among = particular): void {
    const found =
      elect(among, reader) ?? (FILLED_IN.includes(name) ? elect(sentencesWithBlanks(lines), reader) : undefined);
    if (!found || !fieldsSchema.shape[name].safeParse(found.value).success) return;
    fields[name] = found.value;
    sources[name] = found.source;
  }
  // The certification repeats the value, its date and the exposure time, and may be the only place that gives them.
  read('valueCents', readValue, statements);
  read('effectiveDate', effectiveDateReader(order), statements);
  read('exposureDays', readExposure, statements);
  read('address', readAddress, statements);
  read('purchasePriceCents', readPurchasePrice);
  read('yearBuilt', readYearBuilt);
  read('remainingEconomicLifeYears', readEconomicLife, statements);
  read('completionPercent', readCompletion);
  read('zoning', readZoning);
  read('siteAcres', readSiteAcres);
  return { fields, sources };
}

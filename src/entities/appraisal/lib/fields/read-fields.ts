import { EMPTY_FIELDS, fieldsSchema, type FieldName, type Fields } from '../../model/fields';
import type { Reading } from '../../model/reading';
import type { Passage } from '../layout/passage';
import { readCompletion, readEconomicLife, readYearBuilt } from './building';
import type { DateOrder } from './dates';
import { readAddress, readSiteAcres, readZoning } from './site';
import { elect, isAboutComparable, statementsOf, type FieldReader } from './statement';
import { effectiveDateReader, readExposure, readPurchasePrice, readValue } from './valuation';

/** The facts about the subject, each with the place that states it most plainly. */
export function readFields(passages: readonly Passage[], order: DateOrder): Pick<Reading, 'fields' | 'sources'> {
  const statements = passages.flatMap(statementsOf).filter((statement) => !isAboutComparable(statement));
  const particular = statements.filter(({ passage }) => !passage.inBoilerplate);
  const fields: Fields = { ...EMPTY_FIELDS };
  const sources: Reading['sources'] = {};
  function read<Name extends FieldName>(name: Name, reader: FieldReader<Fields[Name]>, among = particular): void {
    const found = elect(among, reader);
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

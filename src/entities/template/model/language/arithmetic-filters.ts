import { Decimal } from 'decimal.js';
import { NUMERIC, type TemplateFilter } from './filter';
import { plainShape } from './shape';
import { Typed } from './values';

type Unit = 'money' | 'percent' | 'number';
type UnitRule = (left: Unit, right: Unit) => Unit;

const LARGEST = 1e12;
const asUnit = (type: string | undefined): Unit => (type === 'money' || type === 'percent' ? type : 'number');
const unitOf = (value: unknown): Unit => asUnit(value instanceof Typed ? value.type : undefined);

const eitherUnit: UnitRule = (left, right) => (left === 'number' || right === 'money' ? right : left);
const quotientUnit: UnitRule = (left, right) => (left === right ? 'number' : left);

/** A result keeps its unit, so that a sum of amounts still prints as an amount. */
export function withUnit(result: Decimal, ...operands: unknown[]): unknown {
  return inUnit(result, operands.map(unitOf).reduce(eitherUnit, 'number'));
}

function inUnit(result: Decimal, unit: Unit): unknown {
  if (!result.isFinite()) return null;
  if (result.abs().greaterThan(LARGEST)) throw new Error('This makes too large a number.');
  return unit === 'number' ? result.toNumber() : new Typed(unit, result.toNumber());
}

/** Worked in decimal, where Liquid's own filters would turn 0.1 + 0.2 into 0.30000000000000004. */
function operation(
  example: string,
  help: string,
  unit: UnitRule,
  calculate: (left: Decimal, right: number) => Decimal,
): TemplateFilter {
  return {
    example,
    help,
    takes: NUMERIC,
    args: [NUMERIC],
    required: 1,
    gives: (input, [other]) => plainShape(unit(asUnit(input.type), asUnit(other?.shape.type))),
    apply: (value, [other]) =>
      inUnit(calculate(new Decimal(Number(value)), Number(other)), unit(unitOf(value), unitOf(other))),
  };
}

export const ARITHMETIC_FILTERS: Record<string, TemplateFilter> = {
  plus: operation('plus: 250', 'Adds. Amounts are in dollars.', eitherUnit, (a, b) => a.plus(b)),
  minus: operation('minus: 250', 'Subtracts.', eitherUnit, (a, b) => a.minus(b)),
  times: operation('times: 12', 'Multiplies.', eitherUnit, (a, b) => a.times(b)),
  divided_by: operation('divided_by: 12', 'Divides, keeping the decimals.', quotientUnit, (a, b) => a.dividedBy(b)),
  at_least: operation('at_least: 0', 'The greater of the two.', eitherUnit, (a, b) => Decimal.max(a, b)),
  at_most: operation('at_most: 100', 'The lesser of the two.', eitherUnit, (a, b) => Decimal.min(a, b)),
  abs: {
    example: 'abs',
    help: 'Without its minus sign.',
    takes: NUMERIC,
    gives: (input) => input,
    apply: (value) => withUnit(new Decimal(Number(value)).abs(), value),
  },
};

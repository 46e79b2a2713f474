/** The numbers in one column of a table. */
import { isAmbiguous, markOf, toNumber, type DecimalMark } from '../../../base/decimal.ts';
import { roundToDigits } from '../../../base/number.ts';
import type { Problem } from '../codes.ts';
import { sampleOf } from './blocks.ts';
import { isMissing, splitCell } from './cells.ts';
import type { Row } from './rows.ts';
import type { DataTable } from './table.ts';
import { unitIn, unitNamed } from './units.ts';

interface ColumnNumbers {
  /** NaN for each gap, and for each cell that cannot be read. */
  values: number[];
  /** The first such cell. It matters only if the column is used. */
  fault?: Problem;
}

function markIn(rows: Row[], columns: number[]): DecimalMark | undefined {
  for (const { cells } of rows) {
    for (const column of columns) {
      const mark = markOf(splitCell(cells[column] ?? '')?.digits ?? '');
      if (mark) return mark;
    }
  }
}

/** The unit in its header, or else the one that its cells carry. */
export function unitOfColumn({ headers, rows, noun }: DataTable, column: number): string {
  const units = sampleOf(rows).flatMap(({ cells }) => splitCell(cells[column] ?? '')?.unit ?? []);
  const written = units.filter(Boolean);
  const isUsual = noun === 'entry' || written.length > units.length / 2;
  return unitIn(headers[column]) || (isUsual && written[0]) || '';
}

function readColumn(table: DataTable, column: number, chosen?: DecimalMark): ColumnNumbers {
  const { rows, headers } = table;
  const sample = sampleOf(rows);
  const mark = chosen ?? markIn(sample, [column]) ?? markIn(sample, [...headers.keys()]);
  const own = unitNamed(unitOfColumn(table, column));
  // Beside 450, a 1.172 is more likely a thousand and more.
  const hasHundreds = sample.some(({ cells }) => /^\d{3}$/.test(cells[column]));
  const isUnclear = (digits: string) =>
    isAmbiguous(hasHundreds ? digits.replace('.', ',') : digits);
  let fault: Problem | undefined;
  const values = rows.map(({ number: place, cells }) => {
    const text = cells[column] ?? '';
    const refuse = (
      code: 'notNumber' | 'wrongUnit' | 'decimalMark' | 'hugeNumber',
      value = NaN,
    ) => {
      fault ??= { code, place, text };
      return value;
    };
    const parts = splitCell(text);
    if (!parts) return isMissing(text) ? NaN : refuse('notNumber');
    const { digits, unit } = parts;
    if (!mark && isUnclear(digits)) return refuse('decimalMark', toNumber(digits, ','));
    const value = toNumber(digits, mark ?? '.');
    if (!(Math.abs(value) < 1e18)) return refuse('hugeNumber');
    if (!unit || unit === own?.name) return value;
    const written = unitNamed(unit);
    return own?.size && written?.size && own.dimension === written.dimension
      ? roundToDigits((value * written.size) / own.size)
      : refuse('wrongUnit', value);
  });
  return { values, fault };
}

const kept = new WeakMap<DataTable, Map<string, ColumnNumbers>>();

/** Several readings of a table are tried, so each column is read only once. */
export function numbersIn(table: DataTable, column: number, mark?: DecimalMark): ColumnNumbers {
  const columns = kept.get(table) ?? new Map<string, ColumnNumbers>();
  const key = `${column}${mark ?? ''}`;
  const numbers = columns.get(key) ?? readColumn(table, column, mark);
  kept.set(table, columns.set(key, numbers));
  return numbers;
}

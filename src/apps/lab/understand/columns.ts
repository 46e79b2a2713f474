/** What each column seems to be, from its header, its unit and the shape of its numbers. */
import type { DecimalMark } from '../../../base/decimal.ts';
import { extentOf, stepsOf, sum } from '../../../base/series.ts';
import { sampleOf } from '../read/blocks.ts';
import { isNumber, isText } from '../read/cells.ts';
import { numbersIn, unitOfColumn } from '../read/numbers.ts';
import type { DataTable } from '../read/table.ts';
import { hasForeignUnit, unitIn, unitNamed, type Dimension } from '../read/units.ts';
import { familyOf, meaningsOf, type Word } from '../read/vocabulary.ts';

export interface Column {
  index: number;
  header: string;
  words: Word[];
  unit: string;
  quantity?: Dimension | 'other';
  isNumeric: boolean;
  cells(): string[];
  /** NaN for each gap. A long table's columns are read only when they are asked for. */
  values(): number[];
}

const QUANTITY_WORDS: Word[] = ['speed', 'time', 'length', 'position', 'sideways'];

/** A square, a root, a ratio or a margin of error. */
const WORKED_OUT = /√|[²Δ]h|h ?(²|\^2)|\dh?\/h|^(±|\+\/?-|σ|[dδ]_?[hH](?!\p{L}))/u;

export const says = ({ words }: Column, ...any: Word[]): boolean =>
  any.some((word) => words.includes(word));

/** In "Run 1: Position (m)", what comes before the colon only names the run. */
function wordsIn(header: string): Word[] {
  const text = header.replace(/[([][^)\]]{0,6}[)\]]/g, ' ').replace(/\bin \p{L}+$/iu, '');
  const tail = meaningsOf(text.slice(text.lastIndexOf(':') + 1));
  return tail.some((word) => QUANTITY_WORDS.includes(word)) ? tail : meaningsOf(text);
}

function quantityOf(header: string, words: Word[], unit: string): Column['quantity'] {
  if (hasForeignUnit(header) || words.includes('other') || WORKED_OUT.test(header)) return 'other';
  if (unit) return unitNamed(unit)?.dimension;
  if (words.includes('speed')) return 'speed';
  if (words.includes('time') || words.includes('flight')) return 'time';
  if (words.some((word) => QUANTITY_WORDS.includes(word))) return 'length';
}

export function describeColumns(table: DataTable, mark?: DecimalMark): Column[] {
  const sample = sampleOf(table.rows);
  return table.headers.map((header, index) => {
    const cells = sample.map((row) => row.cells[index]);
    const numbers = cells.filter(isNumber).length;
    const stated = table.statedRoles?.[index];
    const words: Word[] = stated ? [stated, 'length'] : wordsIn(header);
    const unit = unitOfColumn(table, index) || (/^(frame|slice)\b/i.test(header) ? 'frames' : '');
    return {
      index,
      header,
      words,
      unit,
      quantity: quantityOf(header, words, unit),
      isNumeric:
        numbers > 0 && numbers >= cells.filter(isText).length && index !== table.partColumn,
      cells: () => table.rows.map((row) => row.cells[index] ?? ''),
      values: () => numbersIn(table, index, mark).values,
    };
  });
}

export const presentIn = (column: Column): number[] => column.values().filter(Number.isFinite);

/** The share of its steps that go up, less the share that go down. */
export function driftOf(column: Column): number {
  const steps = stepsOf(presentIn(column)).filter(Boolean);
  return sum(steps.map(Math.sign)) / (steps.length || 1);
}

/** 1, 2, 3, perhaps starting again for each trial, or with a number skipped if it is named as a count. */
export function isCounter(column: Column): boolean {
  if (column.unit || says(column, ...QUANTITY_WORDS)) return false;
  const values = presentIn(column);
  if (!values.every(Number.isInteger)) return false;
  if (values.length > 2 && stepsOf(values).every((step) => step === 1)) return true;
  if (!(values[0] <= 1 || values[values.length - 1] === 1)) return false;
  const isNamed =
    /^[#№]/.test(column.header) || says(column, 'count', 'rebound', 'impact', 'flight');
  const longestSkip = column.index ? 2 : 10;
  const steps = stepsOf(values);
  const counts = steps.every((step, i) => step === 1 || (step < 0 && values[i + 1] === values[0]));
  if (isNamed || says(column, 'trial'))
    return (
      counts || steps.every((step) => step === -1 || (isNamed && step > 0 && step <= longestSkip))
    );
  return values.length > 1 && (counts || (values.length > 3 && steps.every((step) => step === -1)));
}

/**
 * Whether a counter numbers the bounces of a list that leaves some out. A lone jump in a plain count
 * may only be a deleted row, and in a list of impacts the times themselves show it.
 */
export function skipsBounces(column: Column, areImpacts: boolean): boolean {
  if (!column.isNumeric || says(column, 'trial', 'label') || !isCounter(column)) return false;
  const steps = stepsOf(presentIn(column)).filter((step) => step > 0);
  const skips = steps.filter((step) => step > 1).length;
  return skips > 0 && (skips > steps.length / 2 || (says(column, 'rebound') && !areImpacts));
}

/** Evenly spaced or repeated values were chosen, as drop heights are, and not measured. */
export function isSetting(column: Column): boolean {
  const values = presentIn(column);
  const steps = stepsOf([...new Set(values)]);
  const [low, high] = extentOf(steps);
  return (
    values.length > 2 && (steps.length < values.length / 2 || high - low <= 1e-9 * Math.abs(high))
  );
}

/** The same measurements again, in another unit. */
export function isRestated(column: Column, all: Column[]): boolean {
  const sizeOf = ({ unit }: Column) => unitNamed(unit)?.size ?? NaN;
  const isSame = (other: Column) => {
    const others = other.values();
    const ratio = sizeOf(column) / sizeOf(other);
    return column
      .values()
      .every((value, row) => Math.abs((value * ratio) / others[row] - 1) < 0.002);
  };
  return all.some(
    (other) =>
      other.index < column.index &&
      other.quantity === column.quantity &&
      other.unit !== column.unit &&
      isSame(other),
  );
}

/** Whether it follows, row by row, from others: as their mean, a difference, a ratio or its root. */
export function isDerived(column: Column, all: Column[]): boolean {
  const left = all.filter(({ index }) => index < column.index).slice(-12);
  const isLikeTheRest = left.some(({ header }) => familyOf(header) === familyOf(column.header));
  const own = column.values();
  const isMeasured = (isLikeTheRest && column.header) || column.words.join() === 'label';
  if (own.length < 2 || left.length < 2 || isMeasured) return false;
  const matches = (work: (row: number) => number) =>
    own.every((value, row) => {
      const decimals = (String(value).split('.')[1] ?? '').length;
      return (
        Math.abs(value - work(row)) <=
        Math.min(0.51 * 10 ** -decimals, 0.03 * Math.abs(value)) + 1e-9
      );
    });
  const values = left.map((each) => each.values());
  const isMean = values.some(
    (_, from) =>
      from < values.length - 1 &&
      matches((row) => sum(values.slice(from).map((each) => each[row])) / (values.length - from)),
  );
  if (!column.header) return isMean && left.length > 3;
  const isOfPair = (a: number[], b: number[]) =>
    [
      (row: number) => a[row] - b[row],
      (row: number) => b[row] / a[row],
      (row: number) => (100 * b[row]) / a[row],
      (row: number) => Math.sqrt(b[row] / a[row]),
    ].some(matches);
  return isMean || values.some((a) => values.some((b) => a !== b && isOfPair(a, b)));
}

/** What the rest of the table says about columns that say nothing themselves. */
export function contextOf({ title }: DataTable, columns: Column[], turnedFrom: string[] = []) {
  const sides = columns.filter((column) => !column.isNumeric || isCounter(column));
  const [unit = ''] = [...(/\d/.test(title) ? [] : [title]), ...turnedFrom.slice(-1)]
    .map(unitIn)
    .filter(Boolean);
  const words = [
    ...sides.flatMap((column) => column.words),
    ...turnedFrom.slice(-1).flatMap(wordsIn),
  ];
  const quantity =
    unitNamed(unit)?.dimension ??
    (words.includes('flight') || (turnedFrom.length && words.includes('time'))
      ? 'time'
      : words.includes('peak')
        ? 'length'
        : undefined);
  return { unit, quantity };
}

/** Rows of totals and averages, which are not measurements. */
import { sum } from '../../../base/series.ts';
import { isNumber, isText, roughValue } from './cells.ts';
import type { Row } from './rows.ts';
import { meaningsOf } from './vocabulary.ts';

/** Only a table that a person made has such rows in the middle, and none is longer than this. */
const ROWS_SEARCHED = 500;

const isSummaryWord = (cell: string) => {
  const meanings = isText(cell) ? meaningsOf(cell) : [];
  const namesValues = meanings.some((word) =>
    ['length', 'time', 'speed', 'rebound'].includes(word),
  );
  return !namesValues && (meanings.includes('total') || meanings.includes('average'));
};

/** In any language: a row unlike those above it, whose numbers are their sums or their means. */
function addsUp(row: Row, above: Row[]): boolean {
  const columns = row.cells.flatMap((cell, i) => (isNumber(cell) ? [i] : []));
  const all = (divisor: number) =>
    columns.every((i) => {
      const total = sum(above.map(({ cells }) => roughValue(cells[i]) || 0)) / divisor;
      const decimals = /[.,](\d*)/.exec(row.cells[i])?.[1].length ?? 0;
      return Math.abs(roughValue(row.cells[i]) - total) <= 0.51 * 10 ** -decimals;
    });
  const shapeOf = (cell = '') => (isNumber(cell) ? '0' : cell.replace(/\d+/g, '0'));
  const isUnlike = above[0].cells.some((first, i) => {
    const isUniform = above.every(({ cells }) => shapeOf(cells[i]) === shapeOf(first));
    return isUniform && shapeOf(row.cells[i]) !== shapeOf(first);
  });
  return isUnlike ? all(1) || all(above.length) : above.length > 2 && columns.length > 1 && all(1);
}

export function summaryRows(rows: Row[]): Row[] {
  const searched = rows.length > ROWS_SEARCHED ? rows.slice(-5) : rows;
  const named = searched.filter(({ cells }) => cells.some(isSummaryWord));
  // Where most rows say "mean" or "max", those are the measurements.
  const summaries = rows.length - named.length >= Math.max(2, named.length / 2) ? named : [];
  if (rows.length > ROWS_SEARCHED) return summaries;
  const rest = rows.filter((row) => !summaries.includes(row));
  const start = rest.findIndex(
    (row, i) => i > 1 && i >= rest.length - 3 && addsUp(row, rest.slice(0, i)),
  );
  return start < 0 ? summaries : [...summaries, ...rest.slice(start)];
}

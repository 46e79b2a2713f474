/** The ways in which a table could be read with one bounce after another down a column. */
import { extentOf } from '../../../base/series.ts';
import type { Dimension } from '../read/units.ts';
import { familyOf, meaningsOf, wordsOf, type Word } from '../read/vocabulary.ts';
import { driftOf, isCounter, isSetting, presentIn, says, type Column } from './columns.ts';
import { all, sideOf, STRENGTH, type Proposal } from './proposals.ts';
import type { Role } from './reading.ts';

const LISTS: { role: Role; quantity: Dimension; word?: 'peak' | 'impact' | 'flight' }[] = [
  { role: 'peak', quantity: 'length', word: 'peak' },
  { role: 'impact', quantity: 'time', word: 'impact' },
  { role: 'flight', quantity: 'time', word: 'flight' },
  { role: 'speed', quantity: 'speed' },
];

/** People drop from a round height, and no time or speed starts on one but by chance. */
const startsRound = (column: Column) => {
  const [first] = presentIn(column);
  return first >= 1 && (first <= 300 ? Number.isInteger(2 * first) : first % 500 === 0);
};

/** The same times again, counted from another zero. */
const isShifted = (column: Column, other: Column) => {
  const others = other.values();
  const [low, high] = extentOf(column.values().map((value, row) => value - others[row]));
  return high - low < 1e-9 && familyOf(column.header) !== familyOf(other.header);
};

const COUNTING: Word[] = ['rebound', 'impact', 'flight', 'peak', 'ordinal', 'count'];

const isDropHeight = (column: Column) =>
  column.quantity === 'length' && sideOf(column) === 'before' && !/\d/.test(column.header);

/**
 * What was varied comes first, as mass or layers of paper do. Where the lab knows the table's word
 * for a rebound, it would also know a word that counts them.
 */
const isVaried = (first: Column, data: Column[]) =>
  first.isNumeric &&
  !data.includes(first) &&
  !says(first, ...COUNTING) &&
  driftOf(first) !== 0 &&
  (first.quantity === 'other' ||
    (/\p{L}{4}/u.test(first.header) && data.some((column) => says(column, 'rebound'))));

/**
 * Whether a column shows that each row is an experiment of its own: another trial, ball, floor,
 * temperature or drop height. Its rebounds may then fall from row to row, yet they are no one drop.
 */
function separatesRows(column: Column, isData: boolean): boolean {
  const cells = column.cells().filter(Boolean);
  const isEachOwn =
    cells.length >= 0.8 * column.cells().length && new Set(cells).size > cells.length / 2;
  if (isData) return isSetting(column) && driftOf(column) !== 0;
  if (!isEachOwn || (says(column, ...COUNTING) && !says(column, 'trial', 'label'))) return false;
  if (column.isNumeric)
    return (
      says(column, 'trial', 'label') ||
      (!isCounter(column) && isSetting(column) && Math.abs(driftOf(column)) === 1)
    );
  const words = cells.slice(0, 10).flatMap(meaningsOf);
  const isCounted =
    new Set(cells.map(familyOf)).size === 1 && !cells.some((cell) => /\d ?[cm]?m\b/.test(cell));
  return words.includes('trial') || !(isCounted || words.some((word) => COUNTING.includes(word)));
}

/** `namesAreLabels` is for a turned table, whose headers are the names of its rows. */
export function columnProposals(
  columns: Column[],
  data: Column[],
  namesAreLabels: boolean,
): Proposal[] {
  const isBare = data.every((column) => !column.quantity);
  const areSeparate =
    data.some(isDropHeight) ||
    (columns.length > 1 &&
      (isVaried(columns[0], data) ||
        columns.some((column) => separatesRows(column, data.includes(column)))));
  // A stopwatch lists its laps so.
  const isNewestFirst = columns.some(
    (column) => column.isNumeric && isCounter(column) && driftOf(column) === -1,
  );
  return LISTS.flatMap(({ role, quantity, word }): Proposal[] => {
    const isNamed = (column: Column) => !!word && says(column, word);
    const fits = (column: Column) =>
      role === 'impact'
        ? !says(column, 'flight') && (driftOf(column) > 0 || (!isBare && !says(column, 'rebound')))
        : !(role === 'flight' && isNewestFirst) && (driftOf(column) <= 0 || says(column, 'peak'));
    const stated = data.filter(
      (column) => column.quantity === quantity || (!column.quantity && isNamed(column)),
    );
    const varies = (column: Column) => new Set(presentIn(column)).size > 1;
    const pool = stated.some(varies)
      ? stated.filter(varies)
      : stated.length || !isBare
        ? stated
        : data;
    const fitting = stated.length === 1 && quantity !== 'time' ? stated : pool.filter(fits);
    const likeliest = [
      fitting.filter(isNamed),
      fitting.filter((column) => !says(column, 'sideways')),
      fitting,
    ];
    const own = (likeliest.find((set) => set.length) ?? []).filter(
      (column, i, list) =>
        role !== 'impact' || !list.slice(0, i).some((other) => isShifted(column, other)),
    );
    const areShort = own.every((column) => presentIn(column).length < 3);
    // Two bare numbers are a pair, which is proposed as a row.
    if (!own.length || (!stated.length && own.length > 1 && areShort)) return [];
    const lacksDrop =
      role === 'peak' &&
      areSeparate &&
      own.length === data.length &&
      own.every((column) => says(column, 'rebound'));
    const as = (strength: number): Proposal[] => [
      {
        strength: areSeparate ? Math.min(strength, STRENGTH.possible) : strength,
        roles: all(own, role),
        objection: lacksDrop ? { code: 'noDropHeight' } : undefined,
      },
    ];
    if (own.some(isNamed)) return as(STRENGTH.named);

    // What else is measured of one drop also moves one way, and has a quantity of its own.
    const goesWith = (column: Column) =>
      own.includes(column) ||
      says(column, 'sideways', 'loudness') ||
      (!!column.quantity &&
        (column.quantity !== quantity || quantity === 'time') &&
        Math.abs(driftOf(column)) > 0.6);
    if (stated.length)
      return as(
        data.every(goesWith) && !(areShort && data.length > 1)
          ? STRENGTH.implied
          : STRENGTH.possible,
      );
    const isWhole = own.length === data.length;
    if (role === 'flight' || role === 'speed') return isWhole ? as(STRENGTH.alternative) : [];
    if (!isWhole) return role === 'peak' && data.length > 2 ? [] : as(STRENGTH.possible);
    const isPlain = (column: Column) =>
      namesAreLabels || !wordsOf(familyOf(column.header)).length || says(column, 'label');
    const isUsual = own.every(
      (column) => isPlain(column) && (role === 'impact' || startsRound(column)),
    );
    return as(isUsual ? STRENGTH.usual : STRENGTH.possible);
  });
}

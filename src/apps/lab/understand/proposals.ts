/** The ways in which a table with one drop to a row could be read, and how sure each is. */
import { extentOf, median } from '../../../base/series.ts';
import type { Problem } from '../codes.ts';
import { unitNamed } from '../read/units.ts';
import { familyOf } from '../read/vocabulary.ts';
import {
  isCounter,
  isDerived,
  isRestated,
  isSetting,
  presentIn,
  says,
  type Column,
} from './columns.ts';
import type { Role } from './reading.ts';

/** From the surest down. */
export const STRENGTH = {
  /** The headers say so. */
  named: 4,
  /** The units say what is measured, and the shape of the numbers says how. */
  implied: 3,
  /** Bare numbers, read as the lab's own examples are. */
  usual: 2,
  possible: 1,
  /** The same columns as another proposal, holding another quantity. */
  alternative: 0,
};

export interface Proposal {
  strength: number;
  roles: [Column, Role][];
  /** What speaks against it, whatever its numbers give. */
  objection?: Problem;
}

/** The columns that may hold measurements: no counters, averages or worked-out results. */
export function dataColumns(columns: Column[], isShort: boolean): Column[] {
  const hasRuler = columns.some(({ unit, quantity }) => unit && quantity === 'length');
  const countsBounces = (column: Column) =>
    hasRuler &&
    !column.quantity &&
    says(column, 'count') &&
    says(column, 'rebound') &&
    !/\d/.test(column.header);
  const drop = columns.find((column) => column.isNumeric && says(column, 'drop'));
  const numeric = columns.filter(
    (column) =>
      column.isNumeric &&
      !countsBounces(column) &&
      column.quantity !== 'other' &&
      !isCounter(column) &&
      !(
        says(column, 'label', 'trial', 'count') &&
        !column.quantity &&
        !/\d/.test(column.header) &&
        isSetting(column) &&
        !(drop && risesWith(drop, column))
      ),
  );
  const hasTrials = (average: Column) =>
    numeric.some(
      (column) =>
        !says(column, 'average') &&
        (sideOf(column) !== 'before' || /\d/.test(column.header)) &&
        !isSetting(column) &&
        column !== numeric[0] &&
        (column.quantity ?? average.quantity) === (average.quantity ?? column.quantity),
    );
  return numeric.filter((column) =>
    says(column, 'average')
      ? !hasTrials(column)
      : !(isShort && (isDerived(column, numeric) || isRestated(column, numeric))),
  );
}

/** "Height before the bounce" is before, and "rebound from the drop" after. */
export function sideOf(column: Column): 'before' | 'after' | undefined {
  const stated = column.words.find((word) => word === 'before' || word === 'after');
  if (stated) return stated;
  const hinted = column.words.find(
    (word) =>
      ['drop', 'rebound'].includes(word) || (word === 'impact' && column.quantity === 'speed'),
  );
  return hinted && (hinted === 'rebound' ? 'after' : 'before');
}

/** The usual share of one column that another is, allowing for their units. */
function shareOf(of: Column, column: Column): number {
  const [from, to] = [of, column].map(({ unit }) => unitNamed(unit)?.size);
  const bases = of.values();
  const shares = column
    .values()
    .map((value, row) => Math.abs(value / bases[row]))
    .filter(Number.isFinite);
  return median(shares) * (from && to ? to / from : 1);
}

/** Whether it keeps to one share of a drop height that varies, as rebounds do and little else. */
function risesWith(drop: Column, column: Column): boolean {
  const drops = drop.values();
  const [lowest, highest] = extentOf(presentIn(drop));
  const [low, high] = extentOf(
    column
      .values()
      .map((value, row) => value / drops[row])
      .filter(Number.isFinite),
  );
  return (
    column.index > drop.index &&
    highest >= 1.5 * lowest &&
    low > 0.05 &&
    high < Math.min(1, 1.25 * low)
  );
}

/** Much the same number, row after row, but never quite: a rebound measured again, and no drop height. */
function looksRepeated(column: Column): boolean {
  const [low, high] = extentOf(presentIn(column));
  return high > low && high < 1.15 * low && !isSetting(column);
}

const areNumbered = (columns: Column[]) =>
  columns.every(({ header }) => header) &&
  new Set(columns.map(({ header }) => familyOf(header))).size === 1;

export const all = (columns: Column[], role: Role) =>
  columns.map((column): [Column, Role] => [column, role]);

/** After a drop height, the other columns are trials or floors, or else one bounce after another. */
function afterDrop(drop: Column, rest: Column[], strength: number): Proposal[] {
  const trials: Proposal = { strength, roles: [[drop, 'drop'], ...all(rest, 'rebound')] };
  const steps = rest.map((column, k) => Math.sqrt(shareOf(rest[k - 1] ?? drop, column)));
  const [low, high] = extentOf(steps);
  const keepFalling = rest.length > 1 && high < 0.97;
  if (!keepFalling || rest.some((column) => says(column, 'label'))) return [trials];
  const inTurn: Proposal = {
    strength,
    roles: [[drop, 'drop'], [rest[0], 'rebound'], ...all(rest.slice(1), 'nextPeak')],
  };
  const isSteady = high - low < 0.07;
  const isCounted =
    areNumbered(rest) || rest.every(({ header }) => !header) || says(rest[1], 'ordinal');
  if (isSteady && isCounted) return [inTurn];
  if (!isSteady && !isCounted) return [trials];
  return [inTurn, trials].map((proposal) => ({
    ...proposal,
    strength: Math.min(strength, STRENGTH.possible),
  }));
}

function namedSpeeds(data: Column[]): Proposal[] {
  const [ins, outs] = (['before', 'after'] as const).map((side) =>
    data.filter((column) => column.quantity === 'speed' && sideOf(column) === side),
  );
  return ins.length && outs.length
    ? [{ strength: STRENGTH.named, roles: [...all(ins, 'speedIn'), ...all(outs, 'speedOut')] }]
    : [];
}

/** As in "3rd bounce", which is not the one that follows the drop. */
const LATER_BOUNCE = /\b([2-9] ?(nd|rd|th)|second|third|fourth|fifth) (re)?boun/i;

function namedDrops(data: Column[], areRowsNamed: boolean): Proposal[] {
  // "T1" is a trial, and not a time, if it grows in step with a drop of many centimetres or inches.
  const isShortForTrial = (column: Column) =>
    /^t ?\d+$/i.test(column.header) &&
    !column.unit &&
    ['cm', 'in'].includes(data[0].unit) &&
    risesWith(data[0], column);
  const heights = data.filter(
    (column) => (column.quantity ?? 'length') === 'length' || isShortForTrial(column),
  );
  const befores = heights.filter((column) => sideOf(column) === 'before');
  // "Drop 1, Drop 2, Drop 3", side by side after the height, are trials.
  const isTrial = (column: Column) =>
    column !== heights[0] &&
    befores.some(
      (other) =>
        Math.abs(other.index - column.index) === 1 &&
        other !== heights[0] &&
        areNumbered([column, other]),
    );
  const drops = befores.filter((column) => !isTrial(column));
  const others = heights.filter((column) => !drops.includes(column));
  const rebounds = others.filter((column) => sideOf(column) === 'after' || says(column, 'peak'));
  // Several columns that keep step with the drop are floors, balls or people, whatever their names.
  const inStep = others.filter(
    (column) => !rebounds.length && drops.length === 1 && risesWith(drops[0], column),
  );
  const likely = others.filter(
    (column) =>
      rebounds.includes(column) ||
      (inStep.length > 1 && inStep.includes(column)) ||
      (column.quantity
        ? !rebounds.length || says(column, 'trial')
        : says(column, 'trial', 'label', 'average', 'ordinal') || /^\d+$/.test(column.header)),
  );
  const rest = likely.length ? likely : others;
  if (!drops.length || !rest.length) return [];
  // "Before" and "after" alone could be speeds.
  const areHeights = [...drops, ...rest].some((column) => column.quantity || says(column, 'drop'));
  const strength =
    !areHeights || !(likely.length || (rest.length > 1 && areNumbered(rest)))
      ? STRENGTH.possible
      : rebounds.length
        ? STRENGTH.named
        : STRENGTH.implied;
  if (drops.length > 1)
    return [{ strength, roles: [...all(drops, 'drop'), ...all(rest, 'rebound')] }];
  // One drop height beside ever lower bounces may be a list of peaks.
  const [top, bottom] = extentOf(presentIn(drops[0])).reverse();
  const peaks = presentIn(rest[0]);
  const isList =
    !areRowsNamed &&
    top === bottom &&
    rest.length === 1 &&
    peaks.length > 1 &&
    peaks.every((peak, k) => !k || peak < peaks[k - 1]) &&
    peaks[peaks.length - 1] < 0.93 ** (peaks.length - 1) * peaks[0];
  const isOtherLength = says(rest[0], 'position') && !rebounds.length;
  const isDoubtful = isList || isOtherLength || LATER_BOUNCE.test(rest[0].header);
  return afterDrop(drops[0], rest, isDoubtful ? STRENGTH.possible : strength);
}

/** Rows of numbers that fall from left to right, whose headers do not say which is which. */
function unnamedRows(data: Column[]): Proposal[] {
  return ([undefined, 'length', 'speed', 'time'] as const).flatMap((quantity): Proposal[] => {
    const hasUnit = data.some((column) => column.quantity === quantity);
    const own = data.filter(
      (column) =>
        column.quantity === quantity ||
        (!column.quantity &&
          (/\d|^$/.test(column.header) || says(column, 'rebound', 'trial', 'average')) &&
          quantity === data[0].quantity),
    );
    if (!hasUnit || own.length < 2) return [];
    const isBackwards = own.length === 2 && shareOf(own[0], own[1]) > 1;
    const [first, ...rest] = isBackwards ? own.reverse() : own;
    if (!rest.every((column) => shareOf(first, column) < 0.97)) return [];
    const areUnlike =
      !areNumbered(own) &&
      own.every((column) => says(column, 'label') || sideOf(column) === 'after');
    // Two floors side by side also keep a steady ratio.
    const mayBeFloors = quantity === 'length' && !areNumbered(own) && looksRepeated(first);
    const areTrials = own.every((column) => says(column, 'trial'));
    const isPlain = !isBackwards && !areUnlike && !mayBeFloors && !areTrials;
    const strength = quantity && isPlain ? STRENGTH.implied : STRENGTH.possible;
    const speeds: Proposal = { strength, roles: [[first, 'speedIn'], ...all(rest, 'speedOut')] };
    const flights: Proposal = { strength, roles: [[first, 'flightIn'], ...all(rest, 'flightOut')] };
    if (quantity === 'length') return afterDrop(first, rest, strength);
    if (quantity === 'speed')
      return [rest.length > 1 ? { ...speeds, strength: STRENGTH.possible } : speeds];
    if (quantity === 'time')
      return [
        areNumbered(own) || own.every(sideOf)
          ? flights
          : { ...flights, strength: STRENGTH.possible },
      ];
    const others = rest.length > 1 ? [flights] : [speeds, flights];
    return [
      ...afterDrop(first, rest, strength),
      ...others.map((each) => ({ ...each, strength: STRENGTH.alternative })),
    ];
  });
}

/** Readings in which each row is a drop of its own. */
export function namedRowProposals(data: Column[], columns: Column[]): Proposal[] {
  const areRowsNamed = columns.some(
    (column) =>
      !column.isNumeric &&
      says(column, 'label') &&
      new Set(column.cells()).size === column.cells().length,
  );
  return [...namedSpeeds(data), ...namedDrops(data, areRowsNamed)];
}

export function rowProposals(data: Column[], columns: Column[]): Proposal[] {
  const named = namedRowProposals(data, columns);
  return named.length ? named : unnamedRows(data);
}

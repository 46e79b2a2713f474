/** The findings of measurements that have one number for each bounce. */
import { roundToDigits } from '../../../base/number.ts';
import { extentOf } from '../../../base/series.ts';
import { leftOut, Refusal, type Note } from '../codes.ts';
import { heightToLand, hopOf } from '../fit/air.ts';
import { dot } from '../fit/linear.ts';
import { poolByScatter, poolWithKnownErrors, type Blocks } from '../fit/pool.ts';
import { errorPatternOf, ratiosOfSteps } from '../fit/ratios.ts';
import type { Estimate } from '../fit/statistics.ts';
import { scaleSpeeds, thinned, USUAL_GRAVITY, type Kind, type LabResult } from '../result.ts';
import {
  cutFlights,
  cutImpacts,
  cutSteps,
  powerOf,
  type Cut,
  type ListedBounce,
  type ValueList,
} from './drops.ts';
import { airInList } from './list-air.ts';
import { doubtAbout, withoutOutliers } from './outliers.ts';

export interface ListSamples {
  kind: Exclude<Kind, 'track'>;
  lists: ValueList[];
  /** Whether each list is one row of the table, and so a drop of its own. */
  isRow: boolean;
  unit: string;
  /** The size of the unit, in metres, seconds or metres a second, where it is known. */
  scale?: number;
}

const MOST_PLOTTED = 500;
/** A margin from scatter that is wider than this, or from just two bounces, says only that they are few. */
const USELESS_MARGIN = 0.1;
const NO_GRAVITY = {
  impacts: 'onlyTimes',
  flights: 'onlyTimes',
  peaks: 'onlyHeights',
  drops: 'onlyHeights',
  speeds: 'onlySpeeds',
} as const;

/** The size of the last digit that the values use. Round ones are taken to have two that count. */
function tickOf(values: number[]): number {
  const [low, high] = extentOf(values.map(Math.abs));
  let tick = 10 ** Math.floor(Math.log10((high - low || high || 1) / 10));
  const isWhole = (value: number) => Number.isInteger(roundToDigits(value / tick));
  for (let digits = 2; digits < 7 && !values.every(isWhole); digits++) tick /= 10;
  // A ruler is often read to half a division.
  const areHalves = tick < 1 && values.every((value) => isWhole(value / 5));
  return areHalves && !values.every((value) => isWhole(value / 10)) ? 5 * tick : tick;
}

function cut({ kind, lists, isRow }: ListSamples, tick: number): Cut {
  // A speed of zero is only the end of the bouncing, unless the ball never bounces at all.
  if (kind === 'speeds' && isRow && lists.every(({ values }) => values[0] > 0 && values[1] === 0)) {
    const drops = lists.map(({ values, places: [place], source }) => [
      { ...ratiosOfSteps(values, 1)[0], place, source },
    ]);
    return { drops, notes: [] };
  }
  const cuts = lists.map((list) => {
    if (kind === 'impacts') return cutImpacts(list, tick);
    return kind === 'flights' && !isRow
      ? cutFlights(list, tick)
      : cutSteps(list, powerOf(kind), isRow);
  });
  const drops = cuts.flatMap((each) => each.drops);
  const notes = cuts.flatMap((each) => each.notes);
  const isTimed = kind === 'impacts' || (kind === 'flights' && !isRow);
  if (!drops.length || isTimed) return { drops, notes };
  const kept = withoutOutliers(drops, tick, isRow);
  return { drops: kept.drops, notes: [...notes, ...kept.notes] };
}

/** One note for each reason, however many lists gave it. */
function merged(notes: Note[]): Note[] {
  const omissions = notes.filter((note) => note.code === 'leftOut');
  const placesOf = ([from, to]: number[]) =>
    Array.from({ length: to - from + 1 }, (_, i) => from + i);
  return [
    ...[...new Set(omissions.map(({ why }) => why))].flatMap((reason) =>
      leftOut(
        reason,
        omissions
          .filter(({ why }) => why === reason)
          .flatMap(({ spans }) => spans.flatMap(placesOf)),
      ),
    ),
    ...notes.filter((note) => note.code !== 'leftOut'),
  ];
}

/** The margin comes from the scatter, but is never less than the rounding of the numbers allows. */
function pool(values: number[], speeds: number[], pattern: Blocks, tick: number) {
  const withError = (size: number) =>
    poolWithKnownErrors(
      values,
      pattern.map((block) => block.map((row) => row.map((entry) => entry * size ** 2))),
      Infinity,
      speeds,
    );
  const { value, margin } = poolByScatter(values, pattern);
  if (margin === undefined) return { restitution: { value } };
  if (margin > USELESS_MARGIN || values.length === 2) {
    const { value, margin } = withError(tick / 2);
    return { restitution: { value, margin }, isRounding: true };
  }
  return {
    restitution: { value, margin: Math.max(margin, withError(tick / Math.sqrt(12)).margin) },
  };
}

function chartOf(
  drops: ListedBounce[][],
  ratio: number,
  { kind, isRow }: ListSamples,
  unit: string,
  size: number,
) {
  const bounces = drops.flat();
  if (isRow || drops.length > 1) {
    const data = thinned(bounces, MOST_PLOTTED).map(({ before, after, span = 1 }) => ({
      x: before * size,
      y: (span > 1 ? before * (after / before) ** (1 / span) : after) * size,
    }));
    const model = [0, extentOf(data.map(({ x }) => x))[1]].map((x) => ({ x, y: ratio * x }));
    const residuals = data.map(({ x, y }) => ({ x, y: y - ratio * x }));
    return { chart: { shape: 'pairs' as const, xUnit: unit, yUnit: unit, data, model }, residuals };
  }
  const first = powerOf(kind) < 1 ? 0 : 1;
  const byNumber = new Map(
    bounces.flatMap(({ order, before, after, span = 1 }) => [
      [order, before] as const,
      [order + span, after] as const,
    ]),
  );
  const data = [...byNumber].map(([order, value]) => ({ x: first + order, y: value * size }));
  const decay = data.map(({ x }) => ratio ** x);
  const start =
    dot(
      decay,
      data.map(({ y }) => y),
    ) / dot(decay, decay);
  const model = data.map(({ x }, k) => ({ x, y: start * decay[k] }));
  const residuals = data.map(({ x, y }, k) => ({ x, y: y - model[k].y }));
  return { chart: { shape: 'decay' as const, xUnit: '', yUnit: unit, data, model }, residuals };
}

/** The first impact is heard but its arrival is not, so it is taken to have the e of the next. */
function dropHeightOf(
  first: ListedBounce,
  e: Estimate,
  seconds: number,
  drag = 0,
): Estimate | undefined {
  const { launch } = hopOf(USUAL_GRAVITY, first.before * seconds, { law: 'square', drag });
  const value = heightToLand(USUAL_GRAVITY, launch / e.value ** (first.order + 1), drag);
  if (!Number.isFinite(value)) return;
  const doubt = e.margin && Math.hypot(e.margin, drag ? 0 : first.e - e.value);
  return { value, margin: doubt && (2 * value * doubt) / e.value };
}

export function measureLists(samples: ListSamples): LabResult {
  const { kind, lists, isRow, scale } = samples;
  const given = lists.flatMap(({ values }) => values.filter(Number.isFinite));
  const tick = tickOf(given);
  const { drops, notes } = cut(samples, tick);
  if (!drops.length)
    throw new Refusal({
      code: 'tooFew',
      least: kind === 'impacts' ? 3 : 2,
      found: Math.min(given.length, kind === 'impacts' ? 2 : 1),
    });

  const power = powerOf(kind);
  const listed = drops.flat();
  const pattern = drops.map(errorPatternOf);
  const plain = listed.map(({ e, before }) => ({ e, speed: before ** power }));
  const { restitution: seen, isRounding } = pool(
    plain.map(({ e }) => e),
    plain.map(({ speed }) => speed),
    pattern,
    tick,
  );
  const air = kind === 'speeds' ? undefined : airInList(listed, pattern, power, scale);
  const fitted = air?.isFitted ? air : undefined;
  const restitution = fitted?.restitution ?? seen;
  const starts = new Set(drops.map(([first]) => first));
  const bounces = (fitted?.bounces ?? plain).map(({ e, speed }, k) => ({
    restitution: { value: e },
    speed,
    follows: !starts.has(listed[k]) && listed[k].order === listed[k - 1].order + 1,
    time: scale && listed[k].time !== undefined ? listed[k].time * scale : undefined,
  }));
  const speedScale =
    scale &&
    (kind === 'speeds'
      ? scale
      : power < 1
        ? Math.sqrt(2 * USUAL_GRAVITY * scale)
        : (USUAL_GRAVITY * scale) / 2);
  const isTimed = NO_GRAVITY[kind] === 'onlyTimes';
  const [unit, size] = isTimed && scale ? ['s', scale] : [samples.unit, 1];
  const [low, high] = extentOf(bounces.map((each) => each.restitution.value));
  const isScarce = isTimed && !isRow && listed.length + 2 * drops.length < 0.45 * given.length;
  if (!isRow && drops.length > lists.length)
    notes.push({ code: 'severalDrops', count: drops.length });
  if (scale && kind !== 'speeds') notes.push({ code: 'assumedGravity' });
  return {
    kind,
    restitution,
    isRounding,
    spread:
      bounces.length > 1
        ? { low, high, isReal: (air?.isTrendSure && !fitted) || undefined }
        : undefined,
    gravity: { unknown: NO_GRAVITY[kind] },
    dropHeight:
      isTimed && scale && drops.length === 1
        ? dropHeightOf(listed[0], restitution, scale, fitted?.drag)
        : undefined,
    air: air && {
      isFitted: air.isFitted,
      floorAlone: air.restitution.value,
      withAir: seen.value,
      terminalSpeed: fitted?.terminalSpeed,
    },
    ...scaleSpeeds(bounces, fitted ? 1 : speedScale),
    ...chartOf(drops, seen.value ** (1 / power), samples, unit, size),
    unused: [],
    notes: merged(notes),
    doubt: isScarce
      ? { code: 'mostlyLeftOut' }
      : doubtAbout(listed, seen.value, { tick, power, isRow }),
  };
}

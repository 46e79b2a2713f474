/** Cuts lists of heights, speeds or times into drops, each with its bounces, and names what is left. */
import { stepsOf } from '../../../base/series.ts';
import { leftOut, Refusal, type Note } from '../codes.ts';
import { findImpactSeries } from '../fit/impact-series.ts';
import { ratiosOfImpacts, ratiosOfSteps, ratiosOverSpans, type Ratio } from '../fit/ratios.ts';
import type { Kind } from '../result.ts';
import { inTimeOrder } from './order.ts';

/** Values that follow one another, down a column or along a row. NaN is a gap. */
export interface ValueList {
  values: number[];
  places: number[];
  /** Lists from one column or trial share this. */
  source: string;
  /** Which bounce each value is, where a column says so. */
  numbers?: number[];
}

export interface ListedBounce extends Ratio {
  place: number;
  time?: number;
  source: string;
}

export interface Cut {
  drops: ListedBounce[][];
  notes: Note[];
}

const MOST_TAPS = 300;
/** A peak or a speed may pass the one before by this factor, through error alone. */
const SLACK = 1.05;
/** The last peaks are misread by this share of the first, which may be more than their own height. */
const BLUR = 0.03;
/** A list that leaps back to this share of its first value has begun another drop. */
const RESTART = 0.9;

export const powerOf = (kind: Kind): number => (kind === 'peaks' || kind === 'drops' ? 0.5 : 1);

const pick = ({ values, places, source, numbers }: ValueList, indices: number[]): ValueList => ({
  values: indices.map((i) => values[i]),
  places: indices.map((i) => places[i]),
  source,
  numbers: numbers && indices.map((i) => numbers[i]),
});

/** How many bounces each step of a numbered list holds. A step that its numbers cannot be is one. */
const spansOf = (numbers: number[]) =>
  stepsOf(numbers).map((span) =>
    Number.isInteger(span) && span > 0 && span <= MOST_TAPS ? span : 1,
  );

/** The stretches between gaps, and between restarts if `restarts` finds any. */
function stretchesOf(list: ValueList, restarts: (value: number, sofar: number[]) => boolean) {
  const stretches: ValueList[] = [];
  let open: ValueList | undefined;
  list.values.forEach((value, i) => {
    if (Number.isNaN(value)) return (open = undefined);
    if (!open || restarts(value, open.values)) stretches.push((open = pick(list, [])));
    open.values.push(value);
    open.places.push(list.places[i]);
    if (list.numbers) open.numbers?.push(list.numbers[i]);
  });
  for (const { values } of stretches)
    if (values.length > MOST_TAPS)
      throw new Refusal({ code: 'tooManyTaps', count: values.length, most: MOST_TAPS });
  return stretches;
}

const joined = (cuts: Cut[], notes: Note[] = []): Cut => ({
  drops: cuts.flatMap((cut) => cut.drops),
  notes: [...notes, ...cuts.flatMap((cut) => cut.notes)],
});

function cutTimes(
  { values, places, source, numbers }: ValueList,
  tick: number,
  counted = (members: number[]) => members,
): Cut {
  if (values.length < 3) return { drops: [], notes: leftOut('incomplete', places) };
  const found = numbers
    ? [{ members: [...values.keys()], flights: spansOf(numbers) }]
    : findImpactSeries(values, tick);
  if (!found.length) throw new Refusal({ code: 'notShrinking' });
  const used = new Set(found.flatMap(({ members }) => counted(members).map((i) => places[i])));
  return {
    drops: found.map(({ members, flights }) =>
      ratiosOfImpacts(
        members.map((i) => values[i]),
        flights,
      ).map((ratio, k) => ({
        ...ratio,
        place: places[members[k + 1]],
        time: values[members[k + 1]],
        source,
      })),
    ),
    notes: [
      ...leftOut(
        'stray',
        places.filter((place) => !used.has(place)),
      ),
      ...found.flatMap(({ members, flights }) =>
        flights.flatMap((count, k): Note[] =>
          count > 1 && !numbers ? [{ code: 'missedImpact', place: places[members[k + 1]] }] : [],
        ),
      ),
    ],
  };
}

export function cutImpacts(list: ValueList, tick: number): Cut {
  // A stopwatch leaves zeros for the laps that it never reached.
  const end = list.values.findLastIndex((time) => time > 0 || time < 0) + 1;
  const rises = list.values[end - 1] > list.values[0];
  const present = pick(
    list,
    list.values.flatMap((time, i) => (Number.isNaN(time) || (rises && i >= end) ? [] : [i])),
  );
  const restarts = (time: number, sofar: number[]) =>
    sofar.length > 2 && sofar[1] > sofar[0] && time < sofar[1];
  const cuts = stretchesOf(present, restarts).map((stretch) => {
    const { order, notes } = inTimeOrder(stretch.values, stretch.places);
    return joined([cutTimes(pick(stretch, order), tick)], notes);
  });
  const zeros = list.places.filter((_, i) => rises && i >= end && list.values[i] === 0);
  return joined(cuts, leftOut('incomplete', zeros));
}

/** A zero only says that the ball was on the floor. */
function aboveFloor(list: ValueList) {
  const below = list.values.findIndex((value) => value < 0);
  if (below >= 0)
    throw new Refusal({
      code: 'notPositive',
      place: list.places[below],
      value: list.values[below],
    });
  return {
    above: pick(
      list,
      list.values.flatMap((value, i) => (value === 0 ? [] : [i])),
    ),
    notes: leftOut(
      'onFloor',
      list.places.filter((_, i) => list.values[i] === 0),
    ),
  };
}

/** Flights add up to impact times, in which a missed impact or an echo can be found. */
export function cutFlights(list: ValueList, tick: number): Cut {
  if (list.numbers) return cutSteps(list, 1, false);
  const { above, notes } = aboveFloor(list);
  const cuts = stretchesOf(above, () => false).map(({ values, places, source }): Cut => {
    let clock = 0;
    const times = [0, ...values.map((flight) => (clock += flight))];
    const ends = { values: times, places: [places[0], ...places], source };
    // Each time takes the row of the flight that ends at it, which counts only if it began at an impact.
    const { drops, notes } = cutTimes(ends, tick, (members) => members.slice(1));
    return {
      drops: drops.map((drop) => drop.map((each) => ({ ...each, time: undefined }))),
      notes,
    };
  });
  return joined(cuts, notes);
}

/** Heights or speeds. Down a column they must shrink; along a row, an e above 1 is doubted later. */
export function cutSteps(list: ValueList, power: number, isRow: boolean): Cut {
  const { above, notes } = aboveFloor(list);
  const restarts = (value: number, sofar: number[]) =>
    !isRow &&
    sofar.length > 2 &&
    value > SLACK * sofar[sofar.length - 1] &&
    value >= RESTART * sofar[0];
  const cuts = stretchesOf(above, restarts).map(({ values, places, source, numbers }): Cut => {
    const grown = values.findIndex((value, k) => value > SLACK * values[k - 1] + BLUR * values[0]);
    if (grown > 0 && !isRow)
      throw new Refusal({ code: 'grows', place: places[grown], value: values[grown] });
    const ratios = numbers
      ? ratiosOverSpans(values, power, spansOf(numbers))
      : ratiosOfSteps(values, power);
    const drop = ratios.map((ratio, k) => ({
      ...ratio,
      place: places[k + 1],
      source,
    }));
    if (drop.length) return { drops: [drop], notes: [] };
    return { drops: [], notes: isRow && notes.length ? [] : leftOut('incomplete', places) };
  });
  return joined(cuts, notes);
}

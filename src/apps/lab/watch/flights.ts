/** Finds everything that flies: patches, one a frame, that lie on a parabola in time. */
import { distance } from '../../../base/geometry.ts';
import { extentOf, median } from '../../../base/series.ts';
import type { Point } from '../../../core/index.ts';

import type { Spot } from './spots.ts';

/** Each coordinate as a constant, a speed and half an acceleration, from `origin`. y is down. */
interface Path {
  origin: number;
  x: number[];
  y: number[];
}

export interface Flight extends Path {
  spots: Spot[];
  radius: number;
  /** The root mean square of its spots' distances from the path. */
  scatter: number;
}

export function placeAt({ origin, x, y }: Path, time: number): Point {
  const t = time - origin;
  return { x: x[0] + t * (x[1] + t * x[2]), y: y[0] + t * (y[1] + t * y[2]) };
}

export const fallSpeedAt = ({ origin, y }: Path, time: number): number =>
  y[1] + 2 * y[2] * (time - origin);

export const gravityOf = ({ y }: Path): number => 2 * y[2];

/** Least squares by elimination, written out because it runs for every guess at a flight. */
function polynomial(moments: number[], pulls: number[], bends: boolean): number[] {
  const [mean, meanSquare] = [moments[1] / moments[0], moments[2] / moments[0]];
  const spread = moments[2] - mean * moments[1];
  const skew = moments[3] - mean * moments[2];
  const slope = (pulls[1] - mean * pulls[0]) / spread;
  const spreadOfSquares = moments[4] - meanSquare * moments[2] - (skew * skew) / spread;
  const bend = bends ? (pulls[2] - meanSquare * pulls[0] - skew * slope) / spreadOfSquares : 0;
  const speed = slope - (bend * skew) / spread;
  return [pulls[0] / moments[0] - speed * mean - bend * meanSquare, speed, bend];
}

/** With few spots the path across is kept straight. With more it may bend, as a tilted camera bends it. */
function fitPath(spots: Spot[]): Path {
  const origin = spots[spots.length >> 1].time;
  const moments = [0, 0, 0, 0, 0];
  const pulls = { x: [0, 0, 0], y: [0, 0, 0] };
  for (const { time, x, y } of spots)
    for (let power = 0, term = 1; power < 5; power++, term *= time - origin) {
      moments[power] += term;
      if (power > 2) continue;
      pulls.x[power] += term * x;
      pulls.y[power] += term * y;
    }

  return {
    origin,
    x: polynomial(moments, pulls.x, spots.length >= 8),
    y: polynomial(moments, pulls.y, true),
  };
}

export function flightThrough(spots: Spot[]): Flight {
  const path = fitPath(spots);
  const squares = spots.reduce(
    (total, spot) => total + distance(spot, placeAt(path, spot.time)) ** 2,
    0,
  );
  const radius = median(spots.map((spot) => spot.radius));
  return { ...path, spots, radius, scatter: Math.sqrt(squares / Math.max(1, spots.length - 3)) };
}

export const alikeInSize = (a: number, b: number): boolean =>
  a < 1.6 * b + 0.5 && b < 1.6 * a + 0.5;

const fits = (spot: Spot, radius: number) => spot.placed || alikeInSize(spot.radius, radius);

/** How far from its path a ball may seem to be. */
export const leewayFor = (radius: number): number => 1 + 0.3 * radius;

/** A fingertip is less exact than a patch. */
export const FINGER = 5;
const LEAST_SPOTS = 4;
const MOST_USES = 4;
/** A flight is begun from three spots this many frames apart, since a slow one bends only over many. */
const STRIDES = [20, 9, 4, 2, 1];

/** Adds spots at one end for as long as they keep to the path, which is refitted as it grows. */
function grow(
  spots: Spot[],
  frames: Spot[][],
  radius: number,
  step: 1 | -1,
  inSight: (place: Point, radius: number) => boolean,
  clock: number[],
): Spot[] {
  const grown = [...spots];
  let [path, fitted, missed] = [fitPath(grown), grown.length, 0];
  let end = step > 0 ? grown[grown.length - 1] : grown[0];
  for (let frame = end.frame + step; frames[frame]; frame += step) {
    const expected = placeAt(path, clock[frame]);
    const span = grown[grown.length - 1].frame - grown[0].frame;
    const ahead = Math.abs(frame - end.frame);
    const travel = distance(expected, placeAt(path, clock[frame - step]));
    // The further a path is carried past its spots, the less sure it is.
    const reach = (leewayFor(radius) + 0.06 * travel) * (1 + Math.min(3, (2 * ahead) / span));
    const next = nearest(frames[frame], expected, radius, reach);
    if (!next) {
      if (inSight(expected, radius)) missed++;
      if (missed > 3 + span / 3 || ahead > 4 + 8 * span) break;
      continue;
    }
    if (step > 0) grown.push(next);
    else grown.unshift(next);
    [end, missed] = [next, 0];
    if (grown.length > 1.1 * fitted) [path, fitted] = [fitPath(grown), grown.length];
  }
  return grown;
}

function nearest(spots: Spot[], place: Point, radius: number, reach: number): Spot | undefined {
  let best: Spot | undefined;
  let least = Infinity;
  for (const spot of spots) {
    const away = distance(spot, place);
    if (away > reach + (spot.placed ? FINGER : 0) || !fits(spot, radius)) continue;
    const cost = away + Math.abs(spot.radius - radius) / 2;
    if (cost < least) [best, least] = [spot, cost];
  }
  return best;
}

/** Chooses each frame's spot again now that the whole path is known, and drops those far from it. */
function tidied(spots: Spot[], frames: Spot[][], clock: number[]): Flight | undefined {
  let flight = flightThrough(spots);
  const [first, last] = [spots[0].frame, spots[spots.length - 1].frame];
  for (let round = 0; round < 3; round++) {
    const { radius } = flight;
    const usual = median(flight.spots.map((spot) => distance(spot, placeAt(flight, spot.time))));
    const reach = Math.min(1.5 * leewayFor(radius), Math.max(0.4 * leewayFor(radius), 4 * usual));
    const kept = [];
    for (let frame = first; frame <= last; frame++) {
      const spot = nearest(frames[frame], placeAt(flight, clock[frame]), radius, reach);
      if (spot) kept.push(spot);
    }
    if (kept.length < LEAST_SPOTS) return;
    flight = flightThrough(kept);
  }
  return withoutLooseEnds(flight);
}

/** A spot from before the release or after a landing bends the whole path toward itself, and so looks near it. */
function withoutLooseEnds(flight: Flight): Flight {
  const { spots, radius, scatter } = flight;
  for (let count = 1; count < spots.length / 2; count = Math.ceil(1.3 * count))
    for (const rest of [spots.slice(count), spots.slice(0, -count)]) {
      if (rest.length < LEAST_SPOTS + Math.min(2, count) || scatter < leewayFor(radius) / 8)
        continue;
      const shorter = flightThrough(rest);
      if (shorter.scatter < 0.55 * scatter) return withoutLooseEnds(shorter);
    }
  return flight;
}

/** How far a path bows from the straight line between two times. */
const sagOf = (path: Path, from: number, to: number) => (gravityOf(path) * (to - from) ** 2) / 8;

/** Every three spots that look alike, keep a steady pace across and bend downward. */
function* beginnings(frames: Spot[][], stride: number, isFree: (spot: Spot) => boolean) {
  for (let frame = 0; frame + 2 * stride < frames.length; frame += Math.ceil(stride / 3))
    for (const b of frames[frame + stride])
      for (const a of frames[frame]) {
        if (!isFree(b)) break;
        if (!fits(a, b.radius) || a.contrast > 2.5 * b.contrast || b.contrast > 2.5 * a.contrast)
          continue;
        for (const c of frames[frame + 2 * stride]) {
          const share = (b.time - a.time) / (c.time - a.time);
          const aside = Math.abs(a.x + share * (c.x - a.x) - b.x);
          const sag = a.y + share * (c.y - a.y) - b.y;
          if (
            sag > 0.7 &&
            aside < leewayFor(b.radius) / 2 + 0.15 * sag &&
            fits(c, b.radius) &&
            isFree(b)
          )
            yield [a, b, c];
        }
      }
}

/** The reader's touches may be many frames apart, so every run of them is tried as a flight. */
export const flightsAmong = (touches: Spot[]): Flight[] =>
  touches
    .flatMap((_, first) => touches.map((_, last) => touches.slice(first, last + 1)))
    .filter((run) => run.length >= LEAST_SPOTS)
    .map(flightThrough)
    .filter((flight) => gravityOf(flight) > 0 && flight.scatter < FINGER);

/** `clock` has each frame's time. */
export function findFlights(
  frames: Spot[][],
  clock: number[],
  size: { width: number; height: number },
): Flight[] {
  const inSight = ({ x, y }: Point, radius: number) =>
    y > 2 * radius && x > radius && x < size.width - radius;
  const flights: Flight[] = [];
  const uses = new Map<Spot, number>();
  function follow(beginning: Spot[]) {
    const radius = median(beginning.map((spot) => spot.radius));
    const [first, , last] = beginning;
    const path = fitPath(beginning);
    // The frames between the three are the cheapest test, and most beginnings fail it.
    let spots = [];
    for (let frame = first.frame; frame <= last.frame; frame++) {
      const spot = nearest(frames[frame], placeAt(path, clock[frame]), radius, leewayFor(radius));
      if (spot) spots.push(spot);
    }
    if (spots.length < Math.max(3, 0.45 * (last.frame - first.frame + 1))) return;
    for (const step of [1, -1, 1] as const)
      spots = grow(spots, frames, radius, step, inSight, clock);
    const flight = spots.length >= LEAST_SPOTS && tidied(spots, frames, clock);
    if (!flight) return;
    const sag = sagOf(flight, flight.spots[0].time, flight.spots[flight.spots.length - 1].time);
    if (sag < Math.max(1.5, 3 * flight.scatter)) return;
    flights.push(flight);
    // A short or rough flight may be chance, so its spots stay free for a better one.
    const isSound = flight.spots.length > LEAST_SPOTS + 1 && flight.scatter < leewayFor(radius) / 4;
    for (const spot of flight.spots)
      uses.set(spot, (uses.get(spot) ?? 0) + (isSound ? MOST_USES : 1));
  }
  for (const stride of STRIDES)
    for (const beginning of beginnings(frames, stride, (spot) => (uses.get(spot) ?? 0) < MOST_USES))
      follow(beginning);
  return flights;
}

/** The least and the greatest y at which the ball was seen. */
export const topAndFootOf = (...flights: Flight[]): [top: number, foot: number] =>
  extentOf(flights.flatMap(({ spots }) => spots.map(({ y }) => y)));

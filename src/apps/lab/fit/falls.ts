/** Finds where a ball is falling, whichever way the axis points. */
import { sum } from '../../../base/series.ts';
import { between, type Arcs, type Track } from './arcs.ts';
import { invert, square, times } from './linear.ts';

export interface Fall {
  /** −1 if the numbers grow as the ball falls. `arcs` is for the track turned the right way up. */
  up: 1 | -1;
  size: number;
  /** A first guess at the fall, as one arc. */
  arcs: Arcs;
  /** The time of its lowest sample. */
  bottom: number;
  /** It was fast from the start, which a hand lowering the ball may also be. */
  isThrown: boolean;
}

/** The indices at which the track turns back by more than `least`, and its two ends. */
function turningPoints(track: Track, least: number): number[] {
  const turns = [];
  let [lowest, highest, direction] = [0, 0, 0];
  for (let i = 0; i < track.length; i++) {
    const { y } = track[i];
    if (y < track[lowest].y) lowest = i;
    if (y > track[highest].y) highest = i;
    if (direction >= 0 && y < track[highest].y - least) {
      turns.push(highest);
      [direction, lowest] = [-1, i];
    } else if (direction <= 0 && y > track[lowest].y + least) {
      turns.push(lowest);
      [direction, highest] = [1, i];
    }
  }
  return [...turns, direction > 0 ? highest : lowest];
}

/** The coefficients of 1, x and x². */
function fitParabola(points: Track): number[] {
  const moment = (power: number) => sum(points.map(({ x }) => x ** power));
  const pull = [0, 1, 2].map((power) => sum(points.map(({ x, y }) => y * x ** power)));
  return times(invert(square(3, (i, j) => moment(i + j))).inverse, pull);
}

/** A fall gathers speed all the way. A rebound loses it, and a hand does first one, then the other. */
function asFall(track: Track, from: number, to: number): Fall | undefined {
  const up = track[to].y < track[from].y ? 1 : -1;
  const size = up * (track[from].y - track[to].y);
  const swing = track.slice(from, to + 1);
  const fallen = (y: number) => (up * (track[from].y - y)) / size;
  // The ends may hold a still spell or the start of a bounce, so only the middle is judged.
  const last = swing.findIndex(({ y }) => fallen(y) > 0.95);
  const first = swing.slice(0, last).findLastIndex(({ y }) => fallen(y) < 0.05);
  const middle = swing.slice(first, last);
  if (middle.length < 3) return;
  const start = middle[0].x;
  const span = middle[middle.length - 1].x - start;
  const [a, b, c] = fitParabola(middle.map(({ x, y }) => ({ x: (x - start) / span, y: up * y })));
  if (!(c < 0)) return;
  const release = start - (span * b) / (2 * c);
  const gravity = (-2 * c) / span ** 2;
  const bottom = swing[last].x;
  // The first impact may fall between samples, so later ones help to place the floor.
  const floor = between(track, start, bottom + 3 * (bottom - release)).reduce(
    (lowest, { y }) => Math.min(lowest, up * y),
    Infinity,
  );
  const fallTime = Math.sqrt((2 * (a - b ** 2 / (4 * c) - floor)) / gravity);
  const impacts = [release - fallTime, release + fallTime];
  return { up, size, bottom, isThrown: -c <= -b / 4, arcs: { impacts, gravity, floor } };
}

const MOST_FALLS = 6;

/** The track's larger falls, earliest first. */
export function findFalls(track: Track, least: number): { dropped: Fall[]; thrown: Fall[] } {
  const turns = turningPoints(track, least);
  const falls = turns.slice(1).flatMap((to, k) => asFall(track, turns[k], to) ?? []);
  const larger = (some: Fall[]) => {
    const largest = some.reduce((most, { size }) => Math.max(most, size), 0);
    return some.filter(({ size }) => size > Math.max(largest / 3, 2 * least)).slice(0, MOST_FALLS);
  };
  return {
    dropped: larger(falls.filter(({ isThrown }) => !isThrown)),
    thrown: larger(falls.filter(({ isThrown }) => isThrown)),
  };
}

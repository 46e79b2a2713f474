/** Recordings of simulated drops, for the samples and the mystery ball. */
import { createWorld } from '../../core/index.ts';
import type { Point } from '../../core/index.ts';
import { seededRandom } from '../../base/random.ts';

export interface Drop {
  /** Metres from the floor to the bottom of the ball. */
  height: number;
  restitution: number;
  gravity?: number;
  drag?: number;
}

interface Filming {
  /** Samples a second. */
  rate: number;
  seconds: number;
  /** Seconds for which the ball is held before it is let go. */
  held: number;
  /** The standard deviation of each height, in metres. */
  noise: number;
  seed: number;
}

const RADIUS = 0.03;

const worldOf = ({ height, ...settings }: Drop, radius = RADIUS) =>
  createWorld({ ...settings, balls: [{ x: 0, y: height + radius, radius }] });

/** Normal noise from uniform, by the Box–Muller transform. */
export function seededNoise(seed: number): () => number {
  const random = seededRandom(seed);
  return () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** Time as x, and the height of the bottom of the ball as y. */
export function film(drop: Drop, { rate, seconds, held, noise, seed }: Filming): Point[] {
  const world = worldOf(drop);
  const jitter = seededNoise(seed);
  return Array.from({ length: Math.round(seconds * rate) }, (_, frame) => {
    world.advanceTo(Math.max(0, frame / rate - held));
    return { x: frame / rate, y: world.ball(0).y - RADIUS + noise * jitter() };
  });
}

export function impactTimes(drop: Drop, count: number): number[] {
  const world = worldOf(drop);
  const times: number[] = [];
  world.onImpact(({ time }) => times.push(time));
  while (times.length < count && !world.resting) world.advance(0.1);
  return times.slice(0, count);
}

export const trackCsv = (title: string, track: Point[]): string =>
  [
    title,
    'time (s),height (m)',
    ...track.map(({ x, y }) => `${x.toFixed(5)},${y.toFixed(4)}`),
  ].join('\n');

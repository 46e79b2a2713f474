/** Refuses scenes that are lawful but would freeze the page. */
import { sum } from '../../base/series.ts';
import type { BallState } from '../../core/index.ts';
import { defaultSettings } from '../../core/index.ts';
import { sceneLimits, type NamedScene } from './scene.ts';
import { refuseScene } from './wording.ts';

/** Equal discs pack no tighter than this share of the plane. */
const TIGHTEST_PACKING = Math.PI / Math.sqrt(12);

/** The speed of a middling ball once all have shared their energy, up to that of the fastest now. */
function sharedSpeed(balls: BallState[], gravity: number): number {
  const speeds = balls.map(({ y, vx, vy, spin, radius }) =>
    Math.hypot(vx, vy, spin * radius, Math.sqrt(2 * gravity * y)),
  );
  const twiceEnergy = sum(balls.map(({ mass }, i) => mass * speeds[i] ** 2));
  const middlingMass = balls.map(({ mass }) => mass).sort((a, b) => a - b)[balls.length >> 1];
  return Math.min(Math.sqrt(twiceEnergy / balls.length / middlingMass), Math.max(...speeds));
}

/** How far a ball goes between impacts. An open side is taken to be where the scene's contents end. */
function freePath({ width, height, obstacles = [] }: NamedScene, balls: BallState[]): number {
  const radii = balls.map(({ radius }) => radius);
  const places = [...balls, ...obstacles.flatMap(({ points }) => points)];
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const across = width ?? Math.max(...xs) - Math.min(...xs) + 2 * Math.max(...radii);
  const up = height ?? Math.max(...ys) + Math.max(...radii);
  const betweenBalls = (across * up) / (4 * sum(radii));
  return Math.max(Math.min(betweenBalls, width ?? Infinity, up), Math.min(...radii));
}

export function checkEffort(scene: NamedScene, balls: BallState[]): void {
  if (!balls.length) return;
  const { gravity, width, height } = { ...defaultSettings, ...scene };
  const area = sum(balls.map(({ radius }) => Math.PI * radius ** 2));
  if (area > TIGHTEST_PACKING * width * height) refuseScene('noRoom', width, height, balls.length);
  const impacts = (balls.length * sharedSpeed(balls, gravity)) / freePath(scene, balls);
  if (impacts > sceneLimits.impacts) refuseScene('tooFast', sceneLimits.impacts);
}

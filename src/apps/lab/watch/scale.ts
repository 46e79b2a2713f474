/** What a track says about real lengths and real time. */
import { distance } from '../../../base/geometry.ts';
import { median } from '../../../base/series.ts';
import type { Point } from '../../../core/index.ts';
import { USUAL_GRAVITY } from '../result.ts';
import type { Ball } from './ball.ts';
import { heightOf, type Bouncer } from './bounces.ts';
import { gravityOf } from './flights.ts';
import { trueY } from './perspective.ts';

/** Phones record 120, 240, 480 or 960 frames a second, and play them at 24 to 30. */
export const SLOWINGS = [1, 2, 4, 5, 8, 10, 16, 32];

/** Few people drop a ball further than this, in metres. */
const HIGHEST_DROP = 4;

/** How far across an upright length may seem to lean, as a share of its height. */
const MOST_LEAN = 0.4;

/**
 * The length between two `ends`, or else the ball's diameter, in the pixels of the ball's heights.
 * From a steep camera, only an upright length gives one.
 */
export function lengthInTrack(ball: Ball, ends?: Point[]): number | undefined {
  if (!ends) return ball.isSeenSteeply ? undefined : ball.diameter;
  const [a, b] = ends.map(({ x, y }) => ({ x, y: trueY(ball.perspective, y) }));
  if (!ball.isSeenSteeply) return distance(a, b);
  const height = Math.abs(a.y - b.y);
  return Math.abs(a.x - b.x) < MOST_LEAN * height ? height : undefined;
}

const pixelGravity = ({ flights }: Bouncer) => median(flights.slice(0, 3).map(gravityOf));

/**
 * Whether the ball falls too slowly for the clip to be at the speed that the reader gave. With a
 * scale, `likely` is the slowing that would explain it.
 */
export function suspectSlowing(
  ball: Bouncer,
  slowedBy: number,
  pixelsPerMetre?: number,
): { likely?: number } | undefined {
  const gravity = pixelGravity(ball);
  if (!pixelsPerMetre) {
    const drop =
      (Math.max(...ball.flights.map(heightOf)) * USUAL_GRAVITY) / (gravity * slowedBy ** 2);
    return drop > HIGHEST_DROP ? {} : undefined;
  }
  const implied = Math.sqrt((USUAL_GRAVITY * pixelsPerMetre) / gravity);
  if (implied < 1.6 * slowedBy) return;
  const miss = (slowing: number) => Math.abs(Math.log(slowing / implied));
  return {
    likely: SLOWINGS.reduce((best, slowing) => (miss(slowing) < miss(best) ? slowing : best)),
  };
}

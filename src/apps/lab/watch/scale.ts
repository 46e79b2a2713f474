/** What a track says about real lengths and real time. */
import { median } from '../../../base/series.ts';
import { USUAL_GRAVITY } from '../result.ts';
import { heightOf, type Bouncer } from './bounces.ts';
import { gravityOf } from './flights.ts';

/** Phones record 120, 240, 480 or 960 frames a second, and play them at 24 to 30. */
export const SLOWINGS = [1, 2, 4, 5, 8, 10, 16, 32];

/** Few people drop a ball further than this, in metres. */
const HIGHEST_DROP = 4;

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

/**
 * The air, from a list. It takes most from the fastest flights, so e seems to rise as the ball
 * slows. So it does for a ball that loses more when it hits harder, and only a long, clean list
 * can tell the two apart: the air's share goes as the square of the speed.
 */
import { extentOf } from '../../../base/series.ts';
import { hopOf, hopToHeight, terminalSpeedOf } from '../fit/air.ts';
import { diagonalOf, trendOf, type Blocks } from '../fit/pool.ts';
import type { Ratio } from '../fit/ratios.ts';
import { studentT } from '../fit/statistics.ts';
import { USUAL_GRAVITY } from '../result.ts';

const LEAST_BOUNCES = 3;
/** So few bounces prove nothing, but the air is worth naming if each keeps this much more than the last. */
const CLEAR_RISE = 0.01;
/** The air must leave less than half the misfit that such a ball would, and less still for few bounces. */
const MOST_MISFIT: Record<number, number> = { 3: 0, 4: 0, 5: 0.02, 6: 0.1 };
/** In 1/m. A table tennis ball has about 0.13, and nothing that bounces well has three times that. */
const MOST_DRAG = 0.4;
const FIRST_GUESS = 0.05;

/** `unitSize` turns the ratios' heights into metres, or their flights into seconds. */
export function airInList(ratios: Ratio[], pattern: Blocks, power: number, unitSize?: number) {
  if (ratios.length < LEAST_BOUNCES || ratios.some(({ span = 1 }) => span > 1)) return;
  // The e at the floor needs no unit, so a bare list is taken to start at a metre, or a second.
  const scale = unitSize || 1 / extentOf(ratios.map(({ before }) => before))[1];
  const hop = (value: number, drag: number) =>
    power === 1
      ? hopOf(USUAL_GRAVITY, value * scale, { law: 'square', drag })
      : hopToHeight(USUAL_GRAVITY, value * scale, drag);
  const bouncesWith = (drag: number) =>
    ratios.map(({ before, after }) => {
      const speed = hop(before, drag).landing;
      return { speed, e: hop(after, drag).launch / speed };
    });
  const seen = ratios.map(({ e }) => e);
  const lossesOf = (drag: number) => bouncesWith(drag).map(({ e }, k) => (seen[k] - e) / drag);

  let drag = FIRST_GUESS;
  for (let step = 0; step < 5 && drag > 0 && drag < 2 * MOST_DRAG; step++)
    drag = trendOf(seen, lossesOf(drag), pattern).slope;
  if (!(drag > 0 && drag < MOST_DRAG)) return;
  const trend = trendOf(seen, lossesOf(drag), pattern);
  // The ball's own scatter is not shared between neighbours, so the trend must also show without that.
  const apart = trendOf(
    seen,
    lossesOf(drag),
    diagonalOf(pattern).map((error) => [[error]]),
  );
  const t = studentT(ratios.length - 2);
  const bounces = bouncesWith(drag);
  const matters = bounces.some(({ e }, k) => e - seen[k] > 0.004);
  const isTrendSure = drag > 2 * t * trend.slopeError && apart.slope > t * apart.slopeError;
  const fastestFirst = [...ratios].sort((a, b) => b.before - a.before);
  const risesClearly = fastestFirst.every(
    ({ e }, k) => !k || e > fastestFirst[k - 1].e + CLEAR_RISE,
  );
  if (!(matters && (isTrendSure || risesClearly))) return;

  const rival = trendOf(
    seen,
    bounces.map(({ speed }) => speed),
    pattern,
  );
  const terminalSpeed = terminalSpeedOf(USUAL_GRAVITY, { law: 'square', drag });
  return {
    drag,
    bounces,
    isTrendSure,
    isFitted:
      isTrendSure &&
      !!unitSize &&
      trend.chiSquared < (MOST_MISFIT[ratios.length] ?? 0.5) * rival.chiSquared,
    restitution: { value: trend.atZero, margin: t * trend.atZeroError },
    terminalSpeed: {
      value: terminalSpeed,
      margin: (terminalSpeed * t * trend.slopeError) / (2 * drag),
    },
  };
}

/**
 * What the flights cannot rule out. Tilt, wandering and air are taken out of a track only where they
 * plainly show, but less than that still moves e by far more than the scatter of the spots does.
 */
import type { OpenFit } from '../capture.ts';
import { NUDGE } from '../fit/air-arcs.ts';
import { dot, propagate } from '../fit/linear.ts';
import { studentT } from '../fit/statistics.ts';
import { startsWithRebound, wandersFrom, type Bouncer } from './bounces.ts';
import { gravityOf, topAndFootOf } from './flights.ts';
import { fitTogether, flatViewOf, meetingTime } from './joint-fit.ts';

/**
 * Standard deviations, for where the flights say nothing. `air` is the drag times the height of the
 * track, which is 0.12 for a table tennis ball from a metre. The others are changes in the ball's
 * distance, as a share: over that height, and in the time that it takes to fall it.
 */
const USUAL = { air: 0.08, tilt: 0.15, retreat: 0.025 };
/** Margins for shadow, shading and blur, which shift a spot smoothly: on e, and as shares of the others. */
const LIGHTING = { restitution: 0.003, gravity: 0.012, length: 0.018 };
/** Later flights are too low to add much. */
const MOST_FLIGHTS = 12;

type Fit = ReturnType<typeof fitTogether>;

/** The average e for some `values` of a fit, against a floor that runs from landing to landing. */
function restitutionOf(ball: Bouncer, fit: Fit, values: number[], tick: number): number {
  const belowAt = (k: number, time: number) => fit.belowAt(k, time, values);
  const times = ball.landings.map(({ time }, k) => meetingTime(ball.flights, k, time, belowAt));
  const sinkings = times
    .slice(1)
    .map((time, k) => (belowAt(k + 1, time) - belowAt(k, times[k])) / (time - times[k]));
  const first = startsWithRebound(ball) ? sinkings[0] : 0;
  const floorSpeeds = [first, ...sinkings, sinkings.at(-1)];
  const speedAt = (k: number, time: number) =>
    (belowAt(k, time + tick) - belowAt(k, time - tick)) / (2 * tick) - (floorSpeeds[k] ?? 0);
  const arrivals = times.map((time, k) => speedAt(k, time));
  const departures = times.map((time, k) => -speedAt(k + 1, time));
  return dot(departures, arrivals) / dot(arrivals, arrivals);
}

/** The ball's flights are fitted as they stand, so the tilt and the retreat are what is left in them. */
export function openFitOf(whole: Bouncer, slowedBy: number): OpenFit {
  const flights = whole.flights.slice(0, MOST_FLIGHTS);
  const ball = { ...whole, flights, landings: whole.landings.slice(0, MOST_FLIGHTS - 1) };
  const [top, foot] = topAndFootOf(...flights);
  const [height, pull] = [foot - top, gravityOf(flights[0])];
  const fallTime = Math.sqrt((2 * height) / pull);
  const since = ball.landings.length ? wandersFrom(ball) : Infinity;
  const fit = fitTogether(flights, flatViewOf(flights, since), ['tilt', 'retreat'], {
    usualSizes: [
      // Drag of k takes k g² t⁴ / 12 from a fall.
      ((USUAL.air / height) * pull ** 2) / 12,
      USUAL.tilt / height,
      USUAL.retreat / fallTime,
    ],
  });

  function estimate(work: (values: number[]) => number) {
    const value = work(fit.values);
    const slopes = fit.values.map((_, i) => {
      const change = NUDGE * Math.sqrt(fit.covariance[i][i]);
      return (work(fit.values.map((each, j) => (i === j ? each + change : each))) - value) / change;
    });
    const [[variance]] = propagate([slopes], fit.covariance);
    return { value, margin: studentT(fit.spare) * fit.noise * Math.sqrt(variance) };
  }
  const [gravity, , tilt, retreat] = [0, 1, 2, 3].map((i) =>
    estimate((values) => values[2 * flights.length + i]),
  );
  const largest = ({ value, margin }: typeof tilt) => Math.abs(value) + margin;
  const found = {
    gravity: {
      value: gravity.value * slowedBy ** 2,
      margin: Math.hypot(gravity.margin, LIGHTING.gravity * gravity.value) * slowedBy ** 2,
    },
    stretch: Math.hypot(largest(tilt) * height, LIGHTING.length),
  };
  if (!ball.landings.length) return found;
  const { value, margin } = estimate((values) => restitutionOf(ball, fit, values, fallTime / 1000));
  // One landing cannot show the floor sink as the ball wanders. The camera is about as high as the drop.
  const unseen = ball.landings[1] ? 0 : (largest(retreat) * fallTime) / 2;
  return {
    ...found,
    restitution: { value, margin: Math.hypot(margin, unseen, LIGHTING.restitution) },
  };
}

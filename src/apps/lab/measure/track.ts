/** The findings of a recording of height against time. */
import { extentOf, stepsOf, sum } from '../../../base/series.ts';
import type { Point } from '../../../core/index.ts';
import { leftOut, Refusal, type Note, type Unknown } from '../codes.ts';
import { hopsOf, NUDGE } from '../fit/air-arcs.ts';
import { terminalSpeedOf, type Air } from '../fit/air.ts';
import { between, endOf, type Arcs } from '../fit/arcs.ts';
import { dot, propagate } from '../fit/linear.ts';
import { poolWithKnownErrors } from '../fit/pool.ts';
import { studentT, type Estimate } from '../fit/statistics.ts';
import { fitTrack, MOST_BOUNCES, type TrackFit } from '../fit/track.ts';
import { scaleSpeeds, thinned, USUAL_GRAVITY, type LabResult } from '../result.ts';
import { inTimeOrder } from './order.ts';

interface TrackSamples {
  times: number[];
  heights: number[];
  places: number[];
  /** Empty where the file does not say. */
  timeUnit: string;
  lengthUnit: string;
  /** The size of each of those units, where it is known. */
  seconds?: number;
  metres?: number;
  isAirless?: boolean;
}

const LEAST_SAMPLES = 6;
const MOST_PLOTTED = 500;
/** A bounce known no better than this says nothing about how much they differ. */
const BLURRED = 0.05;

interface Scales {
  seconds?: number;
  metres?: number;
  unknown?: Unknown;
  isAssumed?: boolean;
}

const isEarthly = (gravity: number) => gravity > USUAL_GRAVITY / 2 && gravity < USUAL_GRAVITY * 2;

/** Units that a file does not name are taken as seconds and metres only if g then makes sense. */
function chooseScales(samples: TrackSamples, gravity: number): Scales {
  const { timeUnit, lengthUnit } = samples;
  const stated = { seconds: samples.seconds, metres: samples.metres };
  const seconds = timeUnit ? stated.seconds : 1;
  const metres = lengthUnit ? stated.metres : 1;
  if (!seconds && timeUnit === 's') return { unknown: 'noScale' };
  if (!seconds) return { ...stated, unknown: stated.metres ? 'noRate' : 'noRateOrScale' };
  if (!metres) return { ...stated, unknown: 'noScale' };
  if (timeUnit && lengthUnit) return stated;
  return isEarthly((gravity * metres) / seconds ** 2)
    ? { seconds, metres, isAssumed: true }
    : { ...stated, unknown: 'noUnits' };
}

type Model = Arcs & { air?: Air };

/** Quantities worked out from a fit, and their covariance. */
function derive(fit: TrackFit, work: (model: Model) => number[]) {
  const { impacts, gravity, air, scatter, clump } = fit;
  const values = work(fit);
  const slopeTo = (changed: Partial<Model>, change: number) =>
    work({ ...fit, ...changed }).map((value, k) => (value - values[k]) / change);
  const tick = NUDGE * extentOf(stepsOf(impacts))[0];
  const columns = [
    ...impacts.map((time) =>
      slopeTo({ impacts: impacts.map((each) => (each === time ? time + tick : each)) }, tick),
    ),
    slopeTo({ gravity: gravity * (1 + NUDGE) }, gravity * NUDGE),
    values.map(() => 0),
    ...(air ? [slopeTo({ air: { ...air, drag: air.drag * (1 + NUDGE) } }, air.drag * NUDGE)] : []),
  ];
  const noise =
    Math.sqrt(clump) * Math.max(scatter, 1e-9 * gravity * (impacts[1] - impacts[0]) ** 2);
  const slopes = values.map((_, k) => columns.map((column) => column[k] * noise));
  const errors = propagate(slopes, fit.covariance);
  const estimates = values.map((value, k) => ({
    value,
    margin: studentT(fit.degrees) * Math.sqrt(errors[k][k]),
  }));
  return { values, errors, estimates };
}

const restitutionsOf = (model: Model) =>
  hopsOf(model)
    .map((hop, k, hops) => hop.launch / hops[k - 1]?.landing)
    .slice(1);

function modelCurve(fit: TrackFit): Point[] {
  const { impacts, floor, used } = fit;
  const end = impacts.length > 2 ? endOf(fit) : used[used.length - 1].x;
  const hops = hopsOf(fit);
  return hops.flatMap((hop, k) => {
    const [from, to] = [k ? 0 : hop.rise, Math.min(end, impacts[k + 1]) - impacts[k]];
    const pieces = 2 * Math.ceil(2 + (8 * hop.rise) / hops[0].rise);
    return Array.from({ length: pieces + 1 }, (_, i) => {
      const since = from + ((to - from) * i) / pieces;
      return { x: impacts[k] + since, y: floor + hop.heightAt(since) };
    });
  });
}

function findingsOf(fit: TrackFit, { seconds, metres, unknown }: Scales) {
  const one = (work: (model: Model) => number): Estimate =>
    derive(fit, (model) => [work(model)]).estimates[0];
  // With no scale, the usual gravity stands in for one.
  const lengthOf = ({ gravity }: Model) =>
    metres ?? (USUAL_GRAVITY * (seconds ?? NaN) ** 2) / gravity;
  const speedScale = seconds && lengthOf(fit) / seconds;
  const gravity = unknown
    ? { unknown }
    : one(({ gravity }) => (gravity * (metres ?? 1)) / (seconds ?? 1) ** 2);
  if (fit.impacts.length < 3)
    return {
      restitution: { unknown: 'noBounce' as const },
      gravity,
      ...scaleSpeeds([], speedScale),
    };

  const speeds = hopsOf(fit)
    .slice(0, -1)
    .map(({ landing }) => landing);
  const { values, errors, estimates } = derive(fit, restitutionsOf);
  const { differ, ...restitution } = poolWithKnownErrors(values, [errors], fit.degrees, speeds);
  const sharp = estimates.filter(({ margin }) => margin < BLURRED).map(({ value }) => value);
  const [low, high] = extentOf(sharp.length > 1 ? sharp : values);
  const bounces = estimates.map((each, k) => ({
    restitution: each,
    speed: speeds[k],
    follows: k > 0,
  }));
  return {
    restitution,
    gravity,
    spread: values.length > 1 ? { low, high, isReal: differ } : undefined,
    dropHeight:
      metres || seconds ? one((model) => hopsOf(model)[0].top * lengthOf(model)) : undefined,
    air: fit.airless && {
      isFitted: true,
      floorAlone: restitution.value,
      withAir: dot(restitutionsOf(fit.airless), speeds) / sum(speeds),
      terminalSpeed: seconds
        ? one(
            (model) =>
              (terminalSpeedOf(model.gravity, model.air as Air) * lengthOf(model)) / seconds,
          )
        : undefined,
    },
    ...scaleSpeeds(bounces, speedScale),
  };
}

/** Names every sample that the fit did not use. */
function omissions(samples: Point[], places: number[], fit: TrackFit): Note[] {
  const [from, to] = [fit.used[0].x, fit.used[fit.used.length - 1].x];
  const [before, strays, after]: number[][] = [[], [], []];
  let next = 0;
  samples.forEach(({ x }, i) => {
    if (x === fit.used[next]?.x) next++;
    else (x < from ? before : x > to ? after : strays).push(places[i]);
  });
  return [
    ...leftOut('beforeRelease', before),
    ...leftOut('mistracked', strays),
    ...leftOut(fit.impacts.length - 2 < MOST_BOUNCES ? 'afterBounces' : 'pastLimit', after),
  ];
}

/** Also gives the fit in the samples' own units, for drawing over a video. */
export function measureTrack(given: TrackSamples) {
  const { order, notes: repeats } = inTimeOrder(given.times, given.places);
  if (order.length < LEAST_SAMPLES)
    throw new Refusal({ code: 'tooFew', least: LEAST_SAMPLES, found: order.length });
  // Counting from the first sample keeps the precision of clock times in the billions.
  const origin = given.times[order[0]];
  const samples = order.map((i) => ({ x: given.times[i] - origin, y: given.heights[i] }));
  const fit = fitTrack(samples, given.isAirless);
  if (!fit) throw new Refusal({ code: 'noFall' });

  const { floor, scatter, track, used } = fit;
  const scales = chooseScales(given, fit.gravity);
  const { seconds, metres } = scales;
  const findings = findingsOf(fit, scales);
  const shownOrigin = Math.abs(origin) > 1000 * endOf(fit) ? 0 : origin;
  const showTime = (time: number) => (time + shownOrigin) * (seconds ?? 1);
  const show = ({ x, y }: Point) => ({ x: showTime(x), y: (y - floor) * (metres ?? 1) });
  const [from, to] = [used[0].x, used[used.length - 1].x];
  const spare = [
    ...between(track, from - (to - from) / 2, from),
    ...between(track, to, to + (to - from) / 2).slice(1),
  ];
  const curve = modelCurve(fit);
  const size = curve[0].y - floor;
  const notes: (Note | false)[] = [
    ...repeats,
    ...omissions(
      samples,
      order.map((i) => given.places[i]),
      fit,
    ),
    {
      code: 'fitted',
      samples: used.length,
      scatter: scatter * (metres ? metres * 1000 : 1),
      unit: metres ? 'mm' : given.lengthUnit,
    },
    !!scales.isAssumed && {
      code: 'assumedUnits',
      time: !given.timeUnit,
      length: !given.lengthUnit,
    },
    fit.up < 0 && { code: 'turnedOver' },
    fit.clump > 1 && scatter > 1e-4 * size && { code: 'pattern' },
    !!seconds && !metres && { code: 'assumedGravity' },
    'value' in findings.gravity &&
      !isEarthly(findings.gravity.value) && { code: 'oddGravity', gravity: findings.gravity.value },
  ];
  const { restitution } = findings;
  const gains = 'value' in restitution && restitution.value - restitution.margin > 1.005;
  const result: LabResult = {
    kind: 'track',
    ...findings,
    bounces: findings.bounces.map((each, k) => ({ ...each, time: showTime(fit.impacts[k + 1]) })),
    chart: {
      shape: 'track',
      xUnit: seconds ? 's' : given.timeUnit,
      yUnit: metres ? 'm' : given.lengthUnit,
      data: thinned(used, MOST_PLOTTED).map(show),
      model: curve.map(show),
    },
    unused: thinned(spare, MOST_PLOTTED).map(show),
    residuals: thinned(
      used.map(({ x }, i) => ({ x, y: floor + fit.residuals[i] })),
      MOST_PLOTTED,
    ).map(show),
    notes: notes.filter((note) => !!note),
    doubt: gains ? { code: 'aboveOne' } : undefined,
  };
  return {
    result,
    /** The height of the drop, and how far the samples lie from the model as a share of it. */
    size,
    looseness: scatter / size,
    curve: curve.map(({ x, y }) => ({ x: x + origin, y: fit.up * y })),
  };
}

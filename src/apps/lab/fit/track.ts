/** From height against time to gravity and bounces: find the fall, then add one arc at a time. */
import { extentOf, median, stepsOf, sum } from '../../../base/series.ts';
import type { Air } from './air.ts';
import { fitAir } from './air-arcs.ts';
import { between, endOf, fitArcs, heightAt, indexAt, releaseOf } from './arcs.ts';
import type { Arcs, FittedArcs, Track } from './arcs.ts';
import { findFalls, type Fall } from './falls.ts';
import { dot } from './linear.ts';
import { leastSwing, noiseOf, withoutSpikes } from './noise.ts';
import { clumping } from './statistics.ts';

export const MOST_BOUNCES = 40;
/** Arcs are found on this many samples a fall, and then fitted to all of them. */
const SAMPLES_PER_FALL = 150;

export interface TrackFit extends FittedArcs {
  up: 1 | -1;
  /** The right way up, and without its spikes. */
  track: Track;
  /** The residuals' standard deviation. */
  scatter: number;
  /** How many samples in a row are worth one: over 1 if the residuals show a pattern. */
  clump: number;
  degrees: number;
  /** Only where the track shows it. `airless` is then the fit without it. */
  air?: Air;
  airless?: Arcs;
}

/** Of all the flights that could come next, the one that explains most of the samples. */
function nextImpact(track: Track, arcs: Arcs): number | undefined {
  const start = endOf(arcs);
  const previous = stepsOf(arcs.impacts.slice(-2))[0];
  let best: { end?: number; explained: number } = { explained: 0 };
  for (let ratio = 0.03; ratio < 1.4; ratio *= 1.02) {
    const end = start + ratio * previous;
    const trial = { ...arcs, impacts: [start, end] };
    const explained = sum(
      between(track, start, end).map(
        ({ x, y }) => (y - arcs.floor) ** 2 - (y - heightAt(trial, x)) ** 2,
      ),
    );
    if (explained > best.explained) best = { end, explained };
  }
  return best.end;
}

/** The last arc must stand clear of the noise, and its samples must follow it. */
function endsInFlight({ impacts, floor, used, residuals }: FittedArcs, noise: number): boolean {
  const first = indexAt(used, impacts[impacts.length - 2]);
  const heights = used.slice(first).map(({ y }) => y - floor);
  const misses = residuals.slice(first);
  const signal = dot(heights, heights);
  return (
    heights.length >= 3 &&
    signal > (10 * noise) ** 2 &&
    dot(misses, misses) < 0.1 * signal &&
    // A ball at rest also fits a low arc, if the floor is moved to suit.
    Math.max(...heights) - Math.min(...heights) > 3 * noise
  );
}

/** With no bounce the ball may have stopped dead, so samples on the floor are left out. */
function fitLoneFall(track: Track, { arcs, bottom }: Fall, noise: number) {
  const landed = track.findIndex(({ x, y }) => x >= bottom && y <= arcs.floor + 6 * noise);
  const stillFalling = landed < 0 || landed === track.length - 1;
  const [launch, landing] = arcs.impacts;
  const latest = landing + 0.02 * (landing - launch);
  return fitArcs(track, arcs, stillFalling ? latest : Math.min(latest, track[landed].x));
}

function followBounces(track: Track, fall: Fall, noise: number): FittedArcs | undefined {
  const [launch, landing] = fall.arcs.impacts;
  const inFall = between(track, (launch + landing) / 2, landing).length;
  const stride = Math.ceil(inFall / SAMPLES_PER_FALL);
  const thinned = track.filter((_, i) => i % stride === 0);
  let arcs = fall.arcs;
  while (arcs.impacts.length < MOST_BOUNCES + 2) {
    const end = nextImpact(thinned, arcs);
    if (end === undefined) break;
    const longer = fitArcs(thinned, { ...arcs, impacts: [...arcs.impacts, end] });
    if (!longer || !endsInFlight(longer, noise)) break;
    arcs = longer;
  }
  return arcs === fall.arcs ? undefined : fitArcs(track, arcs);
}

/** Residuals this large, as a share of the drop, mean that it was not a fall at all. */
const WORST_SCATTER = { dropped: 0.06, thrown: 0.005 };

function judge(
  fit: (FittedArcs & { air?: Air }) | undefined,
  track: Track,
  fall: Fall,
): TrackFit | undefined {
  if (!fit) return;
  const { residuals, impacts } = fit;
  const unknowns = impacts.length > 2 ? fit.covariance.length : 3;
  const spare = residuals.length - unknowns;
  const scatter = Math.sqrt(dot(residuals, residuals) / spare);
  if (!(spare > 0 && scatter < WORST_SCATTER[fall.isThrown ? 'thrown' : 'dropped'] * fall.size))
    return;
  const clump = clumping(residuals, 2 * unknowns);
  const degrees = Math.min(spare, Math.max(unknowns, spare / clump));
  return { ...fit, up: fall.up, track, scatter, clump, degrees };
}

/**
 * A sensor gives one reading for everything nearer than it can see, which looks like a ball held
 * still. But the ball leaves that level at speed, so the arcs fit far better without it, and rise above it.
 */
function withoutFlatTop(fit: TrackFit, fall: Fall, noise: number): TrackFit {
  const [, top] = extentOf(fit.track.map(({ y }) => y));
  const track = fit.track.filter(({ y }) => y < top - leastSwing(fit.track, noise));
  if (fit.track.length - track.length < 3 || fit.impacts.length < 3) return fit;
  const freed = judge(fitArcs(track, fit), track, fall);
  if (!freed) return fit;
  const isAbove = heightAt(freed, releaseOf(freed)) > top + 0.02 * fall.size;
  return isAbove && freed.scatter < 0.75 * fit.scatter ? freed : fit;
}

/** A mistracked sample too small to look like a spike still stands out from the fitted arcs. */
function withoutOutliers(fit: TrackFit, fall: Fall): TrackFit {
  const { used, residuals, impacts } = fit;
  const limit = Math.max(9 * median(residuals.map(Math.abs)), 0.02 * fall.size);
  const outliers = new Set(used.filter((_, i) => Math.abs(residuals[i]) > limit));
  if (!outliers.size || outliers.size > used.length / 8 || impacts.length < 3) return fit;
  const track = fit.track.filter((sample) => !outliers.has(sample));
  return judge(fitArcs(track, fit), track, fall) ?? fit;
}

/** Drag must stand this many standard errors above none. */
const AIR_SIGNIFICANCE = 3.2;
/** Drag is looked for on this many samples, and then fitted to all of them. */
const SAMPLES_FOR_AIR = 3000;

/**
 * A tilted camera or a soft floor also leaves a pattern, of which drag could mimic a little. So
 * the air counts only if it leaves no pattern, or takes away most of one.
 */
function withAir(fit: TrackFit, fall: Fall): TrackFit {
  if (fit.impacts.length < 3) return fit;
  const stride = Math.ceil(fit.used.length / SAMPLES_FOR_AIR);
  const sample = fit.used.filter((_, i) => i % stride === 0);
  const [square, linear] = (['square', 'linear'] as const).map((law) =>
    judge(fitAir(sample, fit, law), fit.track, fall),
  );
  // Real air drags as the square of speed, so the other law has to be clearly better.
  const best = linear && (!square || linear.scatter < 0.9 * square.scatter) ? linear : square;
  if (!best?.air) return fit;
  const last = best.covariance.length - 1;
  const error = best.scatter * Math.sqrt(best.clump * best.covariance[last][last]);
  const explains = best.clump === 1 || best.scatter < 0.6 * fit.scatter;
  if (!(best.air.drag > AIR_SIGNIFICANCE * error && explains)) return fit;
  const whole = stride > 1 ? judge(fitAir(fit.used, best, best.air.law), fit.track, fall) : best;
  return whole ? { ...whole, airless: fit } : fit;
}

/** Fits the first drop that bounces, or failing that the first fall. */
export function fitTrack(samples: Track, isAirless = false): TrackFit | undefined {
  const [low, high] = extentOf(samples.map(({ y }) => y));
  // Even a computed track is taken to have a little noise, so that the arcs come to an end.
  const noise = Math.max(noiseOf(samples), 5e-5 * (high - low));
  const clean = withoutSpikes(samples, noise);
  if (!clean.length) return;
  const { dropped, thrown } = findFalls(clean, leastSwing(clean, noise));
  const attempts = [
    [followBounces, [...dropped, ...thrown]],
    [fitLoneFall, dropped],
  ] as const;
  for (const [method, falls] of attempts) {
    for (const fall of falls) {
      const track = fall.up > 0 ? clean : clean.map(({ x, y }) => ({ x, y: -y }));
      const fit = judge(method(track, fall, noise), track, fall);
      if (!fit) continue;
      const plain = withoutOutliers(withoutFlatTop(fit, fall, noise), fall);
      return isAirless ? plain : withAir(plain, fall);
    }
  }
}

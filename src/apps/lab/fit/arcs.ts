/**
 * The model of a track: parabolas that share one gravity and meet on one floor.
 * Between impacts at times a and b, the height is  floor + g (t − a)(b − t) / 2.
 * Nothing in it assumes that one bounce is like the next.
 */
import type { Point } from '../../../core/index.ts';
import { NormalEquations, type NumberGrid } from './linear.ts';

/** Samples in order, with time as x and height as y. */
export type Track = Point[];

export interface Arcs {
  /** The first is when a ball would have left the floor to peak where this one was let go. */
  impacts: number[];
  gravity: number;
  floor: number;
}

export interface FittedArcs extends Arcs {
  /** The samples from the release to the end of the last arc. */
  used: Track;
  residuals: number[];
  /** Of the impacts, then gravity, then the floor and any drag, for noise of variance 1. */
  covariance: NumberGrid;
}

export const releaseOf = ({ impacts }: Arcs): number => (impacts[0] + impacts[1]) / 2;

export const endOf = ({ impacts }: Arcs): number => impacts[impacts.length - 1];

function arcAt({ impacts }: Arcs, time: number): number {
  let arc = 0;
  while (arc < impacts.length - 2 && time > impacts[arc + 1]) arc++;
  return arc;
}

export function heightAt(arcs: Arcs, time: number, arc = arcAt(arcs, time)): number {
  const { impacts, gravity, floor } = arcs;
  return floor + (gravity * (time - impacts[arc]) * (impacts[arc + 1] - time)) / 2;
}

/** The index of the first sample at or after a time. */
export function indexAt(track: Track, time: number): number {
  let [low, high] = [0, track.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (track[middle].x < time) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const between = (track: Track, from: number, to: number): Track =>
  track.slice(indexAt(track, from), indexAt(track, to));

/** One step of Gauss–Newton. A lone arc cannot tell where the floor is, so it leaves it be. */
function improve(track: Track, arcs: Arcs, until: number): FittedArcs {
  const { impacts, gravity, floor } = arcs;
  const count = impacts.length;
  const equations = new NormalEquations(count + 2);
  const used = between(track, releaseOf(arcs), until);
  const floorSlope = count > 2 ? 1 : 0;
  if (!floorSlope) equations.add([count + 1], [1], 0);
  let arc = 0;
  const residuals = used.map(({ x: time, y }) => {
    while (arc < count - 2 && time > impacts[arc + 1]) arc++;
    const [since, left] = [time - impacts[arc], impacts[arc + 1] - time];
    const residual = y - heightAt(arcs, time, arc);
    const unknowns = [arc, arc + 1, count, count + 1];
    const slopes = [(-gravity * left) / 2, (gravity * since) / 2, (since * left) / 2, floorSlope];
    equations.add(unknowns, slopes, residual);
    return residual;
  });
  const { step, covariance } = equations.solve();
  return {
    impacts: impacts.map((time, k) => time + step[k]),
    gravity: gravity + step[count],
    floor: floor + step[count + 1],
    used,
    residuals,
    covariance,
  };
}

export const isPinnedDown = ({ impacts, gravity, covariance }: FittedArcs): boolean =>
  gravity > 0 &&
  impacts.every((time, k) => !k || time > impacts[k - 1]) &&
  covariance.every((row, k) => row[k] > 0);

export const MOST_STEPS = 12;

/** Least squares from a nearby start. Gives nothing if the samples do not pin the arcs down. */
export function fitArcs(track: Track, start: Arcs, until?: number): FittedArcs | undefined {
  let arcs = start;
  for (let step = 1; ; step++) {
    const next = improve(track, arcs, until ?? endOf(arcs));
    const { impacts } = next;
    if (!isPinnedDown(next)) return;
    const moved = Math.max(...impacts.map((time, k) => Math.abs(time - arcs.impacts[k])));
    if (moved < 1e-8 * (impacts[1] - impacts[0]) || step === MOST_STEPS) return next;
    arcs = next;
  }
}

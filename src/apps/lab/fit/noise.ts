import { median } from '../../../base/series.ts';
import type { Track } from './arcs.ts';

const MOST_PROBES = 4000;

/** The noise's standard deviation, from third differences, in which a parabola leaves no trace. */
export function noiseOf(track: Track): number {
  const sizes = [];
  const stride = Math.ceil(track.length / MOST_PROBES);
  for (let i = 0; i + 4 <= track.length; i += stride) {
    const four = track.slice(i, i + 4);
    const weights = four.map((a) => four.reduce((w, b) => (a === b ? w : w / (a.x - b.x)), 1));
    const difference = four.reduce((total, { y }, k) => total + (y - four[0].y) * weights[k], 0);
    sizes.push(Math.abs(difference) / Math.hypot(...weights));
  }
  // Half of a normal distribution lies within 0.6745 standard deviations.
  return median(sizes) / 0.6745;
}

/** A rise or fall that noise alone would not make, in a track of this length. */
export const leastSwing = (track: Track, noise: number): number =>
  2 * Math.sqrt(2 * Math.log(track.length)) * noise;

const LONGEST_SPIKE = 4;

/** Leaves out short runs of samples that leap away and back, as when a tracker loses the ball. */
export function withoutSpikes(track: Track, noise: number): Track {
  const least = leastSwing(track, noise);
  const last = track.length - 1;
  const step = (i: number) => (i < 0 || i >= last ? 0 : Math.abs(track[i + 1].y - track[i].y));

  /** An end of the track has no way back, so its one leap must be larger. */
  function isSpike(from: number, to: number): boolean {
    if (from === 0)
      return step(to) > least + 4 * Math.max(step(to + 1), step(to + 2), step(to + 3));
    if (to === last)
      return step(from - 1) > least + 4 * Math.max(step(from - 2), step(from - 3), step(from - 4));
    const usual = Math.max(step(from - 2), step(to + 1));
    const leap = Math.min(step(from - 1), step(to));
    return (
      leap > least + 2 * usual &&
      Math.abs(track[to + 1].y - track[from - 1].y) < leap + least + (to - from) * usual
    );
  }

  const kept: Track = [];
  for (let from = 0; from <= last; from++) {
    const longest = from ? LONGEST_SPIKE : 2;
    let to = from;
    while (to < from + longest && to <= last && !isSpike(from, to)) to++;
    if (to < from + longest && to <= last) from = to;
    else kept.push(track[from]);
  }
  return kept;
}

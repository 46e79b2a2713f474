import type { BallState, Impact } from '../../core/index.ts';
import type { Timeline } from './timeline.ts';

interface TrailOptions {
  /** The name of the simulation, if `start` returns several. */
  part?: string;
  id?: number;
  /** How far back it goes. */
  seconds?: number;
  /** Seconds between points, for a strobe. */
  every?: number;
  /** Includes what the ball is yet to do, where that is known. */
  future?: boolean;
  /** Starts from the reader's last throw. */
  sinceThrow?: boolean;
}

/** What `draw` may know of the run up to the moment shown. */
export interface Past {
  time: number;
  /** When the reader last carried, threw or pointed, or 0. */
  thrownAt: number;
  trail(options?: TrailOptions): (BallState & { time: number })[];
  impacts(part?: string): Impact[];
  impactCount(part?: string): number;
}

export function pastOf(timeline: Timeline): Past {
  const { time, interval, recording, impactCounts, lastInput } = timeline;
  return {
    time,
    thrownAt: lastInput ?? 0,
    trail({ part = '', id = 0, seconds = Infinity, every = interval, future, sinceThrow } = {}) {
      const stride = Math.max(1, Math.round(every / interval));
      const trail = [];
      for (const sample of recording.samples) {
        if (sample.time > time + 1e-9 && !future) break;
        if (sample.time < time - seconds || Math.round(sample.time / interval) % stride) continue;
        if (sinceThrow && sample.time <= (lastInput ?? -1)) continue;
        const ball = sample.balls[part][id];
        if (ball) trail.push({ ...ball, time: sample.time });
      }
      return trail;
    },
    impacts: (part = '') =>
      (recording.impacts[part] ?? []).filter((impact) => impact.time <= time + 1e-9),
    impactCount: (part = '') => impactCounts[part] ?? 0,
  };
}

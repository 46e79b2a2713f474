import { clamp } from '../../base/number.ts';
import type { Run } from '../../notebook/playback/run.ts';

/** Seconds of the run between looks at the clock. */
const SLICE = 1 / 480;
/** Milliseconds that any frame may take to advance, which leaves it time to be painted. */
const ALWAYS_ALLOWED = 7;
/** A frame may also take this many times what frames have lately taken, so a slow device keeps its speed. */
const GROWTH = 1.5;
/** However heavy the scene, the controls must go on answering. */
const MOST_ALLOWED = 100;
const FRAMES_REMEMBERED = 20;

/**
 * Spreads a burst of work, such as a crowd's landing, over more frames: a moment of slow motion, not
 * a stutter. While a frame has time to spare, `chore` is called until it returns false.
 */
export function burstSpreader(chore?: () => boolean): (run: Run, time: number) => number {
  let usualMs = 0;
  /** Advances towards `time`, and returns how far it got. */
  return (run, time) => {
    const { timeline } = run;
    const start = performance.now();
    const deadline = start + clamp(GROWTH * usualMs, ALWAYS_ALLOWED, MOST_ALLOWED);
    do run.seek(Math.min(time, timeline.time + SLICE));
    while (timeline.time < time && performance.now() < deadline);
    usualMs += (performance.now() - start - usualMs) / FRAMES_REMEMBERED;
    while (performance.now() < start + ALWAYS_ALLOWED && chore?.());
    return timeline.time;
  };
}

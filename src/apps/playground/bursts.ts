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
/** Seconds of the run. So much of what a burst has cost is made up afterwards, and any more is let go. */
const MOST_OWED = 0.15;
/** It is made up by playing this share faster, which is too little to see. */
const HURRY = 0.1;

/**
 * Spreads a burst of work, such as a crowd's landing, over more frames: a moment of slow motion, not
 * a stutter. While a frame has time to spare, `chore` is called until it returns false.
 */
export function burstSpreader(chore?: () => boolean): (run: Run, time: number) => number {
  let usualMs = 0;
  let owed = 0;
  let reached = 0;
  /** Advances towards `time`, and returns how far it got. */
  return (run, time) => {
    const { timeline } = run;
    // The reader has gone to another moment.
    if (timeline.time !== reached) owed = 0;
    const target = time + clamp(HURRY * (time - timeline.time), 0, owed);
    const start = performance.now();
    const deadline = start + clamp(GROWTH * usualMs, ALWAYS_ALLOWED, MOST_ALLOWED);
    do run.seek(Math.min(target, timeline.time + SLICE));
    while (timeline.time < target && performance.now() < deadline);
    usualMs += (performance.now() - start - usualMs) / FRAMES_REMEMBERED;
    reached = timeline.time;
    owed = clamp(owed + time - reached, 0, MOST_OWED);
    while (performance.now() < start + ALWAYS_ALLOWED && chore?.());
    return reached;
  };
}

/** The moments at which a logged level, of sound or of shaking, jumps. */
import { extentOf, median } from '../../../base/series.ts';

/** A jump is to this many times the level just before it. */
const JUMP = 2.5;
/** The level just before is the highest over this share of the log, or three rows. */
const MEMORY = 0.006;

/** The index of the first sample of each jump. A smooth curve has none. */
export function findJumps(levels: number[]): number[] {
  const quiet = median(levels);
  const sizes = levels.map((level) => Math.abs(level - quiet));
  const least = Math.max(8 * median(sizes), extentOf(sizes)[1] / 25);
  const memory = Math.max(3, Math.round(MEMORY * sizes.length));
  const jumps: number[] = [];
  // A tap takes a while to reach its loudest, so the level before is taken from a little earlier.
  const lag = Math.floor(memory / 6);
  let [held, heldAt] = [0, 0];
  for (let i = 1; i < sizes.length; i++) {
    const earlier = sizes[i - 1 - lag] ?? 0;
    const fading = held * Math.exp((heldAt - i) / (2 * memory));
    if (earlier > fading) [held, heldAt] = [earlier, i];
    const isFresh = i - (jumps.at(-1) ?? -Infinity) > memory;
    if (isFresh && sizes[i] > Math.max(least, JUMP * Math.max(earlier, fading))) jumps.push(i);
  }
  return jumps;
}

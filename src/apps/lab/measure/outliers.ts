/** Bounces that do not belong with the rest of a list, and signs that the list was misread. */
import { extentOf, median, sum } from '../../../base/series.ts';
import { leftOut, type Note, type Problem } from '../codes.ts';
import { dot } from '../fit/linear.ts';
import { groupBy } from '../group.ts';
import type { ListedBounce } from './drops.ts';

const LEAST_TO_JUDGE = 5;
/** No bounce is an outlier if its e is this near the others'. */
const NEAR = 0.08;
/** Bounces of one ball on one floor rarely have a larger standard deviation. */
const UNEVEN = { rows: 0.06, columns: 0.075 };

const WIDEST_RANGE = 0.28;

/** How far the last digit of its readings could move a bounce's e. */
const blurOf = ({ slopes }: ListedBounce, tick: number) => tick * sum(slopes.map(Math.abs));

/** Leaves out a slip of the pen, or the step over a peak that was missed. */
export function withoutOutliers(drops: ListedBounce[][], tick: number, isRow: boolean) {
  const all = drops.flat();
  const usual = median(all.map(({ e }) => e));
  const missOf = (bounce: ListedBounce) => Math.abs(bounce.e - usual) - blurOf(bounce, tick);
  const limit = Math.max(NEAR, 6 * median(all.map(({ e }) => Math.abs(e - usual))));
  const far = all.filter((bounce) => missOf(bounce) > limit);
  const isDouble = ({ e }: ListedBounce) => !isRow && Math.abs(e - usual ** 2) < 0.03;
  const areFew = all.length >= LEAST_TO_JUDGE && far.length <= all.length / LEAST_TO_JUDGE;
  const out = new Set(
    areFew || (all.length > 2 && far.length === 1 && isDouble(far[0])) ? far : [],
  );
  const notes: Note[] = [
    ...[...out].filter(isDouble).map(({ place }) => ({ code: 'missedPeak' as const, place })),
    ...leftOut(
      'outlier',
      [...out].filter((bounce) => !isDouble(bounce)).map(({ place }) => place),
    ),
  ];
  const kept = drops.map((drop) => drop.filter((bounce) => !out.has(bounce)));
  return { drops: kept.filter((drop) => drop.length), notes };
}

/** Whether columns or trials that were taken together are too unlike to be one ball on one floor. */
function areMixed(bounces: ListedBounce[]): boolean {
  const groups = [...groupBy(bounces, ({ source }) => source).values()].map((group) =>
    group.map(({ e }) => e),
  );
  const misses = groups.flatMap((group) => {
    const centre = median(group);
    return group.map((e) => Math.abs(e - centre));
  });
  const [low, high] = extentOf(groups.map(median));
  const within = sum(misses) / Math.max(1, bounces.length - groups.length);
  return high - low > Math.max(bounces.length > groups.length ? 0.05 : 0.06, 3.5 * within);
}

export function doubtAbout(
  bounces: ListedBounce[],
  e: number,
  { tick, power, isRow }: { tick: number; power: number; isRow: boolean },
): Problem | undefined {
  const gaining = bounces.find(
    (bounce) => bounce.e - (isRow ? 1 : 3) * blurOf(bounce, tick) > 1.01,
  );
  // A time in the air is often read by hand, roughly enough for one to pass the last.
  if (e > 1.005 || (gaining && power < 1)) return { code: 'aboveOne', place: gaining?.place };
  if (areMixed(bounces)) return { code: 'mixed' };
  const weights = bounces.map(({ before }) => before ** (2 * power));
  const misses = bounces.map(
    (bounce) => Math.max(0, Math.abs(bounce.e - e) - blurOf(bounce, tick) / 4) ** 2,
  );
  const deviation = Math.sqrt(dot(weights, misses) / sum(weights));
  const sharp = bounces.filter((bounce) => blurOf(bounce, tick) < NEAR / 2);
  const [low, high] = extentOf((sharp.length > 1 ? sharp : bounces).map((bounce) => bounce.e));
  // An error in a height is halved in e, and one in a time or a speed is not.
  const limit = UNEVEN[isRow ? 'rows' : 'columns'] / (power < 1 ? 1 : 0.75);
  if (deviation > limit || (!isRow && sharp.length > 1 && high - low > WIDEST_RANGE))
    return { code: 'uneven', low, high };
}

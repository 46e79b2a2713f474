import { formatCount, formatNumber } from '#/base/show-number.ts';
import { pastOf } from '#/notebook/playback/past.ts';
import type { Timeline } from '#/notebook/playback/timeline.ts';

const LISTED = 5;
const BLANK = ['', '', '', '', ''];

interface BounceRow {
  cells: string[];
  /** It has not happened yet, so it is not in the total. */
  toCome?: boolean;
}

const figures = (...values: number[]) => values.map((value) => formatNumber(value, 2));
const surface = (other: unknown) => (other === 'floor' || other === 'ceiling' ? other : 'wall');

/**
 * The first impacts since a lone world's ball was last let go, then all the
 * others together, then the total. Blank rows keep the table's height fixed.
 */
export function bounceRows(timeline: Timeline): BounceRow[] {
  const past = pastOf(timeline);
  const listed = (timeline.recording.impacts[''] ?? [])
    .filter(({ time }) => time >= past.thrownAt)
    .slice(0, LISTED);
  const happened = past.impacts().filter((impact) => listed.includes(impact));
  const total = timeline.parts[''].energy?.().heat ?? 0;
  const unlisted = happened.reduce((left, { heat }) => left - heat, total);
  const others = past.impactCount() - happened.length;
  return [
    ...Array.from({ length: LISTED }, (_, i) => {
      if (i >= listed.length) return { cells: BLANK };
      const { other, time, speed, rebound, heat } = listed[i];
      const cells = [surface(other), ...figures(time, speed, rebound, heat)];
      return { cells, toCome: i >= happened.length };
    }),
    { cells: others ? [`${formatCount(others)} more`, '', '', '', ...figures(unlisted)] : BLANK },
    { cells: ['so far, Q', '', '', '', ...figures(total)] },
  ];
}

/** The findings of what Listen heard or Watch saw. */
import type { Captured, CaptureFit } from '../capture.ts';
import type { Estimate } from '../fit/statistics.ts';
import type { LabResult } from '../result.ts';
import { measureLists } from './lists.ts';
import { measureTrack } from './track.ts';

/** Taps are numbered from 1. */
function straysOf({ notes }: LabResult, times: number[]): number[] {
  return notes.flatMap((note) =>
    note.code === 'leftOut' && note.why === 'stray'
      ? note.spans.flatMap(([from, to]) => times.slice(from - 1, to))
      : [],
  );
}

/**
 * The fit cannot see how well perspective was taken out. These margins are for that, with the part
 * that grows as the ball's distance changes. They come from generated drops.
 */
function withLensMargins(result: LabResult, depthChange: number): LabResult {
  const { restitution, gravity, dropHeight, spread } = result;
  const widened = ({ value, margin = 0 }: Estimate, share: number) => ({
    value,
    margin: Math.hypot(margin, value * share),
  });
  const [ofRatio, ofLength] = [0.002 + 0.012 * depthChange, 0.01 + 0.05 * depthChange];
  return {
    ...result,
    restitution:
      'value' in restitution ? { ...restitution, ...widened(restitution, ofRatio) } : restitution,
    gravity: 'value' in gravity ? widened(gravity, ofLength) : gravity,
    spread: spread && {
      ...spread,
      isReal: spread.isReal && spread.high - spread.low > 4 * ofRatio,
    },
    dropHeight: dropHeight && widened(dropHeight, ofLength),
  };
}

export function measureCaptured(captured: Captured): { result: LabResult; fit: CaptureFit } {
  if (captured.kind === 'track') {
    const {
      points,
      frames,
      pixelsPerMetre,
      firstLanding = -Infinity,
      depthChange,
      isAirless,
    } = captured;
    const { result, curve } = measureTrack({
      times: points.map(({ x }) => x),
      heights: points.map(({ y }) => y),
      places: frames ?? points.map((_, i) => i + 1),
      isAirless,
      timeUnit: 's',
      lengthUnit: 'px',
      // A clip may be slow motion, so its times are trusted only once a scale has checked them against g.
      seconds: pixelsPerMetre && 1,
      metres: pixelsPerMetre && 1 / pixelsPerMetre,
    });
    const dropHeight = curve[0].x < firstLanding ? result.dropHeight : undefined;
    const found = { ...result, dropHeight };
    return {
      result: depthChange ? withLensMargins(found, depthChange) : found,
      fit: { curve, leftOut: [] },
    };
  }
  const { times, inferred = [] } = captured;
  const values = times.map((time, i) => (inferred.includes(i) ? NaN : time));
  const lists = [{ values, places: times.map((_, i) => i + 1), source: '' }];
  const result = measureLists({ kind: 'impacts', lists, isRow: false, unit: 's', scale: 1 });
  return { result, fit: { curve: [], leftOut: straysOf(result, times) } };
}

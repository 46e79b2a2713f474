/** The findings of what Listen heard or Watch saw. */
import type { Captured, CaptureFit, OpenFit } from '../capture.ts';
import type { Estimate } from '../fit/statistics.ts';
import { known, type LabResult } from '../result.ts';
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

/** g comes from every flight, and most are nearer than the drop to a ruler that stands on the floor. */
const LOWER_FLIGHTS = 0.6;

/** How far from `value` the truth may be, by another estimate of it. */
const reachOf = (other: Required<Estimate>, value: number) =>
  Math.abs(other.value - value) + other.margin;

/** The residuals cannot show a tilt, a wandering or an air that the arcs have bent to suit. */
function withOpenMargins(result: LabResult, open: OpenFit, pixelsPerMetre = NaN): LabResult {
  const { spread, dropHeight, bounces } = result;
  const [e, g] = [known(result.restitution), known(result.gravity)];
  const widened = ({ value, margin = 0 }: Estimate, reach: number) => ({
    value,
    margin: Math.max(margin, reach),
  });
  const ofRatio = e && open.restitution ? reachOf(open.restitution, e.value) : 0;
  const ofGravity = g ? reachOf(open.gravity, g.value * pixelsPerMetre) / pixelsPerMetre : 0;
  return {
    ...result,
    restitution: e ? widened(e, ofRatio) : result.restitution,
    gravity: g
      ? widened(g, Math.hypot(ofGravity, g.value * open.stretch * LOWER_FLIGHTS))
      : result.gravity,
    dropHeight:
      dropHeight &&
      widened(dropHeight, Math.hypot(dropHeight.margin ?? 0, dropHeight.value * open.stretch)),
    spread: spread && {
      ...spread,
      isReal: spread.isReal && spread.high - spread.low > 2 * ofRatio,
    },
    bounces: bounces.map((each) => ({ ...each, restitution: widened(each.restitution, ofRatio) })),
  };
}

export function measureCaptured(captured: Captured): { result: LabResult; fit: CaptureFit } {
  if (captured.kind === 'track') {
    const {
      points,
      frames,
      pixelsPerMetre,
      firstLanding = -Infinity,
      openFit,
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
      result: openFit ? withOpenMargins(found, openFit, pixelsPerMetre) : found,
      fit: { curve, leftOut: [] },
    };
  }
  const { times, inferred = [] } = captured;
  const values = times.map((time, i) => (inferred.includes(i) ? NaN : time));
  const lists = [{ values, places: times.map((_, i) => i + 1), source: '' }];
  const result = measureLists({ kind: 'impacts', lists, isRow: false, unit: 's', scale: 1 });
  return { result, fit: { curve: [], leftOut: straysOf(result, times) } };
}

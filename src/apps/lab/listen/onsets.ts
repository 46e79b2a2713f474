/** Finds every sudden sound, whatever made it. */
import { sum } from '../../../base/series.ts';
import { BANDS, RATE, type Meter } from './meter.ts';

export interface Onset {
  time: number;
  /** The power that it added, in decibels below full scale. */
  level: number;
  /** Its strength in each band, scaled so that the squares sum to 1. One ball's taps have one timbre. */
  timbre: number[];
}

const readings = (seconds: number) => Math.round(seconds * RATE);

const WINDOWS = BANDS.map(({ seconds }) => readings(seconds));
/** A sound must beat each of this many windows before it, so a wobble in an echo is not one. */
const WINDOWS_BEFORE = 3;
/** Left between the windows before and after, since no sound starts in no time at all. */
const ATTACK = readings(0.001);
/** Rises closer together than this are one sound. */
const APART = readings(0.014);
const LOOK_AHEAD = 2 * APART + 2 * WINDOWS[0];
/** About the rounding of 16-bit sound. */
const SILENCE = 1e-10;

function powerBefore(meter: Meter, band: number, at: number): number {
  const window = WINDOWS[band];
  let most = SILENCE;
  for (let k = 0, to = at - ATTACK; k < WINDOWS_BEFORE; k++, to -= window)
    most = Math.max(most, meter.power(band, to - window, to));
  return most;
}

/** Over 1 where a sound starts. */
function riseIn(meter: Meter, band: number, at: number): number {
  const after = meter.power(band, at, at + WINDOWS[band]);
  return after / powerBefore(meter, band, at) / BANDS[band].rise;
}

const addedPower = (meter: Meter, band: number, at: number, window = WINDOWS[band]) =>
  Math.max(0, meter.power(band, at, at + window) - powerBefore(meter, band, at));

/** The reading at which a band's power first gets a fair part of the way to its peak. */
function startIn(meter: Meter, band: number, at: number): number {
  const before = powerBefore(meter, band, at);
  const from = at - ATTACK;
  const powers = Array.from({ length: WINDOWS[band] + 2 * ATTACK }, (_, k) =>
    meter.power(band, from + k, from + k + 1),
  );
  const peak = Math.max(...powers);
  const threshold = Math.min(peak, Math.max(0.15 * peak, 5 * before));
  return from + powers.findIndex((power) => power >= threshold);
}

/** The sharpest rise among some readings, and the sound that made it. */
function sharpest(meter: Meter, from: number, to: number): Onset {
  const peaks = BANDS.map((_, band) => {
    let peak = { band, at: from, rise: 0, added: -1 };
    for (let at = from; at < to; at++) {
      // Out of silence even a coder's faint pre-echo is a huge rise, so size counts as well.
      const rise = riseIn(meter, band, at);
      const added = addedPower(meter, band, at) * Math.min(rise, 4);
      if (added > peak.added) peak = { band, at, rise, added };
    }
    return peak;
  });
  // The higher the band, the finer its timing.
  const loudest = Math.max(...peaks.map(({ added }) => added));
  const { band, at } =
    peaks.findLast(({ rise, added }) => rise > 2 && added > loudest / 300) ??
    peaks.reduce((best, peak) => (peak.rise > best.rise ? peak : best));
  const start = Math.max(0, startIn(meter, band, at));
  const added = BANDS.map((_, each) => addedPower(meter, each, start, readings(0.006)));
  const power = sum(added) + SILENCE;
  const timbre = added.map((part) => Math.sqrt(part / power));
  return { time: start / RATE, level: 10 * Math.log10(power), timbre };
}

/** The likeliest start of a sound near a time, however faint. */
export function onsetNear(meter: Meter, time: number, reach: number): Onset | undefined {
  const from = Math.max(1, readings(time - reach));
  const to = Math.min(meter.length - LOOK_AHEAD, readings(time + reach));
  let best = { at: 0, rise: 0 };
  for (let at = from; at < to; at++)
    for (let band = 0; band < BANDS.length; band++) {
      const rise = riseIn(meter, band, at);
      if (rise > best.rise) best = { at, rise };
    }
  return best.at ? sharpest(meter, best.at, best.at + ATTACK) : undefined;
}

/** Returns a function that gives the onsets so far, looking only at what the meter has added. */
export function followOnsets(meter: Meter): () => Onset[] {
  const onsets: Onset[] = [];
  let at = 0;
  const rises = (_: unknown, band: number) => riseIn(meter, band, at) > 1;
  return () => {
    for (; at < meter.length - LOOK_AHEAD; at++) {
      if (!BANDS.some(rises)) continue;
      const onset = sharpest(meter, at, at + APART + ATTACK);
      const last = onsets.at(-1);
      if (!last || readings(onset.time - last.time) > APART) onsets.push(onset);
      else if (onset.level > last.level + 3) onsets[onsets.length - 1] = onset;
      at = Math.max(at, readings(onset.time)) + 4 * ATTACK;
    }
    return onsets;
  };
}

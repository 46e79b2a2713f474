/** What each sound is taken for, and how sure that is. */
import type { Captured } from '../capture.ts';
import type { Onset } from './onsets.ts';
import {
  due,
  findSeries,
  unlikeness,
  LONGEST_ECHO,
  SAME_DELAY,
  missedTimes,
  overallRatio,
  type Series,
  type Tap,
} from './series.ts';

export interface SoundMark {
  time: number;
  /** A `missed` tap was not heard, but the others leave a gap for it. */
  kind: 'tap' | 'missed' | 'echo' | 'stray';
  /** Whether it is taken as a landing. The reader has the last word. */
  counted: boolean;
}

export interface HeardDrop {
  marks: SoundMark[];
  /** Why the reader should look before there is a result. */
  doubt?: 'few-taps' | 'irregular' | 'two-readings';
  /** When the ball should next land. */
  nextDue: number;
}

/** Chance alone seldom scores this, in a recording of a few sounds. */
const CONVINCING = 3;
/** Seconds before or after a drop, past which a sound has nothing to do with it. */
const FAR = 2;
/** Sounds this many decibels under the tap before them would only clutter the picture. */
const TOO_FAINT = 22;
/** Seconds after a tap in which a faint sound is part of it. */
const RINGING = 0.025;
/** Decibels by which a tap may stray from the fading of those around it. */
const AS_LOUD = 3;
const MOST_DROPS = 20;

const lastOf = <T>(list: T[]) => list[list.length - 1];
const without = (onsets: Onset[], taps: Tap[]) =>
  onsets.filter(({ time }) => !taps.some((tap) => tap.time === time));
const overlap = (a: Series, b: Series) =>
  a.taps[0].time <= lastOf(b.taps).time + LONGEST_ECHO &&
  b.taps[0].time <= lastOf(a.taps).time + LONGEST_ECHO;

/** An echo is fainter than its tap, and follows other taps after the same delay. */
function isEcho(onset: Onset, taps: Tap[], others: Onset[]): boolean {
  return taps.some((tap) => {
    const delay = onset.time - tap.time;
    if (delay <= 0 || delay > LONGEST_ECHO || onset.level > tap.level) return false;
    const follows = (another: Tap) =>
      another !== tap &&
      others.some(({ time }) => Math.abs(time - another.time - delay) < SAME_DELAY);
    return delay < 0.06 || taps.filter(follows).length >= Math.min(2, taps.length - 2);
  });
}

/** A series may step over a tap that the room has coloured. One on time and as loud as it should be counts. */
function withGapsFilled(taps: Tap[], onsets: Onset[]): Tap[] {
  const found = missedTimes(taps).flatMap((time, k, missed) => {
    const next = taps.findIndex((tap) => tap.time > time);
    const [before, after] = [taps[next - 1], taps[next]];
    const sound = onsets.find(
      (onset) =>
        Math.abs(onset.time - time) < SAME_DELAY &&
        onset.level < before.level + AS_LOUD &&
        onset.level > after.level - AS_LOUD,
    );
    const place = missed.slice(0, k + 1).filter((each) => each > before.time).length;
    return sound ? { ...sound, landing: before.landing + place } : [];
  });
  return [...taps, ...found].sort((a, b) => a.time - b.time);
}

function marksOf(series: Series, onsets: Onset[]): SoundMark[] {
  const taps = withGapsFilled(series.taps, onsets);
  const others = without(onsets, taps);
  const [first, last] = [taps[0], lastOf(taps)];
  const { flight } = due(taps, 1, 1);
  // Once its taps run together, the ball rattles to rest, and that is no stray knock.
  const atRest = last.time + flight / (1 - overallRatio(taps)) + 0.1;
  const isRattle = (time: number) => flight < 0.08 && time > last.time && time < atRest;
  function worthShowing({ time, level }: Onset) {
    if (time < first.time - FAR || time > atRest + FAR || isRattle(time)) return false;
    const before = time < last.time ? taps.findLast((tap) => tap.time < time) : undefined;
    if (taps.some((tap) => time > tap.time && time < tap.time + RINGING)) return false;
    return level > (before ?? first).level - TOO_FAINT;
  }
  const marks: SoundMark[] = [
    ...taps.map(({ time }) => ({ time, kind: 'tap' as const, counted: true })),
    ...missedTimes(taps).map((time) => ({ time, kind: 'missed' as const, counted: true })),
    ...others.filter(worthShowing).map((onset) => ({
      time: onset.time,
      kind: isEcho(onset, taps, others) ? ('echo' as const) : ('stray' as const),
      counted: false,
    })),
  ];
  return marks.sort((a, b) => a.time - b.time);
}

function doubtOf(series: Series, all: Series[], onsets: Onset[]): HeardDrop['doubt'] {
  const { taps, score } = series;
  const faintest = Math.min(...taps.map(({ level }) => level));
  const others = without(onsets, taps);
  const rivals = others.filter(
    (onset) => onset.level > faintest && !isEcho(onset, taps, others),
  ).length;
  // Any three knocks fit some ball, unless they fade as a dead one does and nothing else is heard.
  if (taps.length === 3) {
    const fades = taps[0].level > taps[1].level && taps[1].level > taps[2].level;
    const ratio = overallRatio(taps);
    const isDeadBall = fades && score === 0 && !rivals && ratio > 0.3 && ratio < 0.55;
    return isDeadBall ? undefined : 'few-taps';
  }
  // Every second tap of a livelier ball also makes a short series, with the others left between.
  const isSkippedTap = (onset: Onset) =>
    onset.time > taps[0].time &&
    onset.time < taps[1].time &&
    onset.level > taps[1].level &&
    unlikeness(onset, taps[0]) < 0.05;
  if (taps.length < 6 && overallRatio(taps) < 0.5 && others.some(isSkippedTap))
    return 'two-readings';
  // The more sounds there are to choose from, the better a series they make by chance.
  if (score < CONVINCING + 2.5 * Math.log(1 + rivals)) return 'irregular';
  const [first, second] = taps;
  const mayBeEarlierTap = (onset: Onset) =>
    onset.time < first.time &&
    onset.time > first.time - 10 * (second.time - first.time) &&
    onset.level > first.level + 3 &&
    unlikeness(onset, first) < 0.05;
  if (others.filter(mayBeEarlierTap).length > 1) return 'irregular';
  const disagrees = (other: Series) =>
    other.score > score - 2 &&
    overlap(series, other) &&
    Math.abs(overallRatio(other.taps) - overallRatio(taps)) > 0.04;
  return all.some(disagrees) ? 'two-readings' : undefined;
}

/** The clear drops in a recording, in order, or failing that its likeliest one. */
export function findDrops(onsets: Onset[]): HeardDrop[] {
  const all = findSeries(onsets);
  const apart: Series[] = [];
  for (const series of all)
    if (apart.length < MOST_DROPS && !apart.some((other) => overlap(series, other)))
      apart.push(series);
  const judged = apart.map((series) => ({ series, doubt: doubtOf(series, all, onsets) }));
  const isClear = ({ series, doubt }: (typeof judged)[0]) =>
    !doubt && series.taps[0].level > apart[0].taps[0].level - 12;
  const clear = judged.filter(isClear);
  return (clear.length ? clear : judged.slice(0, 1))
    .sort((a, b) => a.series.taps[0].time - b.series.taps[0].time)
    .map(({ series, doubt }) => ({
      marks: marksOf(series, onsets),
      doubt,
      nextDue: due(series.taps, 1, 1).time,
    }));
}

/** Counts a mark or leaves it out. A sound that is counted takes the place of a tap missed beside it. */
export function toggled(marks: SoundMark[], mark: SoundMark): SoundMark[] {
  const changed = { ...mark, counted: !mark.counted };
  const heard = marks.filter(({ counted, kind }) => counted && kind !== 'missed');
  const gapOf = (time: number) => heard.filter((each) => each.time < time).length;
  const [replaced] = marks
    .filter(
      ({ kind, counted, time }) => kind === 'missed' && counted && gapOf(time) === gapOf(mark.time),
    )
    .sort((a, b) => Math.abs(a.time - mark.time) - Math.abs(b.time - mark.time));
  return [...marks.filter((each) => each !== mark), changed]
    .map((each) =>
      changed.counted && mark.kind !== 'missed' && each === replaced
        ? { ...each, counted: false }
        : each,
    )
    .sort((a, b) => a.time - b.time);
}

/** Where there is no drop, the louder sounds, for the reader to choose from. */
export function loudSounds(onsets: Onset[]): SoundMark[] {
  const byLevel = [...onsets].sort((a, b) => b.level - a.level).slice(0, 30);
  return byLevel
    .filter(({ level }) => level > byLevel[0].level - TOO_FAINT)
    .sort((a, b) => a.time - b.time)
    .map(({ time }) => ({ time, kind: 'stray', counted: false }));
}

export function impactsOf(marks: SoundMark[]): Captured & { kind: 'impacts' } {
  const counted = marks.filter((mark) => mark.counted);
  return {
    kind: 'impacts',
    times: counted.map(({ time }) => time),
    inferred: counted.flatMap(({ kind }, index) => (kind === 'missed' ? index : [])),
  };
}

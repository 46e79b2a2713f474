/** What the judge concludes: codes and values, which `words/` puts into sentences. */

/** Where an exercise's probe tests the same thing, the name is the probe's. */
export const CHECKS = [
  'nan',
  'wrong-fall',
  'sinks',
  'gains-height',
  'loses-height',
  'never-rests',
  'slides',
  'sticks-in-wall',
  'tunnels',
  'stick-together',
  'ignores-slope',
  'catches-on-seams',
  'carried-by-paddle',
  'floaty',
  'drag-by-axis',
  'drag-reverses',
  'blows-up',
  'frame-rate',
  'hidden-tab',
  'wraps',
  'chase-nan',
  'overshoots',
  'stops-short',
  'turns-long-way',
  'wrong-heading',
  'upside-down',
  'chase-frame-rate',
] as const;

export type Check = (typeof CHECKS)[number];
export type Surface = 'floor' | 'ceiling' | 'left' | 'right';

/** Lengths are in the reader's units, times in seconds and angles in degrees. */
interface EvidenceValues {
  lost: { blank?: string };
  'lost-angle': { blank?: string };
  'lost-on-target': object;
  'lost-at-rest': object;
  'pull-grows': { early: number; late: number };
  hangs: { height: number };
  trapped: { turns: number; depth: number };
  creeps: { depth: number; seconds: number };
  'rests-inside': { depth: number };
  'half-hidden': { radius: number };
  'steps-over': { value: number };
  'blank-test': { blank: string };
  'falls-through': { bounces: number };
  gains: { first: number; last: number; bounces: number };
  loses: { first: number; last: number; bounces: number };
  hops: { height: number; seconds: number };
  slides: { speed: number; seconds: number };
  stuck: { surface: Surface; turns: number };
  'stuck-when-thrown': { surface: Surface; turns: number; step: number };
  'stuck-when-placed': { surface: Surface; turns: number };
  through: { surface: Surface; step: number };
  'through-ball': { step: number };
  clings: { turns: number; seconds: number };
  'through-paddle': { step: number };
  locked: { knocks: number; seconds: number };
  trips: { times: number; spacing: number };
  carried: { seconds: number; speed: number };
  'keeps-share': { kept: number; limit: number };
  'drag-overdone': { step: number; taken: number; limit: number };
  'flat-bounce': { angle: number };
  'axis-drag': { ratio: number };
  'swings-grow': { first: number; last: number; swings: number };
  'thrown-out': { before: number; after: number };
  flips: { first: number; last: number; swings: number };
  'per-frame': { ratio: number; rate: number };
  'rate-differs': { seconds: number; usual: number; other: number; rate: number; turning: boolean };
  'drag-differs': { seconds: number; usual: number; other: number; rate: number };
  flung: { hidden: number; beyond: number };
  shakes: { size: number; turns: number };
  circles: { size: number; seconds: number };
  swings: { size: number };
  short: { gap: number };
  'long-way': { turned: number; enough: number };
  wobbles: { size: number };
  'faces-away': object;
  'faces-away-by-half': object;
  'faces-sideways': object;
  'faces-mirrored': object;
  'wrong-angle-unit': { tooFar: boolean };
  'aims-from-elsewhere': { miss: number };
  'on-its-back': object;
}

export type Evidence = {
  [Code in keyof EvidenceValues]: { code: Code } & EvidenceValues[Code];
}[keyof EvidenceValues];

export interface Finding {
  check: Check;
  /** A caution is true of the code, but may be meant, or may never arise as it is written. */
  grade: 'fault' | 'caution' | 'passed';
  evidence?: Evidence;
  /** When it shows. */
  time?: number;
  line?: number;
  /** The axis along which it shows best. */
  axis?: 'x' | 'y' | 'angle';
  /** The stretch of the trial that is worth watching. */
  during?: [from: number, to: number];
}

export const passed = (check: Check): Finding => ({ check, grade: 'passed' });

export const fault = (
  check: Check,
  evidence: Evidence,
  time: number,
  more?: Partial<Finding>,
): Finding => ({
  check,
  grade: 'fault',
  evidence,
  time,
  ...more,
});

export const surfaceAt = (axis: 'x' | 'y', direction: number, down = 1): Surface =>
  axis === 'x' ? (direction > 0 ? 'right' : 'left') : direction === down ? 'floor' : 'ceiling';

export interface PairReport {
  findings: (Finding & { id: string })[];
  /** When each ball was first hit by another. After that its bounces say nothing about the floor. */
  firstHits: Map<string, number>;
}

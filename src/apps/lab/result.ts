/** What the lab finds in one ball's measurements. Plain data, since it crosses from a worker. */
import type { Point } from '../../core/index.ts';
import type { Note, Problem, Unknown } from './codes.ts';
import type { Estimate } from './fit/statistics.ts';

/** Used where a recording cannot give gravity, to turn times or heights into speeds. */
export const USUAL_GRAVITY = 9.81;

export type Kind = 'track' | 'impacts' | 'flights' | 'peaks' | 'drops' | 'speeds';

export interface Bounce {
  restitution: Estimate;
  /** On arrival: in m/s if the result `hasSpeeds`, and otherwise as a percentage of the fastest. */
  speed: number;
  /** Whether it is the next bounce of the same drop as the one before. */
  follows: boolean;
  time?: number;
}

/** An answer, or why the recording cannot give one. */
type Finding = Estimate | { unknown: Unknown };

interface Spread {
  low: number;
  high: number;
  /** Whether the bounces differ by more than errors of reading explain. A list may not show. */
  isReal?: boolean;
}

interface AirFinding {
  /** If not, the data cannot tell the air from a ball that loses more when it hits harder. */
  isFitted: boolean;
  /** The e of the floor alone, and the e that counts the air's share as the floor's. */
  floorAlone: number;
  withAir: number;
  /** In m/s. */
  terminalSpeed?: Estimate;
}

/** The measurements and the model, each point as x and y. */
interface FitChart {
  /** Height against time, each value against its number, or each value against the one before. */
  shape: 'track' | 'decay' | 'pairs';
  xUnit: string;
  yUnit: string;
  data: Point[];
  model: Point[];
}

export interface Findings {
  kind: Kind;
  /** Its margin is how well it was measured, apart from any `spread`. */
  restitution: Finding;
  /** That margin comes from the rounding of the numbers, for want of enough bounces. */
  isRounding?: boolean;
  spread?: Spread;
  gravity: Finding;
  /** In metres. */
  dropHeight?: Estimate;
  air?: AirFinding;
  bounces: Bounce[];
  hasSpeeds: boolean;
  chart: FitChart;
}

export interface LabResult extends Findings {
  residuals: Point[];
  unused: Point[];
  notes: Note[];
  /** A sign that the numbers are not what they were taken for. */
  doubt?: Problem;
}

export const known = (finding: Finding): Estimate | undefined =>
  'value' in finding ? finding : undefined;

/** `scale` turns speeds into m/s, if anything can. */
export function scaleSpeeds(bounces: Bounce[], scale?: number) {
  const factor = scale || 100 / bounces.reduce((most, { speed }) => Math.max(most, speed), 0);
  return {
    hasSpeeds: !!scale,
    bounces: bounces.map((each) => ({ ...each, speed: each.speed * factor })),
  };
}

export const thinned = <Item>(items: Item[], most: number): Item[] =>
  items.filter((_, i) => i % Math.ceil(items.length / most) === 0);

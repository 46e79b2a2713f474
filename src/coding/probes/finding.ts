import type { Job } from '../sandbox/protocol.ts';
import { NotFinite, type Runner } from '../sandbox/runner.ts';
import type { Point } from '../../steps/types.ts';
import type { Bounds, Shape } from '../../draw/shapes.ts';
import { evidenceOf, faults } from './words.ts';

/** A ball, or a chaser if it has no radius. */
export type Figure = Point & { radius?: number; angle?: number };

export interface Track {
  label?: string;
  dt: number;
  frames: Figure[];
}

/** What a replay shows besides the moving things. */
interface Scenery {
  /** What the plot follows. */
  follow: 'x' | 'y' | 'angle';
  floor?: boolean;
  /** Where the walls stand. */
  walls?: number[];
  target?: Point;
  /** A height that the ball should have reached. */
  level?: number;
}

/** What to show of a run that went wrong. */
export interface Replay extends Scenery {
  lanes: Track[];
  /** When it goes wrong, in seconds. */
  moment: number;
  /** An author's own picture of a moment, in place of the lanes. */
  picture?: { bounds: Bounds; seconds: number; draw(time: number): Shape[] };
}

export interface Finding {
  /** What the ball did, with figures. */
  evidence: string;
  replay?: Replay;
}

/** `extras` are further fields for the scene. */
export type Probe = (run: Runner, extras?: object) => Promise<Finding | undefined>;

/** Thrown by any probe whose run yields NaN, since nothing else can be judged after that. */
export class LostBody extends Error {
  readonly finding: Finding;

  constructor(finding: Finding) {
    super(finding.evidence);
    this.finding = finding;
  }
}

export const FRAME = 1 / 60;

export interface Trial<B extends Figure> {
  /** One of `settings`. */
  setting: string;
  body: B;
  scene: object;
  seconds: number;
  dt: number;
  scenery: Scenery;
}

/** A trial, with the body at every frame. */
export type Tried<T extends Trial<Figure>> = T & { frames: T['body'][]; last: T['body'] };

/** One of `faults`, with a replay that leads up to the frame where it shows. */
export const found = (
  { setting, scenery, dt, frames }: Trial<Figure> & { frames: Figure[] },
  fault: string,
  frame = frames.length - 1,
  changes: Partial<Replay> = {},
): Finding => ({
  evidence: evidenceOf(setting, fault),
  replay: { ...scenery, lanes: [{ dt, frames }], moment: frame * dt, ...changes },
});

export async function runTrials<T extends Trial<Figure>>(
  run: Runner,
  trials: T[],
): Promise<Tried<T>[]> {
  const jobs = trials.map(({ body, scene, seconds, dt }): Job<[T['body'], number, object]> => ({
    args: [body, dt, scene],
    calls: Math.round(seconds / dt),
  }));
  return (await run(jobs)).map(({ frames: calls, error }, i) => {
    const frames = calls.map(([body]) => body);
    const tried = { ...trials[i], frames, last: frames[frames.length - 1] };
    if (!error) return tried;
    if (!(error instanceof NotFinite)) throw error;
    throw new LostBody(found(tried, faults.vanished(frames.length, error.message)));
  });
}

/** The finding for the first run that has one. */
export function firstOf<T>(runs: T[], judge: (tried: T) => Finding | undefined) {
  for (const tried of runs) {
    const finding = judge(tried);
    if (finding) return finding;
  }
}

/** How often a quantity changes direction. */
export function reversals(values: number[], noise = 1e-9): number {
  const moves = values
    .slice(1)
    .map((value, i) => value - values[i])
    .filter((move) => Math.abs(move) > noise);
  return moves.filter((move, i) => move * moves[i - 1] < 0).length;
}

/** Runs a trial at 30, 60 and 120 frames a second. */
export async function runAtRates<T extends Trial<Figure>>(run: Runner, trial: T) {
  const rates = [30, 60, 120];
  const runs = await runTrials(
    run,
    rates.map((rate): T => ({ ...trial, dt: 1 / rate })),
  );
  const lanes = runs.map(({ dt, frames }, i): Track => ({ label: `${rates[i]} Hz`, dt, frames }));
  return { slow: runs[0], fast: runs[2], lanes };
}

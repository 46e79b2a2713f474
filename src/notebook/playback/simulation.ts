import type { Point, World } from '../../core/index.ts';

/** What the notebook can play and rewind: a core world, a `stepper`, a `clock` or your own. */
export interface Simulation
  extends
    Pick<World, 'time' | 'resting' | 'advanceTo' | 'snapshot' | 'restore'>,
    Partial<Pick<World, 'ids' | 'ball' | 'hold' | 'release' | 'onImpact' | 'energy'>> {
  /** The moment that its balls are at, if it moves in frames and so lags `time`. */
  readonly stateTime?: number;
  /** Where the reader is pointing, in a demo with `pointing`. */
  point?(at: Point): void;
}

/** One simulation, or several named ones that share a clock and the reader's throws. */
export type State = Simulation | Record<string, Simulation>;

/** Something that the reader did. It is applied to every part, and again on each replay. */
export type Input = (part: Simulation) => void;

/** A lone simulation's name is the empty string. */
export const partsOf = (state: State): Record<string, Simulation> =>
  typeof state.advanceTo === 'function'
    ? { '': state as Simulation }
    : (state as Record<string, Simulation>);

interface Clock extends Simulation {
  /** Where the reader last pointed, if anywhere. */
  readonly pointer: Point | undefined;
}

/** Time alone, for a picture that is a formula of time. It rests from `restTime` on. */
export function clock(restTime = Infinity): Clock {
  let now: { time: number; pointer?: Point } = { time: 0 };
  return {
    get time() {
      return now.time;
    },
    get pointer() {
      return now.pointer;
    },
    get resting() {
      return now.time >= restTime;
    },
    advanceTo: (time) => void (now = { ...now, time }),
    point: (pointer) => void (now = { ...now, pointer }),
    snapshot: () => now,
    restore: (snapshot) => void (now = snapshot as typeof now),
  };
}

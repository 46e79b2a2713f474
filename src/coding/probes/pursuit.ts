/**
 * Probes that hold a chaser to its `speed` or `turnRate`, frame by frame. Moving and turning are
 * one problem: close a gap at a limited rate. Either may ease off near the end.
 */
import { DEGREE, distance, shortWay } from '../../base/geometry.ts';
import type { Runner } from '../sandbox/runner.ts';
import type { Chaser } from '../../steps/types.ts';
import { chase, type ChasePlan, type ChaseTrial } from './chase.ts';
import { firstOf, found, runAtRates, runTrials, type Probe, type Tried } from './finding.ts';
import { faults, pursuitFaults } from './words.ts';

interface Pursuit {
  follow: 'x' | 'angle';
  plans: Omit<ChasePlan, 'seconds'>[];
  /** A start from which one frame of a thirtieth could arrive. */
  lastStretch: Omit<ChasePlan, 'seconds'>;
  limit(trial: ChaseTrial): number;
  gap(at: Chaser, trial: ChaseTrial): number;
  between(a: Chaser, b: Chaser): number;
  /** The gap within which it may ease off. */
  near(limit: number): number;
  /** A last step may be this much too long. */
  slack: number;
  /** The gap that counts as none. */
  settled: number;
  say: (typeof pursuitFaults)['moving'];
}

/** How much longer than the quickest way an eased arrival may take. */
const EASING_SECONDS = 3;

const moving: Pursuit = {
  follow: 'x',
  plans: [
    { gap: 4.31, bearing: 30 },
    { gap: 2.87, bearing: 205, speed: 1.5, dt: 1 / 144, from: { x: 3, y: 2 } },
    { gap: 13.9, bearing: -70, speed: 8, dt: 1 / 20, from: { x: -2, y: 5 } },
    { gap: 61.7, bearing: 131, speed: 45, dt: 1 / 30 },
    { gap: 2.13, bearing: 90, speed: 2, from: { x: 0, y: 0 } },
    { gap: 2, bearing: 180, speed: 4, dt: 1 / 32 },
    { gap: 0.4, bearing: -20, speed: 0.25, dt: 1 / 30 },
    { gap: 0.202, bearing: 75, speed: 6, dt: 1 / 30 },
    { gap: 0.004, bearing: 300, speed: 2, dt: 1 / 30 },
    { gap: 0, dt: 1 / 30 },
  ],
  lastStretch: { gap: 0.09 },
  limit: ({ scene }) => scene.speed,
  gap: (at, { scene }) => distance(at, scene.target),
  between: distance,
  near: (speed) => Math.max(2, speed),
  slack: 0.001,
  settled: 1e-9,
  say: pursuitFaults.moving,
};

const turning: Pursuit = {
  follow: 'angle',
  plans: [
    { gap: 3, heading: 120, bearing: -131 },
    { gap: 2, heading: -101, bearing: 143, turnRate: 1.5, dt: 1 / 144, from: { x: -4, y: 2 } },
    { gap: 0.5, heading: 15, bearing: 172, turnRate: 7, dt: 1 / 20, from: { x: 6, y: -3 } },
    { gap: 40, heading: 67, bearing: -88, turnRate: 2, dt: 1 / 30 },
    { gap: 3, heading: 0, bearing: 180, turnRate: 4, dt: 1 / 30 },
    { gap: 3, heading: 0, bearing: -176, dt: 1 / 30 },
    { gap: 3, heading: 340, bearing: 55, dt: 1 / 30 },
    { gap: 3, heading: 1190, bearing: -160, dt: 1 / 30 },
    { gap: 3, heading: -1000, bearing: 7, dt: 1 / 30 },
    { gap: 3, heading: 0, bearing: 11.6, turnRate: 4, dt: 1 / 20 },
    { gap: 3, heading: 179.5, bearing: -180, dt: 1 / 30 },
    { gap: 3, heading: 40, bearing: 40, dt: 1 / 30 },
  ],
  lastStretch: { gap: 3, heading: 25, bearing: 30 },
  limit: ({ scene }) => scene.turnRate,
  gap: ({ angle }, { bearing }) => Math.abs(shortWay(bearing - angle)),
  between: (a, b) => Math.abs(shortWay(a.angle - b.angle)),
  near: () => 60 * DEGREE,
  slack: 0.001,
  settled: 0.1 * DEGREE,
  say: pursuitFaults.turning,
};

function probesFor(pursuit: Pursuit) {
  const { follow, limit, gap, between, say } = pursuit;
  const trialOf = (plan: Pursuit['plans'][0], extras?: object) => {
    const trial = chase(follow, { ...plan, seconds: 0 }, extras);
    return { ...trial, seconds: gap(trial.body, trial) / limit(trial) + EASING_SECONDS };
  };
  /** The three probes read the same runs. */
  const runs = new WeakMap<Runner, Promise<Tried<ChaseTrial>[]>>();
  function runsOf(run: Runner, extras?: object) {
    const trials = pursuit.plans.map((plan) => trialOf(plan, extras));
    const tried = runs.get(run) ?? runTrials(run, trials);
    runs.set(run, tried);
    return tried;
  }

  /** Asks `judge` about each frame and the one before, in every run. */
  const byFrame =
    (judge: (from: Chaser, to: Chaser, trial: ChaseTrial) => string | false): Probe =>
    async (run, extras) =>
      firstOf(await runsOf(run, extras), (tried) =>
        firstOf([...tried.frames.keys()].slice(1), (i) => {
          const fault = judge(tried.frames[i - 1], tried.frames[i], tried);
          if (fault) return found(tried, fault, i);
        }),
      );

  /** Code that keeps its own angle within a turn needs one frame to unwind a start outside it. */
  const isUnwinding = (from: Chaser, to: Chaser) =>
    Math.abs(from.angle) > 2 * Math.PI && Math.abs(to.angle) < Math.abs(from.angle) - Math.PI;

  const tooFast = byFrame((from, to, trial) => {
    const [did, most] = [between(from, to), limit(trial) * trial.dt];
    return did > most + pursuit.slack && say.tooFast(did, most);
  });

  const dawdles = byFrame((from, to, trial) => {
    const [left, due] = [gap(from, trial), limit(trial) * trial.dt];
    const did = left - gap(to, trial);
    const isFar = left > Math.max(due, pursuit.near(limit(trial)));
    return isFar && did < 0.999 * due && !isUnwinding(from, to) && say.tooSlow(left, did, due);
  });

  const easesByFrame: Probe = async (run, extras) => {
    const trial = { ...trialOf(pursuit.plans[0], extras), seconds: 2 };
    const { slow, fast, lanes } = await runAtRates(run, trial);
    return firstOf([...slow.frames.keys()], (i) => {
      const [a, b] = [slow.frames[i], fast.frames[4 * i]].map((at) => between(trial.body, at));
      if (Math.abs(a - b) > limit(trial) * slow.dt)
        return found(slow, say.byRate(i * slow.dt, a, b), i, { lanes });
    });
  };

  /** A large share for each frame arrives so soon that whole runs differ by less than a frame. */
  const easesByShare: Probe = async (run, extras) => {
    const trials = [1 / 30, 1 / 10].map((dt) => ({
      ...trialOf({ ...pursuit.lastStretch, dt }, extras),
      seconds: 5 * dt,
    }));
    const [short, long] = await runTrials(run, trials);
    const [before, after] = short.frames.map((at) => gap(at, short));
    const isPartWay = after > pursuit.settled && after < before;
    const couldArrive = before <= limit(short) * short.dt;
    if (couldArrive && isPartWay && Math.abs(gap(long.frames[1], long) - after) < 1e-9)
      return found(short, say.byShare(before, before - after), 1);
  };

  const losesGround = byFrame((from, to, trial) => {
    const [before, after] = [gap(from, trial), gap(to, trial)];
    const moved = distance(from, to);
    if (follow === 'angle' && moved > 0) return faults.wandered(moved);
    if (isUnwinding(from, to)) return false;
    if (before > 1e-9 && between(from, to) > Math.max(before, after) + 1e-9)
      return say.wentPast(before, after);
    return after > before + 1e-9 && say.lostGround(before, after);
  });

  const unsettled: Probe = async (run, extras) =>
    firstOf(await runsOf(run, extras), (tried) => {
      const left = gap(tried.last, tried);
      if (left > pursuit.settled) return found(tried, say.unsettled(tried.seconds, left));
    });

  const either =
    (first: Probe, second: Probe): Probe =>
    async (run, extras) =>
      (await first(run, extras)) ?? second(run, extras);

  return {
    tooFast,
    tooSlow: either(dawdles, either(easesByFrame, easesByShare)),
    shakes: either(losesGround, unsettled),
  };
}

const [move, turn] = [moving, turning].map(probesFor);

export const pursuitProbes = {
  'too-fast': move.tooFast,
  'too-slow': move.tooSlow,
  shakes: move.shakes,
  'turns-too-fast': turn.tooFast,
  'turns-too-slowly': turn.tooSlow,
  wavers: turn.shakes,
};

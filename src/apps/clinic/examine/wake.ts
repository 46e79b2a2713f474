/** Gets a program moving: by leaving it alone, by working its controls, or by calling its functions. */
import { stepsOf } from '../../../base/series.ts';
import { frameTime, spread, type Path } from '../judge/path.ts';
import type { Routine } from '../read/outline.ts';
import type { Patient } from '../read/program.ts';
import { roleOf, roleOfPath } from '../roles.ts';
import type { Drive, Gesture, Trial } from '../sandbox/trial.ts';
import { aimsFor, chaseTrial } from './aim.ts';
import type { Visit, Watched } from './visit.ts';

const SECONDS = 30;
/** Names of things that happen once, and would be wrong to call on every frame. */
const PREPARES = /^(init|setup|create|load|make|spawn)/i;
const OCCASIONAL =
  /^(on[A-Z_]|handle(Key|Mouse|Click|Input|Touch)|mouse|key|touch|window|preload|(re)?set|restart|start|stop|pause|jump|kick|flap|launch|throw|shoot|fire|click|drop|resize|toggle|get|is[A-Z])/;
const MOST_ALONE = 4;

export const takesTime = ({ program }: Patient, drive?: Drive): boolean =>
  !!drive?.everyFrame.length &&
  [...drive.everyFrame.flatMap(({ needs }) => needs), ...program.free].some(
    ({ name }) => roleOf(name) === 'dt',
  );

function drivesFor(patient: Patient): Drive[] {
  const { routines, program } = patient;
  const possible = routines.filter(
    ({ name, handlesEvent }) =>
      !(program.sketch && /^(setup|draw)$/.test(name)) &&
      (!handlesEvent || /^(init|start|main|setup)/i.test(name)),
  );
  const unused = possible.filter(({ used }) => !used);
  const isStep = ({ name, schedules }: Routine) =>
    !schedules && !PREPARES.test(name) && !OCCASIONAL.test(name);
  const prepares = unused.filter(
    ({ name, schedules, owner }) => PREPARES.test(name) && !schedules && !owner,
  );
  const starters = routines.filter(
    ({ used, schedules, name }) => !used && schedules && !/^(mouse|key|on[A-Z])/.test(name),
  );
  const steps = unused.filter(isStep);
  const methods = routines
    .filter(({ owner, usesThis }) => !owner && usesThis)
    .map(({ name }) => name);
  const plans = [
    ...starters
      .slice(0, MOST_ALONE)
      .map((starter) => ({ once: [...prepares, starter], everyFrame: [] })),
    ...(steps.length > 1 ? [{ once: prepares, everyFrame: steps }] : []),
    ...[...new Set([...steps, ...possible.filter(isStep)])]
      .slice(0, MOST_ALONE)
      .map((step) => ({ once: prepares, everyFrame: [step] })),
  ];
  return plans.map((plan) => {
    const drive: Drive = { ...plan, methods, units: 'px', time: 'frames' };
    return takesTime(patient, drive) ? { ...drive, time: 'seconds' } : drive;
  });
}

/** Its acceleration, or failing that its speed, in its first frames. */
function paceOf(path: Path) {
  const frame = frameTime(path);
  const [dx, dy, turn] = [path.x, path.y, path.angle ?? []].map((values) =>
    stepsOf(values.slice(1, 5)),
  );
  const fall = (dy[2] - dy[0]) / (2 * frame ** 2);
  const isFalling = Math.abs(fall) > 1e-7 && fall * dy[2] > 0;
  return {
    fall: isFalling ? fall : 0,
    travel: Math.hypot(dx[1], dy[1]) / frame,
    speed: (Math.hypot(dx[1], dy[1]) || 40 * Math.abs(turn[1] ?? 0)) / frame,
  };
}

/** The code does not say what its units are, so they are those in which it moves at a watchable pace. */
async function inItsUnits({ patient, watch }: Visit, first: Watched): Promise<Watched> {
  let best = first;
  const retry = (change: Partial<Drive>) =>
    watch({ ...best.trial, drive: { ...(best.trial.drive as Drive), ...change } });
  const pace = ({ paths }: Watched) =>
    paths[0] ? paceOf(paths[0]) : { fall: 0, travel: 0, speed: 0 };
  const isSlow = (each: Watched, least: number) =>
    pace(each).fall ? Math.abs(pace(each).fall) < least : pace(each).speed < Math.max(8, least);
  if (takesTime(patient, first.trial.drive) && isSlow(best, 3)) {
    best = await retry({ time: 'frames' });
    if (isSlow(best, 30)) best = await retry({ time: 'milliseconds' });
    if (isSlow(best, 3) && best.take.hasTarget) return retry({ units: 'm' });
    if (isSlow(best, 3)) best = first;
  }
  // A stride that would be a crawl in pixels.
  if (
    best.take.hasTarget &&
    !takesTime(patient, best.trial.drive) &&
    pace(best).travel < 8 &&
    pace(best).travel > 0
  )
    return retry({ units: 'm' });
  const isMetric = (each: Watched) => pace(each).fall < 0 && pace(each).fall > -60;
  const isGivenGravity = [...patient.program.fields, ...best.take.supplied].some(
    (name) => roleOf(name) === 'gravity',
  );
  if (!isMetric(best) && !(pace(best).fall < 0 && isGivenGravity)) return best;
  const metric = await retry({ units: 'm' });
  return isMetric(metric) ? metric : best;
}

function gesturesFor({ listens }: Patient, { take }: Watched): Gesture[][] {
  const time = 0.1;
  const { width = 600, height = 400 } = take.canvas ?? {};
  const starts = (text: string) =>
    Number(/start|play|go|run|drop|begin|launch|bounce|anim/i.test(text));
  const buttons = [...take.buttons.keys()]
    .sort((a, b) => starts(take.buttons[b]) - starts(take.buttons[a]))
    .slice(0, 3);
  return [
    ...buttons.map((index): Gesture[] => [{ time, type: 'button', index }]),
    ...(listens.clicks
      ? [
          [
            {
              time,
              type: 'click',
              x: Math.round(0.45 * width),
              y: Math.round(0.25 * height),
            } as const,
          ],
        ]
      : []),
    ...(listens.hovers ? [[{ time, type: 'hover', x: width / 2, y: height / 2 } as const]] : []),
    ...(listens.keys ? [' ', 'Enter'].map((key): Gesture[] => [{ time, type: 'key', key }]) : []),
  ];
}

/** The first way of running it in which something moves, or else the most telling failure. */
export async function wake(visit: Visit, clicks: Gesture[]): Promise<Watched> {
  const { patient, watch } = visit;
  const plain: Trial = {
    seconds: SECONDS + (clicks.at(-1)?.time ?? 0),
    rate: 60,
    gestures: clicks,
  };
  const tried: Watched[] = [];
  const stirs = async (trial: Trial) => tried[tried.push(await watch(trial)) - 1].paths.length > 0;
  const latest = () => tried[tried.length - 1];

  /** It may be waiting for its target to move. The chase is run again later, and judged then. */
  async function followsSomething(still: Watched) {
    if (still.take.failure) return false;
    for (const aim of aimsFor(patient, still)) {
      const { paths } = await watch({ ...chaseTrial(still, aim, 1).trial });
      if (paths.length) return true;
    }
    return false;
  }

  if (await stirs(plain)) return latest();
  const [alone] = tried;
  for (const gestures of gesturesFor(patient, alone)) {
    if (!(await stirs({ ...plain, gestures: [...clicks, ...gestures] }))) continue;
    return latest();
  }
  if ((!alone.take.stopped || patient.listens.moves) && (await followsSomething(alone)))
    return { ...alone, answers: true };

  for (const drive of drivesFor(patient)) {
    const isAwake = await stirs({ ...plain, drive });
    const run = latest();
    if (run.take.failure) continue;
    // It was handed two balls and left them where they were, so it only collides them.
    const given = run.take.slots.filter(
      ({ path, values }) =>
        path.startsWith('given.') && roleOfPath(path) === 'x' && !spread(values),
    );
    if (isAwake) return inItsUnits(visit, run);
    if (await followsSomething(run)) return { ...run, answers: true };
    if (
      given.length &&
      !run.take.hasTarget &&
      (await stirs({ ...plain, drive: { ...drive, glide: true } }))
    )
      return latest();
    // It may be lying on its floor, or hanging where it was put.
    const speeds = run.take.slots.filter(({ path }) => roleOfPath(path) === 'vy').slice(0, 1);
    for (const { path } of speeds)
      for (const value of [3, -9]) {
        const push = drive.time === 'seconds' ? 60 * value : value;
        if (
          await stirs({
            ...plain,
            drive,
            gestures: [{ time: 0.1, type: 'set', slot: path, value: push }],
          })
        )
          return latest();
      }
  }
  return (
    tried.find(({ take }) => take.failure) ??
    tried.find(({ take }) => take.invented.length || take.blanks.length) ??
    alone
  );
}

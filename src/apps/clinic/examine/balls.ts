/** Examines things that fly, fall and bounce. */
import { extentOf } from '../../../base/series.ts';
import { judgeDrag, judgeLaunch } from '../judge/air.ts';
import { fault, type Check, type Finding } from '../judge/finding.ts';
import { flightOf, type Flight } from '../judge/flight.ts';
import { judgeFloor } from '../judge/floor.ts';
import { isPaddle, judgePaddle } from '../judge/paddles.ts';
import { judgePairs } from '../judge/pairs.ts';
import {
  between,
  indexAt,
  isLost,
  moves,
  setsOff,
  slicePath,
  spread,
  type Path,
} from '../judge/path.ts';
import { judgeSwings } from '../judge/swing.ts';
import { judgeCrossing, judgeTosses, keptAt, type Tried } from '../judge/tosses.ts';
import { escapeOf, judgeWalls } from '../judge/walls.ts';
import type { Picker, Scene } from './things.ts';
import { flipperOf, gripsOn } from './variables.ts';
import { shownIn, type Shown, type Visit, type Watched } from './visit.ts';

export interface BallReport {
  findings: Shown[];
  /** The one that was looked at most closely. */
  path?: Path;
  flight?: Flight;
  /** What it met in each direction, where the clinic could walk it about. */
  sides: Tried[];
  unfinished?: boolean;
  isUneven?: boolean;
  /** It fell for good, though others like it landed. */
  isRunaway?: boolean;
}

const LONG_WATCH = 120;
/** The checks whose faults lie in the code that meets the floor. */
const AT_THE_FLOOR: Check[] = [
  'sinks',
  'gains-height',
  'loses-height',
  'never-rests',
  'slides',
  'ignores-slope',
  'catches-on-seams',
];
const isFault = ({ grade }: Finding) => grade === 'fault';

export const isBlownUp = (finding: Finding): boolean =>
  finding.check === 'blows-up' && isFault(finding);

/** Up to where it becomes NaN. */
function whileFinite(path: Path): Path {
  const start = Math.max(
    0,
    path.t.findIndex((_, i) => !isLost(path, i)),
  );
  const end = path.t.findIndex((_, i) => i > start && isLost(path, i));
  return slicePath(path, start, end < 0 ? undefined : end);
}

/** It goes down with something that never fell, such as a lift. */
function isCarried(path: Path, others: Path[]): boolean {
  const descent = ({ t, y }: Path) => y[y.length - 1] - y[indexAt(t, t[t.length - 1] - 1)];
  return others.some(
    (other) =>
      other.look !== path.look &&
      Math.abs(descent(other) / descent(path) - 1) < 0.1 &&
      !flightOf(other),
  );
}

function isAnothersDoing({ evidence }: Finding, path: Path, others: Path[]): boolean {
  // A paddle or another ball may have struck it.
  if (evidence?.code === 'thrown-out') return others.length > 1;
  return /^(creeps|flat-bounce)$/.test(evidence?.code ?? '') && isCarried(path, others);
}

/** What can be seen by watching alone, which is all that a log allows. */
export function watchBalls(
  scene: Scene,
  paths: Path[],
  floors = new Map<string, Tried>(),
): BallReport {
  const paddles = scene.paths.filter((path) => isPaddle(path, scene.paths));
  const balls = paths
    .filter((path) => paths.length === 1 || !paddles.includes(path))
    .map(whileFinite)
    .filter((path) => path.t.length > 5 && moves(path));
  const falling = balls.slice(0, 5).map(flightOf).find(Boolean);
  const pairs = judgePairs(scene.paths.map(whileFinite), falling ? falling.down * falling.pull : 0);
  const reports = balls.map((whole): Omit<BallReport, 'sides'> & { path: Path } => {
    const hit = pairs.firstHits.get(whole.id);
    const path = hit === undefined ? whole : between(whole, 0, hit);
    const swings = judgeSwings(path);
    if (swings.some(isFault)) return { path: whole, findings: shownIn(scene, path.id, swings) };
    const tried = floors.get(path.id);
    const measured = flightOf(path);
    const flight = measured && { ...measured, kept: tried && keptAt(tried) };
    const floor = flight && judgeFloor(flight, tried?.level);
    const collisions = pairs.findings.filter(({ id }) => id === path.id);
    const walls = flight?.growth
      ? []
      : judgeWalls(falling || pairs.findings.some(isFault) ? path : whole, flight ?? falling);
    const drag = judgeDrag(path, flight?.landings[0]?.to ?? Infinity);
    const findings = [
      ...(floor?.findings ?? []),
      ...walls,
      ...collisions,
      ...drag,
      ...paddles.flatMap((paddle) => judgePaddle(whole, paddle, !!flight)),
      ...swings,
    ].filter((finding) => !isAnothersDoing(finding, path, scene.paths));
    return {
      path: whole,
      flight,
      unfinished: floor?.unfinished && hit === undefined,
      isUneven: floor?.isUneven && hit === undefined,
      findings: shownIn(scene, path.id, findings),
    };
  });
  const landed = reports.find(({ flight }) => flight?.landings.length);
  const runaway =
    landed &&
    reports.find(
      ({ path, flight }) =>
        flight &&
        !flight.landings.length &&
        path.look === landed.path.look &&
        path.t.at(-1) === landed.path.t.at(-1) &&
        escapeOf(path)?.axis === 'y',
    );
  const chosen =
    reports.find(({ findings }) => findings.some(isFault)) ??
    runaway ??
    reports.find(({ findings }) => findings.length) ??
    reports[0];
  return {
    ...chosen,
    isRunaway: !!runaway,
    sides: [],
    findings: [chosen, ...reports].flatMap((each) => each?.findings ?? []),
  };
}

/** Why it went off for good, where a line of the code shows that it was meant not to. */
function blameForEscape(
  { patient }: Visit,
  { take }: Watched,
  path: Path,
  flight?: Flight,
): Finding[] {
  const escape = escapeOf(path);
  if (!escape) return [];
  const { axis, direction, time } = escape;
  const check = axis === 'y' && direction === flight?.down ? 'sinks' : 'tunnels';
  const [low, high] = extentOf(path[axis]);
  const mentions = (site: number) =>
    new RegExp(axis === 'y' ? 'y\\b|Y|\\by|top|bottom' : 'x\\b|X|\\bx|left|right').test(
      patient.sites[site]?.context ?? '',
    );
  const miss = take.misses.find(
    ({ site, value }) => mentions(site) && value >= low - 2 * path.radius && value <= high,
  );
  if (miss)
    return [
      fault(check, { code: 'steps-over', value: miss.value }, time, {
        line: patient.sites[miss.site].line,
        axis,
      }),
    ];
  const blank = take.blanks
    .map(({ site }) => (mentions(site) ? patient.sites[site] : undefined))
    .find((site) => site?.isField);
  return blank
    ? [fault(check, { code: 'blank-test', blank: blank.text }, time, { line: blank.line, axis })]
    : [];
}

/** A ball that is stuck cannot be walked to its wall, so the line is found by what reverses it. */
async function withStuckLine(visit: Visit, run: Watched, findings: Shown[]): Promise<Shown[]> {
  const stuck = findings.find(({ evidence }) => evidence?.code === 'stuck');
  const path = stuck?.scene.paths.find(({ id }) => id === stuck.id);
  if (!stuck || !path || stuck.line) return findings;
  const { axis, time = 0 } = stuck;
  const slot = flipperOf(run.take, path, axis === 'y' ? 'y' : 'x', time);
  if (!slot) return findings;
  const { take } = await visit.watch({ ...run.trial, seconds: time + 1, trace: slot.path });
  return findings.map((each) => (each === stuck ? { ...each, line: take.tracedLine } : each));
}

/** Drag that is strong in the first frames that were drawn may have been too strong in the one before. */
async function atLaunch(
  visit: Visit,
  run: Watched,
  { path, findings }: BallReport,
): Promise<Shown[]> {
  const { evidence, grade } =
    findings.find(({ check, id }) => check === 'drag-reverses' && id === path?.id) ?? {};
  if (!path || evidence?.code !== 'drag-overdone' || grade === 'fault') return [];
  const grip = gripsOn(run.take, path).x;
  // The speed of a ball that the clinic supplied is not the reader's.
  if (!grip || grip.velocity.startsWith('given.')) return [];
  const time = setsOff(path);
  const { take } = await visit.watch({ ...run.trial, seconds: time + 0.5, trace: grip.velocity });
  const across = take.tracedValues.map((value) => value * grip.gain * grip.scale);
  const found = judgeLaunch(across, evidence.limit);
  return shownIn(run, path.id, found ? [{ ...found, time, line: take.tracedLine }] : []);
}

async function tryBalls(visit: Visit, own: Watched, pick: Picker): Promise<BallReport> {
  let run = own;
  let report = watchBalls(run, pick(run));
  if (
    report.unfinished &&
    !report.findings.some(isFault) &&
    own.take.seconds > own.trial.seconds - 1
  ) {
    run = await visit.watch({ ...own.trial, seconds: LONG_WATCH });
    report = watchBalls(run, pick(run));
  }
  const { path, flight } = report;
  if (!path || report.findings.some(isBlownUp)) return report;
  const { drive } = run.trial;
  const isWhole = !drive?.everyFrame.length;
  const more = shownIn(run, path.id, blameForEscape(visit, run, path, flight));

  if (
    drive?.glide ||
    (!isWhole &&
      run.paths.length > 1 &&
      report.findings.some(({ check }) => check === 'stick-together'))
  ) {
    const entangled = await visit.watch({
      ...run.trial,
      seconds: 3,
      drive: drive && { ...drive, overlap: true },
    });
    more.push(
      ...watchBalls(entangled, pick(entangled)).findings.filter(
        ({ check }) => check === 'stick-together',
      ),
    );
  }

  const grips = gripsOn(run.take, path, flight);
  // From a lucky height a perfect bounce lands exactly on a frame, and a lone function may be given any.
  if (
    !isWhole &&
    grips.y &&
    report.findings.some(({ check, grade }) => check === 'loses-height' && grade === 'passed')
  ) {
    const { position, scale, offset } = grips.y;
    for (const share of [0.78, 0.81]) {
      const value = (path.y[0] + share * (flight?.down ?? 1) * spread(path.y) - offset) / scale;
      const lowered = await visit.watch({
        ...run.trial,
        gestures: [...run.trial.gestures, { time: 0.001, type: 'set', slot: position, value }],
      });
      more.push(
        ...watchBalls(lowered, pick(lowered)).findings.filter(
          ({ check }) => check === 'loses-height',
        ),
      );
    }
  }
  const collides = report.findings.some(({ check }) => check === 'stick-together');
  if (collides || report.isRunaway || !(grips.x || grips.y))
    return { ...report, findings: [...report.findings, ...more] };
  const handled = await visit.watch({
    ...run.trial,
    seconds: 300,
    handling: {
      time: Math.max(setsOff(path), run.trial.gestures.at(-1)?.time ?? 0) + 0.03,
      handles: grips,
    },
  });
  const sides = handled.take.sides.flatMap((side): Tried[] => {
    const { scale = 1, offset = 0 } = grips[side.axis] ?? {};
    const drawn = (value: number) => scale * value + offset;
    const tosses = side.tosses.map((toss) => ({
      ...toss,
      speed: scale * toss.speed,
      position: [...toss.position].map(drawn),
    }));
    return [
      { ...side, level: drawn(side.level), direction: side.direction * scale > 0 ? 1 : -1, tosses },
    ];
  });
  const floor = sides.find(
    ({ axis, direction, met }) => axis === 'y' && direction === flight?.down && met === 'surface',
  );
  if (floor) report = watchBalls(run, pick(run), new Map([[path.id, floor]]));
  const lineFor = ({ evidence, axis = 'y', check }: Finding) => {
    if (evidence?.code !== 'stuck') return AT_THE_FLOOR.includes(check) ? floor?.line : undefined;
    const direction = {
      left: -1,
      right: 1,
      floor: flight?.down ?? 1,
      ceiling: -(flight?.down ?? 1),
    }[evidence.surface];
    return sides.find((side) => side.axis === axis && side.direction === direction)?.line;
  };
  return {
    ...report,
    sides,
    findings: [
      ...report.findings.map((finding) => ({ ...finding, line: finding.line ?? lineFor(finding) })),
      ...more,
      ...shownIn(
        run,
        path.id,
        sides.flatMap((side) => judgeCrossing(side, path, flight)),
      ),
      ...shownIn(
        handled,
        path.id,
        sides.flatMap((side) => judgeTosses(side, path, flight, isWhole)),
      ),
    ],
  };
}

export async function examineBalls(visit: Visit, own: Watched, pick: Picker): Promise<BallReport> {
  const report = await tryBalls(visit, own, pick);
  const findings = await withStuckLine(visit, own, report.findings);
  return { ...report, findings: [...findings, ...(await atLaunch(visit, own, report))] };
}

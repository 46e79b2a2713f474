/** Weighs the findings. No fault is not enough for a clean bill: something must have been seen to go right. */
import { stepsOf } from '../../base/series.ts';
import type { Diagnosis, Measures } from './diagnosis.ts';
import type { BallReport } from './examine/balls.ts';
import type { Scene } from './examine/things.ts';
import { shownIn, type Shown } from './examine/visit.ts';
import { CHECKS, passed, surfaceAt, type Check } from './judge/finding.ts';
import { restitutionOf } from './judge/flight.ts';
import { legsOf, spread, type Path } from './judge/path.ts';
import { escapeOf } from './judge/walls.ts';
import type { Obstacle } from './refusal.ts';

const GRADES = ['fault', 'caution', 'passed'];
const CHASE_CHECKS: Check[] = CHECKS.slice(CHECKS.indexOf('chase-nan'));
/** A fault leaves some other questions moot. */
const MOOT: Partial<Record<Check, Check[]>> = {
  sinks: ['never-rests', 'slides', 'hidden-tab'],
  'gains-height': ['hidden-tab'],
  'blows-up': ['nan', 'drag-reverses', 'frame-rate', 'hidden-tab'],
  overshoots: ['stops-short'],
};

/** The worst finding of each check, and the checks of its kind that have none. */
function summarise(all: Shown[], kind: Measures['kind']): Pick<Diagnosis, 'findings' | 'untried'> {
  const worstFirst = [...all].sort((a, b) => GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade));
  const moot = all.flatMap(({ check, grade }) => (grade === 'fault' && MOOT[check]) || []);
  const findings = worstFirst.filter(
    ({ check }, i) =>
      !moot.includes(check) && worstFirst.findIndex((each) => each.check === check) === i,
  );
  const relevant = CHECKS.filter(
    (check) => check !== 'wraps' && CHASE_CHECKS.includes(check) === (kind === 'chaser'),
  );
  return {
    findings,
    untried: relevant.filter((check) => !findings.some((each) => each.check === check)),
  };
}

/** Passing only these says nothing of how a thing lands, bounces or arrives. */
const WEAK: Check[] = [
  'nan',
  'chase-nan',
  'wrong-fall',
  'frame-rate',
  'chase-frame-rate',
  'hidden-tab',
  'gains-height',
  'tunnels',
  'ignores-slope',
  'catches-on-seams',
  'carried-by-paddle',
  'floaty',
  'drag-by-axis',
  'drag-reverses',
];

export function measuresOf({ path, flight, sides }: BallReport, perFrame: boolean): Measures {
  return {
    kind: 'ball',
    pixels: path?.pixel !== 0.01,
    perFrame,
    gravity:
      flight && !flight.growth
        ? { perSecond: flight.gravity, perFrame: flight.pull, exact: flight.exact }
        : undefined,
    restitution: flight && !flight.growth ? restitutionOf(flight) : undefined,
    sides: sides.map(({ axis, direction, met }) => ({
      surface: surfaceAt(axis, direction, flight?.down),
      met,
    })),
  };
}

/** Why the passes fall short of a clean bill, if they do. `isPlayed` if a player could have kept it in. */
export function doubtAbout(
  findings: Shown[],
  { path, flight, sides, unfinished, isRunaway, isUneven }: BallReport,
  isPlayed = false,
): Obstacle | undefined {
  if (isRunaway) return { code: 'no-floor' };
  if (isUneven) return { code: 'uneven-ground' };
  const has = (check: Check) => findings.some((each) => each.check === check);
  const escape = path && escapeOf(path);
  // Drag that is the same at every frame rate is all that such code sets out to do.
  const isDamped =
    flight &&
    !flight.exact &&
    !flight.landings.length &&
    has('frame-rate') &&
    path &&
    spread(stepsOf(path.y.slice(-20))) < 0.01 * flight.pull;
  if (isDamped) return;
  if (flight && !has('sinks') && !has('wraps') && !has('stick-together'))
    return { code: escape || !flight.landings.length ? 'no-floor' : 'nothing-to-judge' };
  if (unfinished) return { code: 'unfinished' };
  if (findings.every(({ check }) => WEAK.includes(check))) {
    const isAgainst = ({ axis, met, level }: BallReport['sides'][number]) =>
      met === 'surface' &&
      path?.[axis].slice(-20).every((at) => Math.abs(at - level) < 10 * path.pixel);
    const wall = sides.find(isAgainst);
    return wall
      ? { code: 'stopped-dead', surface: surfaceAt(wall.axis, wall.direction), line: wall.line }
      : { code: 'nothing-to-judge' };
  }
  const hasLeft =
    escape &&
    !flight &&
    !path.stopped &&
    (!isPlayed || legsOf(path[escape.axis], path.pixel).length === 1);
  if (hasLeft && !has('stick-together')) return { code: 'escaped' };
}

export function conclude(all: Shown[], measures: Measures, doubt?: Obstacle): Diagnosis {
  const summary = summarise(all, measures.kind);
  const isFaulty = summary.findings[0]?.grade === 'fault';
  return {
    ...summary,
    measures,
    verdict: isFaulty ? 'faulty' : doubt ? 'unknown' : 'clean',
    obstacle: isFaulty ? undefined : doubt,
  };
}

export const steadyFall = ({ flight, path }: BallReport, scene: Scene) =>
  path ? shownIn(scene, path.id, [passed('nan'), ...(flight ? [passed('wrong-fall')] : [])]) : [];

export function doubtAboutChaser(findings: Shown[], { x, y, pixel }: Path): Obstacle | undefined {
  const travels = spread(x) + spread(y) > 0.01 * pixel;
  const arrived = findings.some(({ check }) => check === 'overshoots' || check === 'stops-short');
  if (travels && !arrived) return { code: 'never-arrived' };
  if (findings.every(({ check }) => WEAK.includes(check))) return { code: 'nothing-to-judge' };
}

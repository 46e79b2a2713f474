/** Judges the throws that the clinic made itself. */
import { stepsOf } from '../../../base/series.ts';
import type { Side, Toss } from '../sandbox/take.ts';
import { fault, passed, surfaceAt, type Finding } from './finding.ts';
import type { Flight } from './flight.ts';
import { legsOf, otherAxis, spread, type Path } from './path.ts';
import { shakeIn } from './shake.ts';

/** Pixels in a frame. A slower ball that gets by has more likely missed a paddle than jumped it. */
const FAST = 20;

/** A side, in the units of the path. */
export type Tried = Omit<Side, 'tosses'> & {
  tosses: (Omit<Toss, 'position'> & { position: number[] })[];
};

/**
 * A whole program may never put its ball inside a wall, or throw it very fast, so what happens
 * then is a caution. A lone function may be handed any ball.
 */
export function judgeTosses(
  side: Tried,
  path: Path,
  flight: Flight | undefined,
  isWhole: boolean,
): Finding[] {
  const { axis, direction, level, line, tosses } = side;
  const surface = surfaceAt(axis, direction, flight?.down);
  const goesThrough = ({ position, speed }: Tried['tosses'][number]) =>
    stepsOf(position).every((step) => direction * step > 0) &&
    direction * (position[position.length - 1] - level) > 3 * Math.abs(speed);
  const comesBack = ({ position }: Tried['tosses'][number]) =>
    stepsOf(position).some((step) => direction * step < -0.1 * path.pixel);
  // A game serves again as soon as the ball is out, so it is never seen far beyond the surface.
  const isServedAgain = ({ position, speed }: Tried['tosses'][number]) =>
    Math.abs(speed) > FAST * path.pixel &&
    (stepsOf(position).find((step) => direction * step <= 0) ?? 0) / speed < -3;
  const control = tosses.find(({ kind }) => kind === 'control');
  if (!control || goesThrough(control)) return [];
  const isFloor = flight && surface === 'floor';
  // A wall that only stops the ball has not been seen to let it go.
  const getsFree = !isFloor && tosses.some((toss) => toss.kind === 'usual' && comesBack(toss));
  const findings = [passed('tunnels'), ...(getsFree ? [passed('sticks-in-wall')] : [])];
  for (const toss of tosses) {
    const { kind, t, position } = toss;
    const step = Math.abs(toss.speed);
    const grade = isWhole && kind !== 'usual' ? 'caution' : 'fault';
    const more: Partial<Finding> = { grade, line, axis, during: [t[1], t[t.length - 1]] };
    if ((kind === 'usual' || kind === 'fast') && (goesThrough(toss) || isServedAgain(toss)))
      findings.push(fault('tunnels', { code: 'through', surface, step }, t[1], more));
    if (kind === 'resting' && !position.every(Number.isFinite))
      findings.push(fault('nan', { code: 'lost-at-rest' }, t[1], more));
    if (isFloor || kind === 'fast' || kind === 'control') continue;
    const legs = legsOf(position, 0.005 * path.pixel);
    const turns = Math.max(shakeIn(legs, 0).length, shakeIn(legs, 1).length);
    if (turns < 5) continue;
    const evidence =
      kind === 'inside'
        ? ({ code: 'stuck-when-placed', surface, turns } as const)
        : ({ code: 'stuck-when-thrown', surface, turns, step } as const);
    findings.push(fault('sticks-in-wall', evidence, t[4], more));
  }
  return findings;
}

/** The surface's restitution, if it is the same at the usual speed and at a high one. */
export function keptAt({ tosses }: Tried): number | undefined {
  const shares = tosses
    .filter(({ kind }) => kind === 'usual' || kind === 'fast')
    .map(({ kept = NaN }) => kept);
  return shares.every((kept) => kept > 0 && Math.abs(kept - shares[0]) < 0.001)
    ? shares[0]
    : undefined;
}

/** On its own run it went straight past the place at which a slow ball is stopped. */
export function judgeCrossing(
  { axis, direction, level, line, met }: Tried,
  path: Path,
  flight?: Flight,
): Finding[] {
  const values = path[axis];
  const past = values.findIndex(
    (value, i) => direction * (value - level) > 0 && direction * (values[i - 1] - level) <= 0,
  );
  if (met !== 'surface' || past < 0) return [];
  const step = Math.abs(values[past] - values[past - 1]);
  const onward = stepsOf(values.slice(past - 1, past + 5));
  const isSameLine = spread(path[otherAxis(axis)].slice(0, past + 1)) < path.pixel;
  if (
    !isSameLine ||
    step < 6 * path.pixel ||
    onward.length < 5 ||
    onward.some((each) => direction * each < 0.8 * step)
  )
    return [];
  return [
    fault(
      'tunnels',
      { code: 'through', surface: surfaceAt(axis, direction, flight?.down), step },
      path.t[past],
      { line, axis },
    ),
  ];
}

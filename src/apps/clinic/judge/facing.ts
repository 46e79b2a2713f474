/** Judges something that turns to face a target, which the clinic moves round it in hops. */
import { DEGREE, shortWay } from '../../../base/geometry.ts';
import { mean, median, stepsOf } from '../../../base/series.ts';
import type { Stay } from './chase.ts';
import { fault, passed, type Evidence, type Finding } from './finding.ts';
import { between, legsOf, moves, share, spread, type Path } from './path.ts';

const TOLERANCE = 12 * DEGREE;

function unwound(angles: number[]): number[] {
  let total = angles[0];
  return [total, ...stepsOf(angles).map((step) => (total += shortWay(step)))];
}

function hop(path: Path, stay: Stay) {
  const { t, x, y, angle = [], mirrored = [] } = between(path, stay.from - 0.02, stay.to - 0.02);
  const last = t.length - 1;
  const angles = unwound(angle);
  const tail = angles.slice(-30);
  const [dx, dy] = [stay.x - x[last], stay.y - y[last]];
  const isMirrored = mirrored[last] > 0;
  return {
    ...{ stay, tail, isMirrored, heading: mean(tail.slice(-2)), bearing: Math.atan2(dy, dx) },
    turned: mirrored.some((each) => each !== mirrored[0]) ? 0 : angles[last] - angles[0],
    isFar: Math.hypot(dx, dy) > 100 * path.pixel,
    isSettled: spread(tail) < DEGREE,
  };
}

type Hop = ReturnType<typeof hop>;

interface Tour {
  path: Path;
  stays: Stay[];
}

/** The angle by which its heading differs from `wanted` at the end of most hops, if there is one. */
function steadyOffset(hops: Hop[], wanted: (hop: Hop) => number, most = 0.55): number | undefined {
  const offsets = hops.map((each) => shortWay(each.heading - wanted(each)));
  // A flipped sprite's angle may be half a turn out.
  const agrees = (offset: number) => (each: number, i: number) =>
    Math.abs(shortWay(each - offset)) < TOLERANCE ||
    (hops[i].isMirrored && Math.abs(shortWay(each - offset + Math.PI)) < TOLERANCE);
  return offsets.find((offset, i) => !hops[i].isMirrored && share(offsets, agrees(offset)) >= most);
}

const farHops = ({ path, stays }: Tour) =>
  stays.map((stay) => hop(path, stay)).filter(({ isFar }) => isFar);
const missOf = ({ heading, bearing }: Hop, offset: number) =>
  Math.abs(shortWay(heading - bearing - offset));

const misaimed = (evidence: Evidence, { stay }: Hop) =>
  fault('wrong-heading', evidence, stay.to - 0.5, { axis: 'angle' });

/** The hops that end half a turn from the rest, if all end one way or the other, as with `atan`. */
function reversedHops(hops: Hop[]): Hop[] {
  const offset = hops[0].heading - hops[0].bearing;
  const reversed = hops.filter((each) => missOf(each, offset + Math.PI) < TOLERANCE);
  const isSplit = hops.every(
    (each) =>
      each.isSettled &&
      !each.isMirrored &&
      (reversed.includes(each) || missOf(each, offset) < TOLERANCE),
  );
  return isSplit && reversed.length > hops.length / 4 ? reversed : [];
}

/** How it goes wrong, if it turns with its target but keeps no steady angle to it. */
function wrongRule(hops: Hop[]): Evidence | undefined {
  if (steadyOffset(hops, ({ bearing }) => -bearing) !== undefined)
    return { code: 'faces-mirrored' };
  const ratios = hops.map(
    ({ heading, bearing }) => (heading - hops[0].heading) / (bearing - hops[0].bearing),
  );
  if (share(ratios, (ratio) => Math.abs(ratio / DEGREE - 1) < 0.1) > 0.7)
    return { code: 'wrong-angle-unit', tooFar: false };
  if (steadyOffset(hops, ({ bearing }) => bearing / DEGREE, 0.9) !== undefined)
    return { code: 'wrong-angle-unit', tooFar: true };
}

/** It is true on a distant target, so a miss on a near one means that it measures from somewhere else. */
function nearMiss(near: Tour | undefined, offset: number) {
  if (!near || moves(near.path)) return;
  const misses = farHops(near)
    .filter(({ isSettled }) => isSettled)
    .map((hop) => ({ hop, angle: missOf(hop, offset) / DEGREE }))
    .filter(({ angle }) => angle > 30);
  return misses.length > 1 ? misses[0] : undefined;
}

/** Empty if it does not turn with its target. `near` is the same thing, with its target in the picture. */
export function judgeFacing(far: Tour, near?: Tour): Finding[] {
  const { path, stays } = far;
  const hops = farHops(far);
  if (hops.length < stays.length / 2) return [];
  const about = ({ stay }: Hop): Partial<Finding> => ({
    axis: 'angle',
    during: [Math.max(0, stay.from - 1), stay.to],
  });
  const [reversed] = reversedHops(hops);
  // Something with no nose may look the same either way round.
  if (reversed)
    return path.nose === undefined ? [] : [misaimed({ code: 'faces-away-by-half' }, reversed)];
  const offset = steadyOffset(hops, ({ bearing }) => bearing);
  if (offset === undefined) {
    const evidence = wrongRule(hops);
    return evidence ? [misaimed(evidence, hops[1])] : [];
  }

  const findings: Finding[] = [];
  const detour = hops.slice(1).find((each, i) => {
    const enough = shortWay(each.bearing - hops[i].bearing);
    const began = Math.abs(shortWay(hops[i].heading - hops[i].bearing - offset)) < TOLERANCE;
    return (
      began &&
      Math.abs(enough) < 120 * DEGREE &&
      each.turned * enough < 0 &&
      Math.abs(each.turned) > 60 * DEGREE
    );
  });
  if (detour) {
    const enough =
      Math.abs(shortWay(detour.bearing - hops[hops.indexOf(detour) - 1].bearing)) / DEGREE;
    findings.push(
      fault(
        'turns-long-way',
        { code: 'long-way', turned: Math.abs(detour.turned) / DEGREE, enough },
        detour.stay.from + 0.2,
        about(detour),
      ),
    );
  } else findings.push(passed('turns-long-way'));

  const wobbling = hops.filter(
    ({ tail }) => legsOf(tail, 0.05 * DEGREE).length > 8 && spread(tail) > 0.3 * DEGREE,
  );
  if (wobbling.length > hops.length / 3) {
    const size = median(wobbling.map(({ tail }) => spread(tail))) / DEGREE;
    findings.push(
      fault('overshoots', { code: 'wobbles', size }, wobbling[0].stay.to - 0.5, about(wobbling[0])),
    );
  }

  // A picture may be drawn pointing any way, so only a known nose can be said to face away.
  const miss = Math.abs(shortWay(offset + (path.nose ?? 0)));
  const isTrue = hops.every((each) => missOf(each, offset) < TOLERANCE);
  const missedBy = isTrue ? nearMiss(near, offset) : undefined;
  // Bare numbers may be for a picture that points up.
  const isSideways =
    path.nose !== undefined && path.look !== 'values' && Math.abs(miss - Math.PI / 2) < TOLERANCE;
  if (missedBy)
    findings.push(misaimed({ code: 'aims-from-elsewhere', miss: missedBy.angle }, missedBy.hop));
  else if (isSideways) findings.push(misaimed({ code: 'faces-sideways' }, hops[1]));
  else if (miss < Math.PI - TOLERANCE) findings.push(passed('wrong-heading'));
  else if (path.nose !== undefined) findings.push(misaimed({ code: 'faces-away' }, hops[1]));

  const leftward = hops.find(({ bearing }) => Math.cos(bearing) < -0.7);
  if (hops.some(({ isMirrored }) => isMirrored)) findings.push(passed('upside-down'));
  else if (leftward && /image|text/.test(path.look) && Math.abs(offset) < TOLERANCE)
    findings.push(
      fault('upside-down', { code: 'on-its-back' }, leftward.stay.to - 0.5, {
        ...about(leftward),
        grade: 'caution',
      }),
    );
  return findings;
}

/** Judges what happens at walls and ceilings, and at a floor where there is no gravity. */
import { extentOf, stepsOf } from '../../../base/series.ts';
import type { Axis } from '../sandbox/trial.ts';
import { fault, passed, surfaceAt, type Finding } from './finding.ts';
import type { Flight } from './flight.ts';
import {
  AXES,
  jumpsIn,
  legsOf,
  otherAxis,
  share,
  spread,
  unbroken,
  type Leg,
  type Path,
} from './path.ts';
import { shakeIn } from './shake.ts';

const LEAST_TURNS = 6;
const isLong = ({ from, to }: Leg) => to - from > 4;

function stuck(path: Path, axis: Axis, flight?: Flight): Finding | undefined {
  const { t, pixel, stage, radius } = path;
  const values = path[axis];
  const legs = legsOf(values, 0.02 * pixel);
  const [low, high] = extentOf(values);
  const edge = stage && (axis === 'x' ? stage.width : stage.height);
  for (let i = 0; i < legs.length; i++) {
    if (legs[i].size < 0.4 * pixel) continue;
    const shake = shakeIn(legs, i);
    // Gravity soon draws it out of a ceiling, but by then its bounce is spent.
    const isInCeiling =
      axis === 'y' && !!flight && legs[i - 1]?.sign === -flight.down && isLong(legs[i - 1]);
    if (shake.length < (isInCeiling ? 4 : LEAST_TURNS)) continue;
    const [{ from, size }, last] = [shake[0], shake[shake.length - 1]];
    const dies = last.size < 0.2 * size && (isInCeiling || i + shake.length === legs.length);
    const isSteady =
      share(
        shake.slice(2),
        (leg, k) => leg.size <= 1.25 * shake[k].size && leg.size > 0.2 * shake[k].size,
      ) > 0.9;
    // Something that wanders at random also turns round often, but never comes in straight lines.
    if (
      !(isSteady || isInCeiling) ||
      !(dies || shake.length >= 2 * LEAST_TURNS) ||
      (i && share(legs.slice(0, i), isLong) < 0.5)
    )
      return;
    const at = values[from];
    const reach = radius + 2 * size + 2 * pixel;
    const atEdge = edge !== undefined && (at < reach || at > edge - reach);
    const direction = atEdge ? Math.sign(at - edge / 2) : legs[i - 1]?.sign;
    if (!direction || (!atEdge && Math.min(at - low, high - at) > 3 * size)) return;
    if (axis === 'y' && direction === flight?.down) return;
    const across = path[otherAxis(axis)].slice(-12);
    const hasArrived =
      !dies &&
      !flight &&
      i + shake.length === legs.length &&
      spread(across) <= 1.5 * extentOf(stepsOf(across).map(Math.abs))[1];
    if (hasArrived && i && !atEdge)
      return fault('overshoots', { code: 'shakes', size, turns: shake.length }, t[from], { axis });
    const surface = surfaceAt(axis, direction, flight?.down);
    return fault('sticks-in-wall', { code: 'stuck', surface, turns: shake.length }, t[from], {
      axis,
    });
  }
}

/** A bounce turns at speed, where a swing slows down first. */
function bounces(path: Path, axis: Axis): boolean {
  const values = path[axis];
  const legs = legsOf(values, 0.02 * path.pixel);
  const turnsAtSpeed = ({ from, to, size }: Leg) => {
    const [earlier, latest] = [to - 3, to - 1].map((i) => Math.abs(values[i] - values[i - 2]) / 2);
    return latest > 0.7 * earlier && latest > (0.3 * size) / (to - from);
  };
  const turns = legs
    .slice(0, -1)
    .filter((leg, i) => isLong(leg) && isLong(legs[i + 1]) && turnsAtSpeed(leg));
  return turns.length > 0 && turns.length >= 0.4 * (legs.length - 1);
}

function wraps(path: Path, axis: Axis): boolean {
  const values = path[axis];
  const jumps = jumpsIn(path, axis);
  const across = spread(values);
  const isWrap = (i: number) =>
    Math.abs(values[i] - values[i - 1]) > 0.6 * across &&
    (values[i] - values[i - 1]) * (values[i - 1] - values[i - 2]) < 0 &&
    (values[i + 2] - values[i]) * (values[i - 1] - values[i - 2]) > 0;
  return jumps.length > 1 && share(jumps, isWrap) > 0.7;
}

export function judgeWalls(path: Path, flight?: Flight): Finding[] {
  return AXES.flatMap((axis) => {
    const piece = unbroken(path, axis);
    const found = stuck(piece, axis, flight);
    if (found) return [found];
    if (wraps(path, axis)) return [passed('wraps')];
    return !(flight && axis === 'y') && bounces(piece, axis) ? [passed('sticks-in-wall')] : [];
  });
}

/** The way in which it went off for good, if it did. */
export function escapeOf(path: Path): { axis: Axis; direction: number; time: number } | undefined {
  const { t, stage, pixel, radius } = path;
  for (const axis of ['y', 'x'] as const) {
    const values = path[axis];
    const leg = legsOf(values, 0.02 * pixel).at(-1);
    if (!leg || leg.to < values.length - 2) continue;
    const edge = stage && (axis === 'x' ? stage.width : stage.height);
    const isOut = (value: number) =>
      edge === undefined
        ? Math.abs(value - values[leg.from]) > 1500 * pixel
        : leg.sign * (value - edge / 2) > edge / 2 + 2 * radius + 40;
    const out = values.findIndex((value, i) => i >= leg.from && isOut(value));
    if (out >= 0) return { axis, direction: leg.sign, time: t[out] };
  }
}

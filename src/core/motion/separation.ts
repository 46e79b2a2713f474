/** The gap and the normal between a ball and any other body. */
import type { Body } from '../state/objects.ts';
import type { Separation } from '../state/scratch.ts';
import type { WorldState } from '../state/world-state.ts';
import { accelerationFactor, lengthOf, velocityFactor } from './closed-forms.ts';

/** Fills in the rest of `into` from its x and y, which are the ball's offset from the other's centre. */
export function measure(ball: Body, other: Body, into: Separation): Separation {
  const { x, y } = into;
  const { tangentX, tangentY, halfLength } = other;
  const along = x * tangentX + y * tangentY;
  const across = y * tangentX - x * tangentY;
  const reach = ball.radius + other.radius;
  into.overhang = Math.abs(along) - halfLength;
  if (into.overhang <= 0) {
    // A wall has only an inside.
    const side = across >= 0 || halfLength === Infinity ? 1 : -1;
    into.normalX = -side * tangentY;
    into.normalY = side * tangentX;
    into.gap = side * across - reach;
  } else {
    const beyond = along < 0 ? -into.overhang : into.overhang;
    const distance = lengthOf(beyond, across);
    into.normalX = (beyond * tangentX - across * tangentY) / distance;
    into.normalY = (beyond * tangentY + across * tangentX) / distance;
    into.gap = distance - reach;
  }
  return into;
}

/** Fills in a's offset and velocity as b sees them, from their courses at one moment. */
export function relate(
  state: WorldState,
  a: Body,
  b: Body,
  { time }: { time: number },
): Separation {
  const into = state.scratch.separation;
  const k = state.settings.drag;
  const sa = velocityFactor(time - a.since, k);
  const qa = accelerationFactor(time - a.since, k);
  const sb = velocityFactor(time - b.since, k);
  const qb = accelerationFactor(time - b.since, k);
  into.x = a.x + a.vx * sa + a.ax * qa - (b.x + b.vx * sb + b.ax * qb);
  into.y = a.y + a.vy * sa + a.ay * qa - (b.y + b.vy * sb + b.ay * qb);
  into.vx = a.vx + (a.ax - k * a.vx) * sa - (b.vx + (b.ax - k * b.vx) * sb);
  into.vy = a.vy + (a.ay - k * a.vy) * sa - (b.vy + (b.ay - k * b.vy) * sb);
  return into;
}

/** The result is the world's scratch, and holds until the next call. */
export function separationOf(state: WorldState, ball: Body, other: Body): Separation {
  return measure(ball, other, relate(state, ball, other, state));
}

/** Whether the straight line between two points crosses the segment. Both are given from its centre. */
export function crosses(
  segment: Body,
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
): boolean {
  const { tangentX, tangentY, halfLength } = segment;
  const before = fromY * tangentX - fromX * tangentY;
  const after = toY * tangentX - toX * tangentY;
  if (before * after >= 0) return false;
  const share = before / (before - after);
  const along =
    (fromX + (toX - fromX) * share) * tangentX + (fromY + (toY - fromY) * share) * tangentY;
  return Math.abs(along) <= halfLength && halfLength > 0;
}

/** Metres. How far out a position may be from round-off alone, which grows away from the origin. */
export const grainOf = ({ x, y }: Body): number => 8 * Number.EPSILON * (Math.abs(x) + Math.abs(y));

/** The speed at which the gap is opening. */
export const openingOf = ({ vx, vy, normalX, normalY }: Separation): number =>
  vx * normalX + vy * normalY;

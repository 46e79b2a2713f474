/**
 * A guest is a body that is near an island, but not in it. A fixed one takes part in the tick, a
 * flying one is told of it, and another island's ball merges the two islands.
 */
import { forecastMeeting } from '../exact/forecast.ts';
import { clamp, lengthOf } from '../motion/closed-forms.ts';
import { readCourse } from '../motion/course.ts';
import { bodiesNear, searchGrid } from '../motion/grid.ts';
import { openingOf, separationOf } from '../motion/separation.ts';
import {
  extentOf,
  FLYING,
  HELD,
  isInIsland,
  isMoving,
  oldestFirst,
  SENSOR,
  STEPPED,
} from '../state/body.ts';
import { isMidTick, marginFor } from '../state/island.ts';
import type { Body, Island } from '../state/objects.ts';
import type { WorldState } from '../state/world-state.ts';
import {
  CONTACT_MARGIN,
  FIXED_MARGIN,
  PAIR_MARGIN,
  ROUND_OFF,
  SHORTEST_TICK,
  TIE_BREAK,
} from '../tuning.ts';
import { isScreened } from './fixed-pairs.ts';
import { interrupt, isSmall, join, merge, wake } from './membership.ts';
import { reserve, type Workspace } from './workspace.ts';

/** A paddle or a hand may come from afar, and sets the tick's pace, so it is looked for first. */
export function findMovers(state: WorldState, island: Island, space: Workspace): void {
  const time = (1 + SHORTEST_TICK) * island.step;
  const isMember = (ball: Body) => ball.mode === STEPPED && ball.island === island;
  space.movingCount = space.memberCount = island.members.length;
  for (const mover of state.movers) {
    if (mover.mode === SENSOR) continue;
    const { x, y, vx, vy } = readCourse(state, mover);
    const margin = marginFor(island, mover, time);
    const reach = extentOf(mover) + margin;
    if (x + reach < island.left || x - reach > island.right) continue;
    if (y + reach < island.bottom || y - reach > island.top) continue;
    const isNear = (ball: Body) => isMember(ball) && separationOf(state, ball, mover).gap <= margin;
    if (!bodiesNear(state, mover, margin).some(isNear)) continue;
    island.fastest = Math.max(island.fastest, lengthOf(vx, vy));
    // However slow it is, it would leave sleeping balls hanging in the air.
    island.lastMotion = state.time;
    space.rows[space.movingCount++] = mover;
  }
}

/** Fills the rows that the sweep reads. Each member reaches `extra` further than it needs to. */
export function loadRows(state: WorldState, island: Island, space: Workspace, extra: number): void {
  const { rows, memberCount, lookAhead } = space;
  const { size, members } = island;
  const least = (CONTACT_MARGIN * size + state.settings.gravity * lookAhead * lookAhead) / 2;
  space.leastTravel = least;
  // A mover may push a member as far as it goes itself.
  let pushed = 0;
  for (let i = memberCount; i < space.movingCount; i++) {
    const { vx, vy, duration } = rows[i];
    pushed = Math.max(pushed, lengthOf(vx, vy) * Math.min(lookAhead, duration));
  }
  space.guestMargin = FIXED_MARGIN * size + pushed;
  const furthest = least + extra + island.fastest * lookAhead;
  findGuests(state, island, space, 2 * furthest + space.guestMargin);

  reserve(space.bodies, space.bodies.x, space.rowCount);
  const { x, y, vx, vy, radius, travel, reach, pairCount, lastFixed } = space.bodies;
  const { serial, friction, surfaceSpeed, inverseMass, inverseSpinMass, company, faces } =
    space.bodies;
  // Whole grains, so that a calm pile's balls find one another in the same order at every tick.
  const grain = (CONTACT_MARGIN * size) / 2;
  const grainsPerSpeed = lookAhead / grain;
  let longestReach = 0;
  for (let i = 0; i < memberCount; i++) {
    const ball = (rows[i] = members[i]);
    x[i] = ball.x;
    y[i] = ball.y;
    const speed = lengthOf((vx[i] = ball.vx), (vy[i] = ball.vy));
    travel[i] = least + grain * Math.floor(speed * grainsPerSpeed + 0.5);
    reach[i] = ((radius[i] = ball.radius) + travel[i] + extra) * (1 + i * TIE_BREAK);
    longestReach = Math.max(longestReach, reach[i]);
    serial[i] = ball.serial;
    friction[i] = ball.friction;
    surfaceSpeed[i] = ball.spin * ball.radius;
    inverseSpinMass[i] = (inverseMass[i] = ball.inverseMass) / ball.inertia;
    pairCount[i] = company[i] = faces[i] = 0;
    lastFixed[i] = -1;
  }
  space.longestReach = longestReach;
  for (let i = memberCount; i < space.rowCount; i++) {
    const guest = rows[i];
    const here = readCourse(state, guest);
    x[i] = here.x;
    y[i] = here.y;
    const speed = lengthOf((vx[i] = here.vx), (vy[i] = here.vy));
    reach[i] = (radius[i] = guest.radius) + guest.halfLength + space.guestMargin;
    serial[i] = guest.serial;
    friction[i] = guest.friction;
    surfaceSpeed[i] = inverseMass[i] = inverseSpinMass[i] = 0;
    if (guest.mode >= HELD) continue;
    // A flying ball looks for itself at its next event.
    const time = guest.mode === FLYING ? Math.min(lookAhead, guest.when - state.time) : lookAhead;
    reach[i] += (speed + ((Math.abs(guest.ax) + Math.abs(guest.ay)) * time) / 2) * time;
  }
}

function findGuests(state: WorldState, island: Island, space: Workspace, margin: number): void {
  const { box, found } = state.scratch;
  const { rows } = space;
  box.left = island.left - margin;
  box.right = island.right + margin;
  box.bottom = island.bottom - margin;
  box.top = island.top + margin;
  const fixed: Body[] = [];
  let free = 0;
  for (let n = 0, end = searchGrid(state, box); n < end; n++) {
    const body = found[n];
    if (body.mode < HELD) {
      if (body.mode === FLYING || body.island !== island) found[free++] = body;
    } else if (body.mode !== SENSOR && !isMoving(body)) fixed.push(body);
  }
  let count = space.movingCount;
  for (const body of fixed.sort(oldestFirst)) rows[count++] = body;
  space.fixedCount = count;
  for (let n = 0; n < free; n++) rows[count++] = found[n];
  space.rowCount = count;
}

/** The balls that must be stepped with this island, oldest first. Mostly there are none. */
export function findNewcomers(state: WorldState, island: Island, space: Workspace): Body[] {
  const { rows, visits } = space;
  const newcomers = [];
  for (let n = 0; n < space.visitCount; n++) {
    const guest = rows[visits.b[n]];
    const flies = guest.mode === FLYING;
    if (flies ? !island.easing : !isInIsland(guest)) continue;
    const separation = separationOf(state, rows[visits.a[n]], guest);
    // Of two fast balls the faster finds the other, so twice its own travel is far enough.
    const most = 2 * space.bodies.travel[visits.a[n]];
    const closing = clamp(-openingOf(separation) * space.lookAhead, 0, most);
    const widest = flies ? -ROUND_OFF * island.size : PAIR_MARGIN * island.size + closing;
    if (separation.gap < widest && !isScreened(space, visits.a[n], visits.b[n]))
      newcomers.push(guest);
  }
  return newcomers.sort(oldestFirst);
}

/** Of two islands, the smaller joins the larger. Returns whether that left this one standing. */
export function admit(state: WorldState, island: Island, ball: Body): boolean {
  if (ball.mode === FLYING) join(state, island, ball);
  const other = ball.island;
  if (other === island) return true;
  wake(state, other);
  if (isSmall(other)) interrupt(state, other);
  const joinsOther =
    other.members.length > island.members.length && !(isSmall(other) && isMidTick(other));
  if (joinsOther) merge(state, island, other);
  else merge(state, other, island);
  return !joinsOther;
}

/** The members have new courses, which the flying balls near them have yet to hear of. */
export function warnFlyingBalls(state: WorldState, { rows, visits, visitCount }: Workspace): void {
  for (let n = 0; n < visitCount; n++) {
    const guest = rows[visits.b[n]];
    if (guest.mode === FLYING) forecastMeeting(state, guest, rows[visits.a[n]]);
  }
}

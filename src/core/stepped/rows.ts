/** Gathers a tick's bodies into the workspace: the island's members, and its guests, which are near it but not in it. */
import { lengthOf } from '../motion/closed-forms.ts';
import { readCourse } from '../motion/course.ts';
import { bodiesNear, searchGrid } from '../motion/grid.ts';
import { separationOf } from '../motion/separation.ts';
import { extentOf, FLYING, HELD, isMoving, oldestFirst, SENSOR, STEPPED } from '../state/body.ts';
import { marginOf, travelOf } from '../state/island.ts';
import type { Body, Island } from '../state/objects.ts';
import type { WorldState } from '../state/world-state.ts';
import {
  CONTACT_MARGIN,
  FIXED_MARGIN,
  GIANT,
  ROUND_OFF,
  SHORTEST_TICK,
  TIE_BREAK,
} from '../tuning.ts';
import { reserve, type Workspace } from './workspace.ts';

/** A paddle or a hand may come from afar, and sets the tick's pace, so it is looked for first. */
export function findMovers(state: WorldState, island: Island, space: Workspace): void {
  const time = (1 + SHORTEST_TICK) * island.step;
  const isMember = (ball: Body) => ball.mode === STEPPED && ball.island === island;
  space.movingCount = space.memberCount = island.members.length;
  for (const mover of state.movers) {
    if (mover.mode === SENSOR) continue;
    const { x, y, vx, vy } = readCourse(state, mover);
    const margin = marginOf(island, time) + travelOf(mover, time);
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
  const { size, fastest } = island;
  const { lookAhead } = space;
  space.leastTravel = (CONTACT_MARGIN * size + state.settings.gravity * lookAhead ** 2) / 2;
  // A mover may push a member as far as it goes itself.
  let pushed = 0;
  for (let i = space.memberCount; i < space.movingCount; i++)
    pushed = Math.max(pushed, travelOf(space.rows[i], lookAhead));
  space.guestMargin = FIXED_MARGIN * size + pushed;
  const furthest = space.leastTravel + extra + fastest * lookAhead;
  findGuests(state, island, space, 2 * furthest + space.guestMargin);
  reserve(space.bodies, space.bodies.x, space.rowCount);
  loadMembers(island, space, extra);
  loadGuests(state, space);
}

function loadMembers({ members, size }: Island, space: Workspace, extra: number): void {
  const { rows, bodies, leastTravel } = space;
  // Whole grains, so that a calm pile's balls find one another in the same order at every tick.
  const grain = (CONTACT_MARGIN * size) / 2;
  const grainsPerSpeed = space.lookAhead / grain;
  let usualReach = 0;
  for (let i = 0; i < members.length; i++) {
    const ball = (rows[i] = members[i]);
    const { vx, vy, radius, inverseMass } = ball;
    const travel = leastTravel + grain * Math.floor(lengthOf(vx, vy) * grainsPerSpeed + 0.5);
    const reach = (radius + travel + extra) * (1 + i * TIE_BREAK);
    if (radius < GIANT * size) usualReach = Math.max(usualReach, reach);
    bodies.serial[i] = ball.serial;
    bodies.x[i] = ball.x;
    bodies.y[i] = ball.y;
    bodies.vx[i] = vx;
    bodies.vy[i] = vy;
    bodies.radius[i] = radius;
    bodies.friction[i] = ball.friction;
    bodies.travel[i] = travel;
    bodies.reach[i] = reach;
    bodies.surfaceSpeed[i] = ball.spin * radius;
    bodies.inverseMass[i] = inverseMass;
    bodies.inverseSpinMass[i] = inverseMass / ball.inertia;
    bodies.pairCount[i] = bodies.company[i] = bodies.faces[i] = 0;
    bodies.lastFixed[i] = -1;
  }
  space.usualReach = usualReach * (1 + ROUND_OFF);
}

function loadGuests(state: WorldState, space: Workspace): void {
  const { rows, bodies, lookAhead } = space;
  for (let i = space.memberCount; i < space.rowCount; i++) {
    const guest = rows[i];
    const { x, y, vx, vy } = readCourse(state, guest);
    // A flying ball looks for itself at its next event. The margin allows for movers.
    const time = guest.mode === FLYING ? Math.min(lookAhead, guest.when - state.time) : lookAhead;
    const pull = ((Math.abs(guest.ax) + Math.abs(guest.ay)) * time) / 2;
    const travel = guest.mode < HELD ? (lengthOf(vx, vy) + pull) * time : 0;
    bodies.serial[i] = guest.serial;
    bodies.x[i] = x;
    bodies.y[i] = y;
    bodies.vx[i] = vx;
    bodies.vy[i] = vy;
    bodies.radius[i] = guest.radius;
    bodies.friction[i] = guest.friction;
    bodies.reach[i] = extentOf(guest) + travel + space.guestMargin;
    bodies.surfaceSpeed[i] = bodies.inverseMass[i] = bodies.inverseSpinMass[i] = 0;
  }
}

/** The fixed ones go oldest first, since their order is that of their contacts. */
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

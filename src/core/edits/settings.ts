/** Changing the settings, and the walls that they stand for. */
import { relaunch } from '../border.ts';
import { forecast } from '../exact/forecast.ts';
import { findSupport } from '../exact/support.ts';
import { energyOf } from '../ledger.ts';
import { goStraight, moveToPresent } from '../motion/course.ts';
import { bodiesInGrid } from '../motion/grid.ts';
import { createBody, FLYING, GONE, HELD, SOLID } from '../state/body.ts';
import type { Body } from '../state/objects.ts';
import type { WorldState } from '../state/world-state.ts';
import { interrupt, noteEdit } from '../stepped/membership.ts';
import type { Point, WorldSettings } from '../types.ts';
import { makeRoom } from './fixed.ts';
import { pickUp, takeOutBall } from './hand.ts';
import { insideBox } from './placing.ts';

/** Each wall is an endless segment, with the box on the left of its tangent. Returns those that are new or moved. */
export function placeWalls({
  settings: { floor, width, height },
  walls,
  time,
}: WorldState): Body[] {
  const places = [
    { stands: floor, x: 0, y: 0, tangentX: 1, tangentY: 0 },
    { stands: height < Infinity, x: 0, y: height, tangentX: -1, tangentY: 0 },
    { stands: width < Infinity, x: 0, y: 0, tangentX: 0, tangentY: -1 },
    { stands: width < Infinity, x: width, y: 0, tangentX: 0, tangentY: 1 },
  ];
  return places.flatMap(({ stands, ...place }, serial) => {
    const wall = (walls[serial] ??= createBody(GONE, serial, time));
    const unmoved = wall.mode === SOLID && wall.x === place.x && wall.y === place.y;
    Object.assign(wall, place);
    wall.mode = stands ? SOLID : GONE;
    wall.since = time;
    wall.halfLength = Infinity;
    return stands && !unmoved ? [wall] : [];
  });
}

export function changeSettings(state: WorldState, settings: WorldSettings): void {
  const names = Object.keys(settings) as (keyof WorldSettings)[];
  if (names.every((name) => settings[name] === state.settings[name])) return;
  const bodies = bodiesInGrid(state);
  const balls = [...state.balls.values()];
  for (const island of state.islands) {
    interrupt(state, island);
    noteEdit(state, island);
  }
  for (const body of bodies) moveToPresent(state, body);

  for (const ball of balls) state.external -= energyOf(state, ball);
  state.settings = settings;
  for (const ball of balls) state.external += energyOf(state, ball);
  const moved = placeWalls(state);

  for (const body of bodies) {
    const { duration } = body;
    goStraight(state, body);
    if (body.mode === HELD) body.duration = duration;
  }
  for (const ball of balls) {
    if (ball.hand) keepInBox(state, ball, ball.hand);
    else for (const wall of moved) makeRoom(state, ball, wall);
    if (ball.mode !== FLYING) continue;
    findSupport(state, ball);
    relaunch(state, ball);
  }
  for (const body of bodies) forecast(state, body);
}

function keepInBox(state: WorldState, held: Body, hand: Point): void {
  const inside = insideBox(state, hand, held.radius);
  if (inside.x === hand.x && inside.y === hand.y) return;
  takeOutBall(state, held);
  pickUp(state, held, inside);
}

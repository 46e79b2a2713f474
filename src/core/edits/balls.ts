/** Adding, changing and removing balls. Each books the energy that it adds or takes as external work. */
import { changeSteppedVelocity, isHardKnock } from '../border.ts';
import { forecast, refit } from '../exact/forecast.ts';
import { kineticEnergy } from '../ledger.ts';
import { lengthOf } from '../motion/closed-forms.ts';
import { readCourse } from '../motion/course.ts';
import { fitGrid, isFitDue } from '../motion/fit-grid.ts';
import { addToGrid, bodiesRound } from '../motion/grid.ts';
import { readBall } from '../reading.ts';
import { refuse, type Path } from '../refusals.ts';
import { FLYING, HELD, isBall, isInIsland } from '../state/body.ts';
import type { Body } from '../state/objects.ts';
import type { WorldState } from '../state/world-state.ts';
import { prepareForChange } from '../stepped/membership.ts';
import { forgetTouches } from '../touches.ts';
import type { BallState } from '../types.ts';
import { limits, type BallFields, type CheckedBall } from '../validate.ts';
import { pickUp, takeOutBall } from './hand.ts';
import { insideBox, putIn } from './placing.ts';
import { addBody, removeBody } from './bodies.ts';

type Field = keyof BallFields;
const VELOCITY: Field[] = ['vx', 'vy', 'spin'];

function write(ball: Body, fields: BallFields): void {
  Object.assign(ball, fields);
  ball.inverseMass = 1 / ball.mass;
  ball.logMass = Math.log(ball.mass);
}

/** Parting balls on one spot takes time as their number squared. Much smaller ones do not count. */
function checkRoom(state: WorldState, path: Path, wanted: CheckedBall, self?: Body): void {
  if (state.balls.size <= limits.overlaps) return;
  const { radius } = wanted;
  const { x, y } = insideBox(state, wanted, radius);
  let overlaps = 0;
  for (const other of bodiesRound(state, { x, y }, radius)) {
    if (other === self || !isBall(other) || 2 * other.radius < radius) continue;
    const place = readCourse(state, other);
    if (lengthOf(place.x - x, place.y - y) < radius + other.radius) overlaps++;
  }
  if (overlaps > limits.overlaps)
    refuse({ code: 'crowded', path, value: overlaps, range: [0, limits.overlaps] });
}

function create(state: WorldState, definition: CheckedBall): Body {
  const ball = addBody(state, FLYING);
  state.balls.set((ball.id = state.nextBallId++), ball);
  write(ball, { ...definition, ...insideBox(state, definition, definition.radius) });
  addToGrid(state, ball);
  return ball;
}

/** A new world's balls all go into the grid before any looks for its neighbours. */
export function addFirstBalls(state: WorldState, definitions: CheckedBall[]): void {
  const balls = definitions.map((definition) => create(state, definition));
  if (isFitDue(state)) fitGrid(state);
  balls.forEach((ball, id) => checkRoom(state, ['balls', id], definitions[id], ball));
  for (const ball of balls) putIn(state, ball);
  for (const mover of state.movers) forecast(state, mover);
}

export function addBall(state: WorldState, definition: CheckedBall): number {
  checkRoom(state, ['ball'], definition);
  const ball = create(state, definition);
  putIn(state, ball);
  refit(state);
  return ball.id;
}

export function removeBall(state: WorldState, ball: Body): void {
  takeOutBall(state, ball);
  forgetTouches(state, ball);
  state.balls.delete(ball.id);
  removeBody(state, ball);
}

export function changeBall(state: WorldState, ball: Body, fields: BallFields): void {
  const present = { restitution: NaN, friction: NaN, ...readBall(state, ball) };
  const changed = (Object.keys(fields) as Field[]).filter(
    (field) => !Object.is(present[field], (fields[field] as number) + 0),
  );
  if (changed.length === 0) return;
  const changes: BallFields = Object.fromEntries(changed.map((field) => [field, fields[field]]));
  const held = ball.mode === HELD;
  const pushed = changed.filter((field) => VELOCITY.includes(field));
  if (held && pushed.length > 0)
    refuse({ code: 'held', path: ['ball', pushed[0]], value: fields[pushed[0]] });
  const wanted = { ...present, ...changes };
  if (pushed.length < changed.length) checkRoom(state, ['ball'], wanted, ball);
  else if (isInIsland(ball) && nudge(state, ball, present, wanted)) return;

  takeOutBall(state, ball);
  write(ball, { ...changes, vx: wanted.vx, vy: wanted.vy, spin: wanted.spin });
  if (held) pickUp(state, ball, ball);
  else putIn(state, ball);
}

/** A gentle push leaves a ball in its island. Returns false for a hard one, after which it must fly. */
function nudge(state: WorldState, ball: Body, present: BallState, wanted: BallState): boolean {
  const { island } = ball;
  const push = lengthOf(wanted.vx - present.vx, wanted.vy - present.vy);
  prepareForChange(state, island, push);
  if (isHardKnock(ball, push)) return false;
  island.lastMotion = state.time;
  changeSteppedVelocity(state, ball, () => {
    state.external -= kineticEnergy(ball, ball.vx, ball.vy, ball.spin);
    ball.vx = wanted.vx + (ball.vx - present.vx);
    ball.vy = wanted.vy + (ball.vy - present.vy);
    ball.spin = wanted.spin + (ball.spin - present.spin);
    state.external += kineticEnergy(ball, ball.vx, ball.vy, ball.spin);
  });
  return true;
}

export function throwBall(state: WorldState, ball: Body, vx: number, vy: number): void {
  if (ball.mode !== HELD) return changeBall(state, ball, { vx, vy });
  takeOutBall(state, ball);
  write(ball, { vx, vy });
  putIn(state, ball);
}

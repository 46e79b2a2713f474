/**
 * A held ball is a fixed body that follows a hand. Each call of `hold` after the first is a stroke:
 * the ball goes straight to the new point, in the time that the hand took, and strikes what it meets.
 */
import { energyOf } from '../ledger.ts';
import { clamp } from '../motion/closed-forms.ts';
import { goStraight, moveToPresent } from '../motion/course.ts';
import { moveToLevel } from '../motion/grid.ts';
import { FLYING, HELD } from '../state/body.ts';
import { Hand, type Body } from '../state/objects.ts';
import type { WorldState } from '../state/world-state.ts';
import { reviewTouches } from '../touches.ts';
import { LONGEST_STROKE, SHORTEST_STROKE } from '../tuning.ts';
import type { Point } from '../types.ts';
import { changeFixed } from './fixed.ts';
import { insideBox, takeOut } from './placing.ts';

/** Stops the ball where the hand is. */
function putInHand(state: WorldState, ball: Body): void {
  ({ x: ball.x, y: ball.y } = ball.hand as Hand);
  ball.since = state.time;
  ball.vx = ball.vy = ball.spin = 0;
  goStraight(state, ball);
  moveToLevel(state, ball);
  state.strokes.delete(ball);
}

function moveHand(state: WorldState, ball: Body, hand: Hand, point: Point): void {
  Object.assign(hand, insideBox(state, point, ball.radius));
  hand.time = state.time;
  state.external += energyOf(state, ball);
}

/** Picks up a ball that has been taken out. It jumps to the point, and strikes nothing on the way. */
export function pickUp(state: WorldState, ball: Body, point: Point): void {
  changeFixed(state, [], () => {
    ball.mode = HELD;
    ball.inverseMass = 0;
    moveHand(state, ball, (ball.hand = new Hand()), point);
    putInHand(state, ball);
    return [ball];
  });
  reviewTouches(state, ball);
}

/** Takes out any ball, held or free. A held one is left at rest where the hand is. */
export function takeOutBall(state: WorldState, ball: Body): void {
  if (!ball.hand) return takeOut(state, ball);
  state.external -= energyOf(state, ball);
  changeFixed(state, [ball], () => {
    putInHand(state, ball);
    state.movers.delete(ball);
    ball.mode = FLYING;
    ball.hand = undefined;
    ball.inverseMass = 1 / ball.mass;
    return [];
  });
}

export function hold(state: WorldState, ball: Body, point: Point): void {
  const { hand } = ball;
  if (!hand) {
    takeOut(state, ball);
    return pickUp(state, ball, point);
  }
  const { x, y, time } = hand;
  state.external -= energyOf(state, ball);
  moveHand(state, ball, hand, point);
  if (hand.time > time) hand.stroke = hand.time - time;
  if (hand.x !== x || hand.y !== y) state.strokes.add(ball);
}

export function startStrokes(state: WorldState, target: number): void {
  for (const ball of state.strokes) {
    const { x, y, stroke } = ball.hand as Hand;
    // With no recent call to time the hand by, it takes as long as the coming advance.
    const taken = stroke <= LONGEST_STROKE ? stroke : target - state.time;
    const duration = clamp(taken, SHORTEST_STROKE, LONGEST_STROKE);
    steer(state, ball, () => {
      moveToPresent(state, ball);
      ball.vx = (x - ball.x) / duration;
      ball.vy = (y - ball.y) / duration;
      goStraight(state, ball);
      ball.duration = duration;
    });
  }
  state.strokes.clear();
}

export function arrive(state: WorldState, ball: Body): void {
  steer(state, ball, () => putInHand(state, ball));
}

function steer(state: WorldState, ball: Body, change: () => void): void {
  const held = [ball];
  changeFixed(state, held, () => (change(), held));
  reviewTouches(state, ball);
}

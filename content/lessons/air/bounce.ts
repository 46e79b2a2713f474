/** A ball that bounces in the air, and counts each kind of heat where it is made. */
import type { Body } from '#/steps/types.ts';
import { flyThroughAir, speedOf, type Air } from './flight.ts';

export type CountingBall = Body & { airHeat: number; floorHeat: number };
type Hall = Air & { restitution: number };

export const BOUNCE_DT = 1 / 240;

export const dropped = (height: number, radius: number, mass: number): CountingBall => ({
  x: 0,
  y: height + radius,
  vx: 0,
  vy: 0,
  radius,
  mass,
  airHeat: 0,
  floorHeat: 0,
});

/** The air's heat is its force times the distance flown. */
function fly(ball: CountingBall, time: number, air: Air) {
  const before = speedOf(ball);
  flyThroughAir(ball, time, air);
  const speed = (before + speedOf(ball)) / 2;
  ball.airHeat += ball.mass * air.k * speed ** 2 * speed * time;
}

export function bounceInAir(ball: CountingBall, dt: number, hall: Hall) {
  const { gravity, restitution } = hall;
  const height = Math.max(0, ball.y - ball.radius);
  const toFloor = (ball.vy + Math.sqrt(ball.vy ** 2 + 2 * gravity * height)) / gravity;
  if (toFloor >= dt) return fly(ball, dt, hall);

  fly(ball, toFloor, hall);
  const before = speedOf(ball);
  ball.y = ball.radius;
  ball.vy *= -restitution;
  // A hop shorter than a frame is the last.
  if (ball.vy < gravity * dt) ball.vx = ball.vy = 0;
  ball.floorHeat += (ball.mass * (before ** 2 - speedOf(ball) ** 2)) / 2;
  if (ball.vy) fly(ball, dt - toFloor, hall);
}

/** The top of the first bounce. */
export function reboundOf(height: number, hall: Hall): number {
  const ball = dropped(height, 0, 1);
  while (ball.vy <= 0) bounceInAir(ball, BOUNCE_DT, hall);
  while (ball.vy > 0) bounceInAir(ball, BOUNCE_DT, hall);
  return ball.y;
}

/** Two balls on a table, seen from above. */
import { arrow, ball, line, moveToward, pane, rectangle } from '#/notebook';
import type { BallState, Point, Shape } from '#/notebook';
import type { Body } from '#/steps/types.ts';

/** The line of play. A world's floor, at y = 0, is the table's near cushion. */
export const MIDDLE = 0.6;

interface TableSize {
  width: number;
  height: number;
}

export const tableTop = (restitution: number) => ({ gravity: 0, restitution });

/** A stepper's `box`. */
export const cushions = ({ width, height }: TableSize, restitution: number) => ({
  left: 0,
  right: width,
  bottom: 0,
  top: height,
  restitution,
});

export const cloth = (size: TableSize): Shape[] => [
  pane(size),
  rectangle(cushions(size, 1), { stroke: 'muted', width: 1.5 }),
];

export function puck(x: number, vx = 0, mass = 1): Body {
  return { x, y: MIDDLE, vx, vy: 0, mass, radius: 0.25 * Math.cbrt(mass) };
}

export function glide(balls: Body[], seconds: number): void {
  for (const each of balls) {
    each.x += each.vx * seconds;
    each.y += each.vy * seconds;
  }
}

export interface Pair {
  ball(id: number): BallState;
}

export const both = (pair: Pair) => [pair.ball(0), pair.ball(1)];

const ORIGIN = { x: 0, y: 0 };

export const colours = ['yellow', 'blue'] as const;

export const track = (right: number): Shape =>
  line(
    [0, right].map((x) => ({ x, y: MIDDLE })),
    { stroke: 'muted', dash: 'dotted', width: 1 },
  );

/** Each ball, with an arrow as long as it goes in `seconds`, within reason. */
export const pairShapes = (pair: Pair, seconds: number): Shape[] =>
  both(pair).flatMap((now, id) => [
    ball(now, { id, colour: colours[id] }),
    arrow(now, moveToward(ORIGIN, { x: now.vx * seconds, y: now.vy * seconds }, 1.3), 'green'),
  ]);

/** Yellow's momentum, and the total. Blue's is the step from one to the other. */
export function momenta(pair: Pair): { first: Point; total: Point } {
  const [p, q] = both(pair).map(({ mass, vx, vy }) => ({ x: mass * vx, y: mass * vy }));
  return { first: p, total: { x: p.x + q.x, y: p.y + q.y } };
}

/**
 * The two momenta nose to tail, and their total `gap` lower. A momentum of
 * `usual` is one unit long, unless a throw needs more room.
 */
export function momentumArrows(first: Point, total: Point, usual: number, gap = 0): Shape[] {
  const longest = Math.max(usual, Math.hypot(first.x, first.y), Math.hypot(total.x, total.y));
  const [p, sum] = [first, total].map(({ x, y }) => ({ x: x / longest, y: y / longest }));
  return [
    arrow({ x: 0, y: -gap }, sum, 'purple'),
    arrow(p, { x: sum.x - p.x, y: sum.y - p.y }, 'blue'),
    arrow(ORIGIN, p, 'yellow'),
  ];
}

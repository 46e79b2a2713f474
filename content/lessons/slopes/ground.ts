/** Solid ground, whose surface is some walls that join from left to right. */
import { obstacle } from '#/notebook';
import type { Ball, Wall } from '#/steps/types.ts';

export const earth = (ground: Wall[]) =>
  obstacle({
    points: [
      { x: 0, y: 0 },
      { x: 0, y: ground[0].y1 },
      ...ground.map(({ x2, y2 }) => ({ x: x2, y: y2 })),
      { x: ground[ground.length - 1].x2, y: 0 },
    ],
    closed: true,
  });

/** A reader may let go of a ball underground. */
export function unearth(ball: Ball, ground: Wall[]) {
  const { x1, y1, x2, y2 } = ground.findLast((piece) => piece.x1 <= ball.x) ?? ground[0];
  ball.y = Math.max(ball.y, y1 + ((y2 - y1) * (ball.x - x1)) / (x2 - x1) + ball.radius);
}

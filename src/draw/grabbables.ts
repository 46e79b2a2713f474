/** The balls in a picture that a reader can take hold of. Places and sizes are in its pixels. */
import type { Point } from '../core/index.ts';
import { apply, scaleOf, type Matrix } from './matrix.ts';
import type { Picture } from './picture.ts';
import { walk } from './walk.ts';

export interface Grabbable {
  id: number;
  centre: Point;
  radius: number;
  /** From the ball's own world, which may be one lane of several, to pixels. */
  matrix: Matrix;
}

export function grabbables({ shapes, matrix: view }: Picture): Grabbable[] {
  const found: Grabbable[] = [];
  walk(shapes, view, (shape, matrix) => {
    if (shape.kind !== 'ball' || shape.id === undefined) return;
    found.push({
      id: shape.id,
      centre: apply(matrix, shape),
      radius: shape.radius * scaleOf(matrix),
      matrix,
    });
  });
  return found;
}

/** The nearest ball whose edge is within `slack` pixels. */
export function ballAt(picture: Picture, { x, y }: Point, slack: number): Grabbable | undefined {
  let nearest: Grabbable | undefined;
  for (const ball of grabbables(picture)) {
    const gap = Math.hypot(ball.centre.x - x, ball.centre.y - y) - ball.radius;
    if (gap <= slack) [nearest, slack] = [ball, gap];
  }
  return nearest;
}

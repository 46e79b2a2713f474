import { grabbables } from '../../draw/grabbables.ts';
import type { Matrix } from '../../draw/matrix.ts';
import type { Picture } from '../../draw/picture.ts';

/** Any smaller, and the scene could not be read. */
const SMALLEST_ZOOM = 0.25;
/** Pixels from the picture's foot to the point that stays put, which is about where the floor is. */
const FOOT = 30;

/** The picture's view, pulled back just far enough to hold every ball that a reader can throw. */
export function pulledBack(picture: Picture): Matrix {
  const { matrix, width, height } = picture;
  const pivot = { x: width / 2, y: height - FOOT };
  let zoom = 1;
  for (const { centre, radius } of grabbables(picture)) {
    const { x, y } = centre;
    const sideways = pivot.x / (Math.abs(x - pivot.x) + radius);
    const upward = y < radius ? pivot.y / (pivot.y - y + radius) : 1;
    zoom = Math.min(zoom, sideways || 1, upward);
  }
  zoom = Math.max(SMALLEST_ZOOM, zoom);
  const [a, b, c, d, e, f] = matrix.map((entry) => entry * zoom);
  return [a, b, c, d, e + pivot.x * (1 - zoom), f + pivot.y * (1 - zoom)];
}

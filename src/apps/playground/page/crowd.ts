/**
 * Paints a crowd of tiny balls pixel by pixel. Where a canvas has no graphics card behind it, each
 * circle costs several times as much as filling in its few pixels by hand.
 */
import { canvasPen } from '../../../draw/canvas-pen.ts';
import { apply, scaleOf } from '../../../draw/matrix.ts';
import { paint } from '../../../draw/paint.ts';
import { currentTheme } from '../../../draw/palette.ts';
import type { Picture } from '../../../draw/picture.ts';
import type { BallShape, Shape } from '../../../draw/shapes.ts';
import type { Surface } from '../../../draw/surface.ts';
import { paints } from '../../../notebook/scene/scene.ts';
import { isScenery, keptBackdrop } from './backdrop.ts';

const SMALLEST_CROWD = 500;
/** Pixels of the screen. A larger ball has an outline, or is quicker as a circle. */
const LARGEST_RADIUS = 4.5;
/** Pixels of the picture. No ball is painted smaller. */
const SMALLEST_RADIUS = 1.5;

/** Each paint as a pixel with no opacity yet: red in the lowest byte. */
const PIXELS = new Map<unknown, number>(
  Object.values(paints).map((hex) => [
    hex,
    parseInt(hex.slice(5) + hex.slice(3, 5) + hex.slice(1, 3), 16),
  ]),
);

/** Returns the band of rows that it has painted in. */
function stampDiscs(image: ImageData, balls: BallShape[], picture: Picture) {
  const { width, height } = image;
  const pixels = new Uint32Array(image.data.buffer).fill(0);
  const density = width / picture.width;
  const scale = scaleOf(picture.matrix);
  const band = { top: height, bottom: 0 };
  for (const ball of balls) {
    const centre = apply(picture.matrix, ball);
    const x = centre.x * density - 0.5;
    const y = centre.y * density - 0.5;
    // The edge fades over one pixel.
    const reach = Math.max(SMALLEST_RADIUS, ball.radius * scale) * density + 0.5;
    const colour = PIXELS.get(ball.colour) ?? 0;
    const left = Math.max(0, Math.ceil(x - reach));
    const right = Math.min(width, Math.ceil(x + reach));
    const top = Math.max(0, Math.ceil(y - reach));
    const bottom = Math.min(height, Math.ceil(y + reach));
    band.top = Math.min(band.top, top);
    band.bottom = Math.max(band.bottom, bottom);
    // Near the edge, the squared distance falls almost evenly, which saves a root for each pixel.
    const fade = 255 / (2 * reach - 1);
    for (let row = top; row < bottom; row++) {
      const inRow = reach * reach - (row - y) * (row - y);
      for (let column = left; column < right; column++) {
        const cover = (fade * (inRow - (column - x) * (column - x))) | 0;
        const opacity = cover < 255 ? cover : 255;
        const at = row * width + column;
        if (opacity > pixels[at] >>> 24) pixels[at] = (opacity << 24) | colour;
      }
    }
  }
  return band;
}

/** From now on, `surface` paints a crowd this way, behind everything else. */
export function paintCrowdsByHand(surface: Surface): void {
  const { canvas } = surface;
  const paintShapes = surface.paint.bind(surface);
  const backdrop = keptBackdrop();
  let image = new ImageData(1, 1);

  surface.paint = (picture) => {
    const density = Math.max(1, devicePixelRatio * surface.magnification);
    const largest = LARGEST_RADIUS / density / scaleOf(picture.matrix);
    const { adaptPen } = surface;
    const crowd: BallShape[] = [];
    const scenery: Shape[] = [];
    const rest: Shape[] = [];
    for (const shape of picture.shapes) {
      if (shape.kind === 'ball' && shape.radius < largest) crowd.push(shape);
      // A highlighter changes the scenery's look from moment to moment.
      else (isScenery(shape) && !adaptPen ? scenery : rest).push(shape);
    }
    if (crowd.length < SMALLEST_CROWD) return paintShapes(picture);
    // This sizes the canvas, wipes it and scales it to the picture.
    paintShapes({ ...picture, shapes: [] });

    const { width, height } = canvas;
    const context = canvas.getContext('2d');
    if (!context) return;
    if (image.width !== width || image.height !== height) image = new ImageData(width, height);
    const { top, bottom } = stampDiscs(image, crowd, picture);
    if (bottom > top) context.putImageData(image, 0, 0, 0, top, width, bottom - top);
    context.save();
    context.resetTransform();
    context.globalAlpha = 1;
    context.drawImage(backdrop({ ...picture, shapes: scenery }, canvas), 0, 0);
    context.restore();
    const pen = canvasPen(context, currentTheme());
    paint({ ...picture, shapes: rest }, adaptPen?.(pen) ?? pen);
  };
}

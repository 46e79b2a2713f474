import type { Point } from '../core/index.ts';
import { canvasPen } from './canvas-pen.ts';
import { paint } from './paint.ts';
import { currentTheme, THEME_CHANGE } from './palette.ts';
import { FONT, type Pen } from './pen.ts';
import type { Picture, Size } from './picture.ts';

/** Wipes a canvas, and fills it with the picture in the page's theme. */
export function paintCanvas(
  canvas: HTMLCanvasElement,
  picture: Picture,
  adaptPen?: (pen: Pen) => Pen,
): void {
  const { width, height } = canvas;
  const context = canvas.getContext('2d');
  if (!context) return;
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  context.scale(width / picture.width, height / picture.height);
  const pen = canvasPen(context, currentTheme());
  paint(picture, adaptPen?.(pen) ?? pen);
}

/** A canvas, sized by CSS, that stays sharp. It calls `onStale` whenever it needs painting again. */
export class Surface {
  readonly canvas: HTMLCanvasElement;
  /** Makes text and lines larger, as on a projector. */
  magnification = 1;
  /** Changes how marks are made, as a highlighter does. */
  adaptPen?: (pen: Pen) => Pen;
  #cssSize: Size;

  constructor(canvas: HTMLCanvasElement, onStale: () => void) {
    this.canvas = canvas;
    this.#cssSize = { width: canvas.clientWidth, height: canvas.clientHeight };
    new ResizeObserver(([{ contentRect }]) => {
      this.#cssSize = contentRect;
      onStale();
    }).observe(canvas);
    const watchPixelRatio = () =>
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
        'change',
        () => {
          watchPixelRatio();
          onStale();
        },
        { once: true },
      );
    watchPixelRatio();
    document.addEventListener(THEME_CHANGE, onStale);
    void document.fonts.load(`13px ${FONT}`).then(onStale, onStale);
    document.fonts.addEventListener('loadingdone', onStale);
  }

  /** The size to lay a picture out for. */
  get size(): Size {
    const { width, height } = this.#cssSize;
    return { width: width / this.magnification, height: height / this.magnification };
  }

  /** Where a pointer is in the picture, whatever borders and CSS transforms the canvas has. */
  locate({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { canvas, magnification } = this;
    const box = canvas.getBoundingClientRect();
    const { width, height } = this.#cssSize;
    return {
      x:
        (((clientX - box.left) * (width + 2 * canvas.clientLeft)) / box.width - canvas.clientLeft) /
        magnification,
      y:
        (((clientY - box.top) * (height + 2 * canvas.clientTop)) / box.height - canvas.clientTop) /
        magnification,
    };
  }

  paint(picture: Picture): void {
    const { canvas } = this;
    const width = Math.round(this.#cssSize.width * devicePixelRatio);
    const height = Math.round(this.#cssSize.height * devicePixelRatio);
    if (!width || !height) return;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    paintCanvas(canvas, picture, this.adaptPen);
  }
}

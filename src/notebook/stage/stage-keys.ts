/** The keyboard on a stage: everything that a pointer can do there. */
import type { Point } from '../../core/index.ts';
import { unapply } from '../../draw/matrix.ts';
import { dot, type Shape } from '../../draw/shapes.ts';
import { grabbables, type Grabbable } from '../../draw/grabbables.ts';
import { clamp } from '../../base/number.ts';
import type { Stage } from './stage.ts';

const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const ZOOMS: Record<string, number | undefined> = { '+': 1.25, '=': 1.25, '-': 0.8 };
const STRIDE_PIXELS = 16;
const THROW_PIXELS_PER_SECOND = 420;

class StageKeys {
  #stage: Stage;
  /** Which of the picture's balls the keys act on. */
  chosen = 0;
  #pointer?: Point;

  constructor(stage: Stage) {
    this.#stage = stage;
    stage.overlay = () => this.marker();
    const { canvas } = stage.surface;
    canvas.onkeydown = (event) => this.press(event);
    canvas.addEventListener('focus', stage.player.refresh);
    canvas.addEventListener('blur', () => {
      stage.hand.release({ x: 0, y: 0 });
      stage.player.refresh();
    });
    stage.player.refresh();
  }

  press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || !this.#act(event)) return;
    event.preventDefault();
    this.#stage.player.refresh();
  }

  /** The ball that the keys act on. */
  get ball(): Grabbable | undefined {
    const balls = grabbables(this.#stage.picture);
    return balls[this.chosen % balls.length];
  }

  /** A ring around that ball, while the keyboard is in use. */
  marker(): Shape[] {
    const { surface, picture, hand } = this.#stage;
    const ball =
      document.activeElement === surface.canvas &&
      surface.canvas.matches(':focus-visible') &&
      this.ball;
    if (!ball) return [];
    const style = { stroke: 'blue', width: 2, dash: hand.held ? undefined : 'dashed' } as const;
    return [dot(unapply(picture.matrix, ball.centre), style, ball.radius + 5)];
  }

  #act({ key, shiftKey }: KeyboardEvent): boolean {
    const { hand, camera, player, surface } = this.#stage;
    const { ball } = this;
    const direction = ARROWS[key];
    const zoom = ZOOMS[key];
    if (direction) this.#arrow(direction, shiftKey);
    else if (zoom)
      camera.zoom(zoom, ball?.centre ?? { x: surface.size.width / 2, y: surface.size.height / 2 });
    else if (key === '0') camera.reset();
    else if (key === ' ') player.toggle();
    else if (key.toLowerCase() === 'n' && !hand.held) this.chosen++;
    else if ((key === 'Enter' || key === 'Escape') && hand.held) hand.release({ x: 0, y: 0 });
    else if (key === 'Enter' && ball) hand.grab(ball, (this.#pointer = ball.centre));
    else return false;
    return true;
  }

  #arrow(direction: Point, shifted: boolean): void {
    const stage = this.#stage;
    const { ball } = this;
    if (stage.hand.held && !shifted) stage.hand.carry(this.#movePointer(direction));
    else if (stage.pointing && !ball) stage.pointAt(this.#movePointer(direction), true);
    else if (ball && (stage.hand.held || !shifted)) {
      if (!stage.hand.held) stage.hand.grab(ball, ball.centre);
      stage.hand.release({
        x: direction.x * THROW_PIXELS_PER_SECOND,
        y: direction.y * THROW_PIXELS_PER_SECOND,
      });
    } else stage.camera.pan(-direction.x * STRIDE_PIXELS, -direction.y * STRIDE_PIXELS);
  }

  #movePointer(direction: Point): Point {
    const { width, height } = this.#stage.surface.size;
    const { x, y } = this.#pointer ?? { x: width / 2, y: height / 2 };
    return (this.#pointer = {
      x: clamp(x + direction.x * STRIDE_PIXELS, 0, width),
      y: clamp(y + direction.y * STRIDE_PIXELS, 0, height),
    });
  }
}

const connected = new WeakMap<Stage, StageKeys>();

/** A stage's keys, which start to work the first time that they are asked for. */
export function keysOf(stage: Stage): StageKeys {
  const keys = connected.get(stage) ?? new StageKeys(stage);
  connected.set(stage, keys);
  return keys;
}

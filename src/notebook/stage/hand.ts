/** Grabs, carries and throws the balls in a picture. Points are in the picture's pixels. */
import type { Point } from '../../core/index.ts';
import type { Grabbable } from '../../draw/grabbables.ts';
import { unapply } from '../../draw/matrix.ts';
import { clamp } from '../../base/number.ts';
import type { Player } from '../playback/player.ts';
import type { Simulation } from '../playback/simulation.ts';

/** A throw takes its speed from this much of the end of the drag. */
const THROW_MS = 90;
const FASTEST_THROW = 500;

export class Hand {
  held?: Grabbable;
  /** Hear of a grab before the player does, and of a release after it. */
  onGrab?: (ball: Grabbable) => void;
  onRelease?: (ball: Grabbable, velocity: Point) => void;
  #player: Player;
  #grip = { x: 0, y: 0 };
  #path: (Point & { ms: number })[] = [];

  constructor(player: Player) {
    this.#player = player;
  }

  grab(ball: Grabbable, at: Point, ms = 0): void {
    this.onGrab?.(ball);
    this.held = ball;
    this.#grip = { x: ball.centre.x - at.x, y: ball.centre.y - at.y };
    this.#path = [];
    this.carry(at, ms);
  }

  carry(to: Point, ms = 0): void {
    if (!this.held) return;
    this.#path = [...this.#path.filter((point) => point.ms > ms - THROW_MS), { ...to, ms }];
    const point = unapply(this.held.matrix, { x: to.x + this.#grip.x, y: to.y + this.#grip.y });
    this.#act((part, id) => part.hold?.(id, point), true);
  }

  /** In pixels a second. A hand that has stopped moving has none. */
  velocity(ms: number): Point {
    const [first] = this.#path;
    const last = this.#path[this.#path.length - 1];
    const seconds =
      ms - last.ms > THROW_MS || first === last ? Infinity : Math.max(8, ms - first.ms) / 1000;
    return { x: (last.x - first.x) / seconds, y: (last.y - first.y) / seconds };
  }

  release(pixelsPerSecond: Point): void {
    if (!this.held) return;
    const [a, b, c, d] = this.held.matrix;
    const { x, y } = unapply([a, b, c, d, 0, 0], pixelsPerSecond);
    const limit = (speed: number) => clamp(speed, -FASTEST_THROW, FASTEST_THROW);
    this.#act((part, id) => part.release?.(id, { x: limit(x), y: limit(y) }), false);
    const ball = this.held;
    this.held = undefined;
    this.onRelease?.(ball, { x, y });
  }

  #act(action: (part: Simulation, id: number) => void, holding: boolean): void {
    const id = this.held?.id ?? -1;
    this.#player.input((part) => part.ids?.().includes(id) && action(part, id), holding);
  }
}

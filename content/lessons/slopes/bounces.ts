/** A stepper notices only bounces off a level floor. This one lists those off a slope or a bat. */
import { boxed, type Impact, type Point } from '#/notebook';
import type { BoxedOptions } from '#/notebook/boxed.ts';
import type { Ball } from '#/steps/types.ts';

/** What a ball has just left: how far behind it is, and how fast it moves along its normal. */
type Surface = { gap?: number; swing?: number };

export function bouncing<Body extends Ball, Scene extends { gravity?: number }>(
  options: BoxedOptions<Body, Scene>,
  surfaceOf: (body: Body, normal: Point, scene: Scene) => Surface | undefined = () => ({}),
) {
  const listeners = new Set<(impact: Impact) => void>();
  const part = boxed<Body, Scene>({
    ...options,
    step(body, dt, scene) {
      const { vx, vy } = body;
      const { gravity = 0 } = scene;
      options.step(body, dt, scene);
      // A smooth surface pushes along its normal, so the push shows which part of the velocity to measure.
      const [x, y] = [body.vx - vx, body.vy - vy + gravity * dt];
      const push = Math.hypot(x, y);
      const surface = surfaceOf(body, { x: x / push, y: y / push }, scene);
      if (!surface) return;
      const { gap = 0, swing = 0 } = surface;
      const leaving = (body.vx * x + body.vy * y) / push - swing;
      const rebound = Math.sqrt(leaving ** 2 + (2 * gravity * gap * y) / push);
      const speed = push - rebound;
      // Anything less is a ball that rests or slides.
      if (!(speed > gravity * dt + 1e-6 && leaving > 1e-6)) return;
      const [time, heat] = [part.stateTime + dt, (push * (speed - rebound)) / 2];
      for (const listener of listeners)
        listener({ time, ball: 0, other: 'obstacle', x: body.x, y: body.y, speed, rebound, heat });
    },
  });
  part.onImpact = (listener) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return part;
}

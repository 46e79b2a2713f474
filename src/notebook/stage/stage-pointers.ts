/** Mouse, pen and touch on a stage. Only a gesture that starts on a ball, or leads a chaser, keeps the page from scrolling. */
import type { Point } from '../../core/index.ts';
import { ballAt } from '../../draw/grabbables.ts';
import { clamp } from '../../base/number.ts';
import type { Stage } from './stage.ts';

const MOUSE_SLACK = 6;
const FINGER_SLACK = 18;

export function listenToPointers(stage: Stage): void {
  const { surface, hand, camera, player } = stage;
  const { canvas } = surface;
  const pressed = new Map<number, Point>();
  let clicked = false;

  function moveView(from: Point, to: Point, other?: Point) {
    if (other) {
      const spread = ({ x, y }: Point) => Math.hypot(x - other.x, y - other.y) + 1;
      camera.zoom(spread(to) / spread(from), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
    }
    camera.pan((to.x - from.x) / pressed.size, (to.y - from.y) / pressed.size);
    player.refresh();
  }

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button) return;
    const at = surface.locate(event);
    const ball = ballAt(
      stage.picture,
      at,
      event.pointerType === 'touch' ? FINGER_SLACK : MOUSE_SLACK,
    );
    clicked = !ball;
    pressed.set(event.pointerId, at);
    canvas.setPointerCapture(event.pointerId);
    if (ball && !hand.held) hand.grab(ball, at, event.timeStamp);
    else if (stage.pointing) stage.pointAt(at, true);
  });

  canvas.addEventListener('pointermove', (event) => {
    const at = surface.locate(event);
    const from = pressed.get(event.pointerId);
    const { width, height } = surface.size;
    if (from && hand.held) {
      if (event.isPrimary)
        hand.carry({ x: clamp(at.x, 0, width), y: clamp(at.y, 0, height) }, event.timeStamp);
    } else if (stage.pointing) stage.pointAt(at, !!from);
    else if (from && (event.pointerType !== 'touch' || pressed.size > 1)) {
      moveView(from, at, [...pressed].find(([id]) => id !== event.pointerId)?.[1]);
    }
    if (from) pressed.set(event.pointerId, at);
    canvas.style.cursor = hand.held
      ? 'grabbing'
      : ballAt(stage.picture, at, MOUSE_SLACK)
        ? 'grab'
        : '';
  });

  for (const type of ['pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(type, (event) => {
      if (pressed.delete(event.pointerId) && event.isPrimary && hand.held)
        hand.release(hand.velocity(event.timeStamp));
    });
  }

  // Pointer events cannot stop a scroll; only the touch that follows them can.
  canvas.addEventListener(
    'touchstart',
    (event) => (hand.held || stage.pointing) && event.preventDefault(),
    {
      passive: false,
    },
  );
  canvas.addEventListener('pointerleave', () => (clicked = false));
  canvas.addEventListener(
    'wheel',
    (event) => {
      if (!clicked && !event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      camera.zoom(Math.exp(-clamp(event.deltaY, -60, 60) / 300), surface.locate(event));
      player.refresh();
    },
    { passive: false },
  );
}

/** Mouse, pen and touch on the stage, flat or in 3D: a tap adds, and a drag draws, moves or reshapes. */
import { distance } from '../../../base/geometry.ts';
import type { Point } from '../../../core/index.ts';
import { clamp } from '../../../base/number.ts';
import { scaleOf, unapply } from '../../../draw/matrix.ts';
import type { SceneObstacle } from '../../../notebook/scene/scene.ts';
import { ballAt } from '../../../draw/grabbables.ts';
import { drawn, gapTo, handlesOf, jointsOf, movedBy } from '../obstacles.ts';
import { onGrid, withHandleAt, type ObstacleKind } from '../obstacles.ts';
import { viewOf } from '../view.ts';
import { addBall } from './actions.ts';
import type { Editor } from './editor.ts';
import { putObstacle } from './obstacle-actions.ts';
import { TAP_PIXELS } from './stage-throws.ts';

/** What a press on an empty spot makes. */
export type Tool = 'ball' | ObstacleKind;

/** Pixels within which a press finds an obstacle. Handles and the ends of ramps reach twice as far. */
const MOUSE_REACH = 5;
const FINGER_REACH = 10;
/** Pixels. Under a drawing tool, smaller balls than this are a crowd to be drawn across. */
const SMALLEST_CAUGHT = 8;

/** What a press would do. One that cannot be dragged is left to the stage, to pan or scroll. */
interface Grip {
  cursor: string;
  tap(): void;
  drag?(to: Point): void;
}

function gripAt(editor: Editor, tool: Tool, pixel: Point, pixels: number): Grip | undefined {
  const { picture } = editor.live.stage;
  const { obstacles, chosenObstacle, scene } = editor;
  const view = viewOf(scene);
  const at = unapply(picture.matrix, pixel);
  const reach = pixels / scaleOf(picture.matrix);
  const gesture = {};
  const isNear = (point: Point) => (other: Point) => distance(point, other) < 2 * reach;
  const jointAt = (point: Point, except?: SceneObstacle) =>
    obstacles
      .filter((each) => each !== except)
      .flatMap(jointsOf)
      .find(isNear(point));
  const placed = ({ x, y }: Point) =>
    onGrid({ x: clamp(x, view.left, view.right), y: clamp(y, view.bottom, view.top) }, view);
  const editing = (id: number, cursor: string, edit: (to: Point) => SceneObstacle): Grip => ({
    cursor,
    tap: () => editor.chooseObstacle(id),
    drag: (to) => putObstacle(editor, id, edit(to), gesture),
  });

  if (chosenObstacle !== undefined) {
    const chosen = obstacles[chosenObstacle];
    const handle = handlesOf(chosen).findIndex(isNear(at));
    if (handle >= 0)
      return editing(chosenObstacle, 'crosshair', (to) =>
        withHandleAt(chosen, handle, jointAt(to, chosen) ?? placed(to)),
      );
  }

  const ball = ballAt(picture, pixel, 0);
  if (ball && (tool === 'ball' || ball.radius >= SMALLEST_CAUGHT)) return;

  const joint = tool === 'ramp' && jointAt(at);
  const gaps = obstacles.map((obstacle) => gapTo(obstacle, at));
  const id = gaps.lastIndexOf(Math.min(...gaps));
  if (!joint && gaps[id] < reach)
    return editing(id, 'move', (to) =>
      movedBy(obstacles[id], onGrid({ x: to.x - at.x, y: to.y - at.y }, view), view),
    );

  if (tool === 'ball') return { cursor: '', tap: () => addBall(editor, at) };
  const from = joint || placed(at);
  const draw = (to?: Point) =>
    putObstacle(editor, obstacles.length, drawn(tool, view, from, to), gesture);
  return {
    cursor: 'crosshair',
    tap: draw,
    drag: (to) => draw((tool === 'ramp' && jointAt(to)) || placed(to)),
  };
}

/** `frame` holds the stage's canvases. Listening there, on the way down, comes before the stage's own. */
export function listenToDrags(frame: HTMLElement, editor: Editor, tool: () => Tool): void {
  const { stage } = editor.live;
  let press: { grip: Grip; from: Point; pointerId: number; moved: boolean } | undefined;

  function gripOf(event: PointerEvent) {
    const pixel = event.target instanceof HTMLCanvasElement && stage.locate(event);
    const reach = event.pointerType === 'touch' ? FINGER_REACH : MOUSE_REACH;
    return pixel ? gripAt(editor, tool(), pixel, reach) : undefined;
  }

  const onDown = (event: PointerEvent) => {
    if (!event.isPrimary && press?.grip.drag) return event.stopPropagation();
    const grip = event.isPrimary && !event.button ? gripOf(event) : undefined;
    const { clientX: x, clientY: y, pointerId } = event;
    press = grip && { grip, from: { x, y }, pointerId, moved: false };
    if (!grip?.drag) return;
    event.stopPropagation();
    (event.target as Element).setPointerCapture(pointerId);
  };
  frame.addEventListener('pointerdown', onDown, { capture: true });
  // The stage has taken hold of a ball nearby.
  frame.addEventListener('pointerup', () => stage.hand.held && (press = undefined), true);

  frame.addEventListener('pointermove', (event) => {
    const grip = press?.grip ?? (event.buttons ? undefined : gripOf(event));
    if (grip?.cursor) (event.target as HTMLElement).style.cursor = grip.cursor;
    if (press?.pointerId !== event.pointerId) return;
    press.moved ||= distance(press.from, { x: event.clientX, y: event.clientY }) > TAP_PIXELS;
    const pixel = press.moved && stage.locate(event);
    if (pixel) press.grip.drag?.(unapply(stage.picture.matrix, pixel));
  });
  for (const type of ['pointerup', 'pointercancel'] as const)
    frame.addEventListener(type, ({ pointerId }) => {
      if (press?.pointerId !== pointerId) return;
      if (type === 'pointerup' && !press.moved) press.grip.tap();
      press = undefined;
    });
  // Pointer events cannot stop a scroll; only the touch that follows them can.
  frame.addEventListener('touchstart', (event) => press?.grip.drag && event.preventDefault(), {
    passive: false,
  });
}

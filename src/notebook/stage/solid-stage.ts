/** Swaps a demo's flat stage for a 3D one. This file brings three.js, so it loads on request. */
import { returnStudio, takeStudio } from '../../draw/three/studio.ts';
import { Viewpoint } from '../../draw/three/viewpoint.ts';
import { find, showAlert } from '../../base/dom.ts';
import { ballAt } from '../../draw/grabbables.ts';
import type { LiveDemo } from '../page/live-demo.ts';

const GRAB_SLACK = 10;
const NO_WEBGL = '3D needs WebGL, which this browser does not offer. The 2D view goes on.';
const LOST_WEBGL =
  'The browser took the 3D view away. The 2D view goes on, and the 3D button tries again.';

function listenForGrabs(
  canvas: HTMLCanvasElement,
  viewpoint: Viewpoint,
  { stage }: LiveDemo,
  signal: AbortSignal,
): void {
  const { hand } = stage;
  const grab = (event: PointerEvent) => {
    const at = viewpoint.locate(event);
    const ball = at && !event.button && ballAt(stage.picture, at, GRAB_SLACK);
    if (!ball) return;
    event.stopImmediatePropagation();
    canvas.setPointerCapture(event.pointerId);
    hand.grab(ball, at, event.timeStamp);
  };
  canvas.addEventListener('pointerdown', grab, { capture: true, signal });
  canvas.addEventListener('touchstart', (event) => hand.held && event.preventDefault(), {
    passive: false,
    signal,
  });
  canvas.onpointermove = (event) => {
    const at = hand.held && viewpoint.locate(event);
    if (at) hand.carry(at, event.timeStamp);
  };
  canvas.onpointerup = canvas.onpointercancel = (event) =>
    hand.held && hand.release(hand.velocity(event.timeStamp));
}

/** Returns a function that goes back to 2D, or nothing if there is no WebGL. `onLost` hears if WebGL fails later. */
function showIn3d(live: LiveDemo, onLost: () => void): (() => void) | undefined {
  const studio = takeStudio();
  if (!studio) return;
  const { canvas, diorama } = studio;
  const { root, stage, player } = live;
  const { surface } = stage;
  const listening = new AbortController();
  const { signal } = listening;
  const viewpoint = new Viewpoint(canvas, player.refresh, signal);
  Object.assign(canvas, { className: 'solid', tabIndex: 0 });
  canvas.setAttribute('role', 'application');
  canvas.setAttribute(
    'aria-label',
    `${live.demo.title}, in 3D. Arrows pan, Shift and arrows orbit, plus and minus zoom, Space pauses.`,
  );
  canvas.addEventListener('webglcontextlost', onLost, { signal });
  canvas.onkeydown = (event) => {
    if (event.key !== ' ') return;
    event.preventDefault();
    player.toggle();
  };
  listenForGrabs(canvas, viewpoint, live, signal);
  surface.canvas.after(canvas);
  stage.view = {
    paint(run) {
      const picture = stage.compose(run);
      const pixelRatio = Math.min(2, devicePixelRatio) * surface.magnification;
      viewpoint.frame(picture);
      diorama.paint(picture, viewpoint.camera, pixelRatio, surface.adaptPen);
      root.dataset.view = '3d';
    },
    locate: (pointer) => viewpoint.locate(pointer),
    moved: () => viewpoint.moved,
    reset: () => viewpoint.controls.reset(),
  };
  player.refresh();
  return () => {
    stage.view = stage.flat;
    delete root.dataset.view;
    listening.abort();
    returnStudio(studio);
    player.refresh();
  };
}

/** Returns what the 3D button does. */
export function openTool(live: LiveDemo, button: HTMLElement): () => void {
  let leave: (() => void) | undefined;
  function show(solid: boolean, problem?: string) {
    leave?.();
    leave = solid ? showIn3d(live, () => show(false, LOST_WEBGL)) : undefined;
    button.setAttribute('aria-pressed', String(!!leave));
    showAlert(find(live.root, '.demo-alert'), solid && !leave ? NO_WEBGL : problem);
  }
  return () => show(!leave);
}

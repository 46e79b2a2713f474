/** The reader's eye in 3D: orbit, pan and zoom by pointer or keyboard. */
import { PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { Point } from '../../core/index.ts';
import type { Size } from '../picture.ts';

const FIELD_OF_VIEW = 28;
const KEY_ZOOMS: Record<string, number | undefined> = { '+': 0.8, '=': 0.8, '-': 1.25 };

export class Viewpoint {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 10, 1e5);
  readonly controls: OrbitControls;
  #canvas: HTMLCanvasElement;
  #size: Size = { width: 0, height: 0 };

  /** It lets go of the canvas when `signal` aborts. */
  constructor(canvas: HTMLCanvasElement, onChange: () => void, signal: AbortSignal) {
    this.#canvas = canvas;
    let clicked = false;
    canvas.addEventListener('pointerdown', () => (clicked = true), { signal });
    canvas.addEventListener('pointerleave', () => (clicked = false), { signal });
    // Added before the controls' own listener, so that it can leave the wheel to the page.
    canvas.addEventListener(
      'wheel',
      (event) => clicked || event.ctrlKey || event.stopImmediatePropagation(),
      { passive: true, signal },
    );
    const controls = (this.controls = new OrbitControls(this.camera, canvas));
    canvas.style.touchAction = 'pan-y';
    Object.assign(controls, { minDistance: 60, maxDistance: 8000, keyRotateSpeed: 6 });
    controls.listenToKeyEvents(canvas);
    controls.addEventListener('change', onChange);
    signal.addEventListener('abort', () => controls.dispose());

    const zoomByKey = ({ key, ctrlKey, metaKey }: KeyboardEvent) => {
      const zoom = KEY_ZOOMS[key];
      if (ctrlKey || metaKey) return;
      if (zoom) this.camera.position.sub(controls.target).multiplyScalar(zoom).add(controls.target);
      if (key === '0') controls.reset();
      controls.update();
    };
    canvas.addEventListener('keydown', zoomByKey, { signal });
  }

  /** The reader has left the view that it starts with. */
  get moved(): boolean {
    const { position0, target0, target } = this.controls;
    return this.camera.position.distanceTo(position0) + target.distanceTo(target0) > 0.01;
  }

  /** Starts from a little above and to the right, with the whole picture in view. */
  frame({ width, height }: Size): void {
    if (width === this.#size.width && height === this.#size.height) return;
    this.#size = { width, height };
    const { camera, controls } = this;
    camera.aspect = width / height;
    camera.updateProjectionMatrix();
    controls.target.set(width / 2, 0.47 * height, 0);
    const distance = (0.58 * height) / Math.tan((FIELD_OF_VIEW * Math.PI) / 360);
    camera.position.set(0.3, 0.24, 1).setLength(distance).add(controls.target);
    controls.update();
    controls.saveState();
  }

  /** The pixel of the flat picture that lies under a pointer. */
  locate({ clientX, clientY }: MouseEvent): Point | undefined {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    const caster = new Raycaster();
    caster.setFromCamera(
      new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height),
      this.camera,
    );
    const hit = caster.ray.intersectPlane(new Plane(new Vector3(0, 0, 1)), new Vector3());
    return hit ? { x: hit.x, y: this.#size.height - hit.y } : undefined;
  }
}

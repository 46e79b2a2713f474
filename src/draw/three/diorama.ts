/** Paints a picture in 3D: balls, rooms and obstacles as lit solids, and the rest on a pane through their middle. */
import {
  BoxGeometry,
  CanvasTexture,
  DirectionalLight,
  DoubleSide,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  Scene,
  SRGBColorSpace,
  WebGLRenderer,
  type Camera,
} from 'three';
import { currentTheme, palette } from '../palette.ts';
import type { Picture } from '../picture.ts';
import type { Bounds } from '../shapes.ts';
import { paintCanvas, type Surface } from '../surface.ts';
import { Balls, forms } from './balls.ts';
import { Obstacles } from './obstacles.ts';
import { flatShapes, solidsOf } from './solids.ts';

const GHOST_OPACITY = 0.28;

export class Diorama {
  #renderer: WebGLRenderer;
  #scene = new Scene();
  #sun = new DirectionalLight('#fff', 2.1);
  #balls = forms.map((form) => new Balls(this.#scene, form));
  #ghosts = forms.map((form) => new Balls(this.#scene, form, GHOST_OPACITY));
  #obstacles = new Obstacles(this.#scene);
  #slabs: Mesh[] = [];
  #box = new BoxGeometry();
  /** It hides nothing, so labels under the floor and balls that sink into it stay in sight. */
  #stone = new MeshLambertMaterial({ depthWrite: false });
  #drawing = document.createElement('canvas');
  #pane = new Mesh(
    new PlaneGeometry(),
    new MeshBasicMaterial({ transparent: true, depthWrite: false, side: DoubleSide }),
  );
  #size = '';

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.#renderer = new WebGLRenderer({ canvas, context });
    this.#renderer.shadowMap.enabled = true;
    const fill = new DirectionalLight('#fff', 1.3);
    fill.position.set(0.3, 0, 1);
    this.#scene.add(fill);
    this.#sun.castShadow = true;
    this.#sun.shadow.radius = 3;
    this.#scene.add(
      this.#sun,
      this.#sun.target,
      new HemisphereLight('#fff', '#ddd6c6', 1.7),
      this.#pane,
    );
  }

  paint(
    picture: Picture,
    camera: Camera,
    pixelRatio: number,
    adaptPen?: Surface['adaptPen'],
  ): void {
    const theme = currentTheme();
    const { balls, ghosts, slabs, obstacles } = solidsOf(picture, theme);
    const largest = balls.reduce((radius, ball) => Math.max(radius, ball.radius), 0);
    this.#resize(picture, pixelRatio);
    for (const each of this.#balls) each.show(balls, palette[theme].red);
    for (const each of this.#ghosts) each.show(ghosts, palette[theme].red);
    this.#obstacles.show(obstacles, Math.max(0.06 * picture.height, 2.4 * largest));
    this.#stone.color.set(palette[theme].rule);
    this.#showSlabs(slabs, Math.max(0.3 * picture.height, 3 * largest));
    this.#drawPane(picture, adaptPen);
    this.#renderer.render(this.#scene, camera);
  }

  dispose(): void {
    this.#renderer.dispose();
    this.#renderer.forceContextLoss();
  }

  #resize({ width, height }: Picture, pixelRatio: number): void {
    const size = [width, height, pixelRatio].join();
    if (size === this.#size) return;
    this.#size = size;
    this.#renderer.setDrawingBufferSize(width, height, pixelRatio);
    Object.assign(this.#drawing, { width: width * pixelRatio, height: height * pixelRatio });
    const { material, position, scale } = this.#pane;
    material.map?.dispose();
    material.map = Object.assign(new CanvasTexture(this.#drawing), {
      colorSpace: SRGBColorSpace,
      generateMipmaps: false,
    });
    position.set(width / 2, height / 2, 0);
    scale.set(width, height, 1);
    const reach = Math.hypot(width, height) / 2;
    this.#sun.target.position.copy(position);
    this.#sun.position.set(-0.2, 2, 0.2).multiplyScalar(reach).add(position);
    const { camera } = this.#sun.shadow;
    Object.assign(camera, {
      left: -reach,
      right: reach,
      bottom: -reach,
      top: reach,
      far: 4 * reach,
    });
    camera.updateProjectionMatrix();
  }

  #showSlabs(slabs: Bounds[], depth: number): void {
    for (const spare of this.#slabs.splice(slabs.length)) spare.removeFromParent();
    slabs.forEach(({ left, right, bottom, top }, i) => {
      const slab = (this.#slabs[i] ??= Object.assign(new Mesh(this.#box, this.#stone), {
        receiveShadow: true,
        renderOrder: -1,
      }));
      const isFloor = right - left > top - bottom && bottom < this.#pane.position.y;
      slab.position.set((left + right) / 2, (bottom + top) / 2, 0);
      // Walls are shallow, so that they hide little from the side.
      slab.scale.set(right - left, top - bottom, isFloor ? depth : depth / 4);
      this.#scene.add(slab);
    });
  }

  #drawPane(picture: Picture, adaptPen: Surface['adaptPen']): void {
    const { map } = this.#pane.material;
    if (!map) return;
    paintCanvas(this.#drawing, { ...picture, shapes: flatShapes(picture.shapes) }, adaptPen);
    map.needsUpdate = true;
  }
}

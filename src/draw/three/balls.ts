import {
  CanvasTexture,
  Color,
  DoubleSide,
  InstancedMesh,
  Matrix4,
  MeshStandardMaterial,
  SphereGeometry,
  SRGBColorSpace,
  TorusGeometry,
} from 'three';
import type { Object3D } from 'three';

/** Each is of radius 1, and spins about z. A shell has a window, to show that it is empty. */
const FORMS = {
  solid: (segments: number) =>
    new SphereGeometry(1, segments, (segments * 2) / 3).rotateX(Math.PI / 2),
  shell: (segments: number) =>
    new SphereGeometry(1, segments, segments, 0, 2 * Math.PI, 0.7).rotateX(Math.PI / 2),
  hoop: (segments: number) => new TorusGeometry(0.89, 0.11, 12, segments).scale(1, 1, 2.5),
};

export type Form = keyof typeof FORMS;

export const forms = Object.keys(FORMS) as Form[];

export interface PlacedBall {
  x: number;
  y: number;
  radius: number;
  angle: number;
  colour: string;
  /** From 0 to 1, toward `hot`. */
  glow: number;
  form: Form;
  /** For its width and its depth. */
  scaleX: number;
  scaleY: number;
}

/** Beach-ball panels around the axis of spin, as in 2D. */
function markings(): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width: 256, height: 1 });
  const context = canvas.getContext('2d');
  for (let quarter = 0; context && quarter < 4; quarter++) {
    context.fillStyle = quarter % 2 ? '#fff' : '#b4b4b4';
    context.fillRect(quarter * 64, 0, 64, 1);
  }
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
}

/** More balls than this get a coarser sphere. */
const CROWD = 128;

/** Any number of balls of one form, in one draw call. */
export class Balls {
  #parent: Object3D;
  #material: MeshStandardMaterial;
  #form: Form;
  #mesh?: InstancedMesh;

  constructor(parent: Object3D, form: Form, opacity = 1) {
    this.#form = form;
    this.#parent = parent;
    this.#material = new MeshStandardMaterial({
      map: markings(),
      roughness: 0.45,
      ...(form === 'shell' && { side: DoubleSide }),
      opacity,
      transparent: opacity < 1,
      depthWrite: opacity === 1,
    });
  }

  #meshFor(count: number): InstancedMesh {
    const room = this.#mesh?.instanceMatrix.count ?? 0;
    if (this.#mesh && room >= count && room > CROWD === count > CROWD) return this.#mesh;
    this.#mesh?.removeFromParent().geometry.dispose();
    this.#mesh?.dispose();
    this.#mesh = new InstancedMesh(
      FORMS[this.#form](count > CROWD ? 12 : 32),
      this.#material,
      Math.max(CROWD, 2 ** Math.ceil(Math.log2(count))),
    );
    this.#mesh.castShadow = !this.#material.transparent;
    this.#mesh.frustumCulled = false;
    this.#parent.add(this.#mesh);
    return this.#mesh;
  }

  show(all: PlacedBall[], hot: string): void {
    const balls = all.filter(({ form }) => form === this.#form);
    if (!balls.length && !this.#mesh) return;
    const mesh = this.#meshFor(balls.length);
    const [matrix, tint, heat] = [new Matrix4(), new Color(), new Color(hot)];
    balls.forEach(({ x, y, radius, angle, colour, glow, scaleX, scaleY }, i) => {
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const [wide, tall] = [radius * scaleX, radius * scaleY];
      // prettier-ignore
      matrix.set(
        wide * cos, -wide * sin, 0, x,
        tall * sin, tall * cos, 0, y,
        0, 0, wide, 0,
        0, 0, 0, 1,
      );
      mesh.setMatrixAt(i, matrix);
      mesh.setColorAt(i, tint.set(colour).lerp(heat, 0.85 * glow));
    });
    mesh.count = balls.length;
    mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  }
}

import { BoxGeometry, CylinderGeometry, Mesh, MeshLambertMaterial, type Object3D } from 'three';
import type { Point } from '../../core/index.ts';

export interface PlacedObstacle {
  points: Point[];
  radius: number;
  closed: boolean;
  colour: string;
}

/** Obstacles as a round post at each point, with planks between. */
export class Obstacles {
  #parent: Object3D;
  #post = new CylinderGeometry(1, 1, 1, 20).rotateX(Math.PI / 2);
  #plank = new BoxGeometry();
  #materials = new Map<string, MeshLambertMaterial>();
  #meshes: Mesh[] = [];

  constructor(parent: Object3D) {
    this.#parent = parent;
  }

  show(obstacles: PlacedObstacle[], depth: number): void {
    let used = 0;
    for (const { points, radius, closed, colour } of obstacles) {
      const material = this.#materials.get(colour) ?? new MeshLambertMaterial({ color: colour });
      this.#materials.set(colour, material);
      points.forEach((from, i) => {
        const post = Object.assign(this.#mesh(used++), { geometry: this.#post, material });
        post.position.set(from.x, from.y, 0);
        post.rotation.z = 0;
        post.scale.set(radius, radius, depth);
        const to = points[i + 1] ?? (closed && points[0]);
        if (!to) return;
        const plank = Object.assign(this.#mesh(used++), { geometry: this.#plank, material });
        plank.position.set((from.x + to.x) / 2, (from.y + to.y) / 2, 0);
        plank.rotation.z = Math.atan2(to.y - from.y, to.x - from.x);
        plank.scale.set(Math.hypot(to.x - from.x, to.y - from.y), 2 * radius, depth);
      });
    }
    for (const spare of this.#meshes.splice(used)) spare.removeFromParent();
  }

  #mesh(index: number): Mesh {
    if (!this.#meshes[index]) {
      this.#meshes[index] = Object.assign(new Mesh(), { castShadow: true, receiveShadow: true });
      this.#parent.add(this.#meshes[index]);
    }
    return this.#meshes[index];
  }
}

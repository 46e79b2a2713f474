import { createWorld, type Energy, type World } from '../../core/index.ts';
import { coreScene, type NamedScene } from '../../notebook/scene/scene.ts';

/** A world that remembers its scene. A ball's id is its place in the scene's list. */
export interface SceneWorld extends World {
  scene: NamedScene;
  /** Fewer than the scene's, at a moment before the reader added one. */
  ballCount(): number;
  /** Read once for each `advanceTo`, which is when the timeline samples every series of a plot. */
  energyOnArrival(): Energy;
}

export function sceneWorld(scene: NamedScene, chosenId: () => number): SceneWorld {
  const world = createWorld(coreScene(scene));
  // A ball that was added in play gets another id from the core each time that is replayed.
  const isFirst = (id: number) => id < scene.balls.length;
  const idAt = (place: number) => (isFirst(place) ? place : world.ids()[place]);
  const placeOf = (id: number) => (isFirst(id) ? id : world.ids().indexOf(id));
  let energy: Energy | undefined;

  const own: Partial<SceneWorld> = {
    scene,
    ballCount: () => world.ids().length,
    advanceTo(time) {
      energy = undefined;
      world.advanceTo(time);
    },
    energyOnArrival: () => (energy ??= world.energy()),
    /** The timeline follows only the first few, so the chosen ball leads, and then the newest. */
    ids() {
      const places = world.ids().map((_, place) => place);
      places.push(...places.splice(chosenId(), 1));
      return places.reverse();
    },
    ball: (place, into) => world.ball(idAt(place), into),
    set: (place, changes) => world.set(idAt(place), changes),
    hold: (place, point) => world.hold(idAt(place), point),
    release: (place, velocity) => world.release(idAt(place), velocity),
    onImpact: (listener) =>
      world.onImpact((impact) => {
        const { ball, other } = impact;
        const otherPlace = typeof other === 'number' ? placeOf(other) : other;
        if (isFirst(ball) && otherPlace === other) listener(impact);
        else listener({ ...impact, ball: placeOf(ball), other: otherPlace });
      }),
  };
  return Object.assign(Object.create(world), own);
}

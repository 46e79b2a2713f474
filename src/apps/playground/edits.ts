/** Changes to a scene. Each returns a new one. */
import { defaultSettings, type Point, type World } from '../../core/index.ts';
import { clamp, roundToDigits } from '../../base/number.ts';
import { seededRandom } from '../../base/random.ts';
import { colours } from '../../notebook/scene/scene.ts';
import type {
  NamedScene,
  SceneBall,
  SceneObstacle,
  SettingName,
} from '../../notebook/scene/scene.ts';
import { gapTo } from './obstacles.ts';
import { roundedFor } from './rounding.ts';
import { viewOf, withViewKept } from './view.ts';
import { words } from './wording.ts';

const POURED = 2000;

type Motion = Pick<SceneBall, 'x' | 'y' | 'vx' | 'vy' | 'spin' | 'angle'>;

function startingAt(ball: SceneBall, motion: Motion): SceneBall {
  const { x, y, vx = 0, vy = 0, spin = 0, angle = 0, radius } = { ...ball, ...motion };
  return {
    ...ball,
    x: roundedFor(radius, x),
    y: roundedFor(radius, y),
    vx: roundedFor(radius, vx) || undefined,
    vy: roundedFor(radius, vy) || undefined,
    spin: roundedFor(1, spin) || undefined,
    angle: roundedFor(10, angle % (2 * Math.PI)) || undefined,
  };
}

/** The scene that starts where `world`, which was made from `scene`, is now. */
export function sceneAt(scene: NamedScene, world: World): NamedScene {
  const present = new Set(world.ids());
  const balls = scene.balls.map((ball, id) =>
    present.has(id) ? startingAt(ball, world.ball(id)) : ball,
  );
  return { ...withViewKept(scene), balls };
}

export const withBallChanged = (
  scene: NamedScene,
  id: number,
  changes: Partial<SceneBall>,
): NamedScene => ({
  ...scene,
  balls: scene.balls.map((ball, each) => (each === id ? { ...ball, ...changes } : ball)),
});

export const withBallStartingAt = (scene: NamedScene, id: number, motion: Motion): NamedScene =>
  withBallChanged(withViewKept(scene), id, startingAt(scene.balls[id], motion));

export const withoutBall = (scene: NamedScene, id: number): NamedScene => ({
  ...withViewKept(scene),
  balls: scene.balls.filter((_, each) => each !== id),
});

export const withoutContents = (scene: NamedScene): NamedScene => ({
  ...withViewKept(scene),
  name: undefined,
  balls: [],
  obstacles: [],
});

/** Puts an obstacle at a place in the list, which may be its end. With none, empties that place. */
export function withObstacle(scene: NamedScene, id: number, obstacle?: SceneObstacle): NamedScene {
  const obstacles = [...(scene.obstacles ?? [])];
  obstacles.splice(id, 1, ...(obstacle ? [obstacle] : []));
  return { ...withViewKept(scene), obstacles };
}

/** Nothing, for a wall or ceiling that is not there. */
export function settingOf(scene: NamedScene, name: SettingName): number | undefined {
  const value = scene[name] ?? defaultSettings[name];
  return value < Infinity ? value : undefined;
}

/** The core starts a ball that is outside the box against its wall, so the scene says the same. */
export function withBallsInside(scene: NamedScene): NamedScene {
  const { width, height = Infinity } = scene;
  const inside = (place: number, radius: number, side: number) =>
    place + radius <= side ? Math.max(place, radius) : roundToDigits(side - radius);
  const balls = scene.balls.map((ball) => ({
    ...ball,
    x: width ? inside(ball.x, ball.radius, width) : ball.x,
    y: inside(ball.y, ball.radius, height),
  }));
  return { ...scene, balls };
}

/** Friction and bounce loss model the same thing, so setting one clears the other. */
export const withSettings = (scene: NamedScene, changes: Partial<NamedScene>): NamedScene => ({
  ...scene,
  ...(changes.friction && { bounceLoss: undefined }),
  ...(changes.bounceLoss && { friction: undefined }),
  ...changes,
});

/** Puts the walls or the ceiling at the edge of the view, or takes them away. The view stays. */
export function withSide(
  scene: NamedScene,
  side: 'width' | 'height',
  present: boolean,
): NamedScene {
  const { left, right, top } = viewOf(scene);
  if (!present) return withViewKept(scene, { ...scene, [side]: undefined });
  if (side === 'height') return withViewKept(scene, { ...scene, height: roundToDigits(top, 6) });
  // The left wall is always at zero, so everything moves over to stand between the walls.
  const moved = <P extends Point>(point: P) => ({ ...point, x: roundToDigits(point.x - left) });
  return withViewKept(scene, {
    ...scene,
    width: roundToDigits(right - left, 6),
    balls: scene.balls.map(moved),
    obstacles: scene.obstacles?.map((each) => ({ ...each, points: each.points.map(moved) })),
  });
}

/** A pile costs the core two or three times as much once its masses differ by much more than this. */
const EASY_MASS_RATIO = 5;

/** As heavy for its area as the scene's largest ball, but not far from the rest. */
function massFor(radius: number, { balls }: NamedScene): number {
  const [largest = { radius: 0.15, mass: 1 }] = [...balls].sort((a, b) => b.radius - a.radius);
  const alike = roundToDigits((largest.mass ?? 1) * (radius / largest.radius) ** 2, 2);
  const masses = balls.map(({ mass = 1 }) => mass);
  const [least, most] = [
    Math.max(...masses) / EASY_MASS_RATIO,
    Math.min(...masses) * EASY_MASS_RATIO,
  ];
  return roundToDigits(clamp(alike, least, most), 6);
}

const isClear = ({ balls, obstacles = [] }: NamedScene, at: Point, radius: number) =>
  balls.every(
    ({ x, y, radius: other }) => (x - at.x) ** 2 + (y - at.y) ** 2 >= (other + radius) ** 2,
  ) && obstacles.every((obstacle) => gapTo(obstacle, at) >= radius);

/** A place with `room` around it, if one is found, between two shares of the view's height. */
export function freePlace(scene: NamedScene, room: number, [low, high]: [number, number]): Point {
  const { left, right, top } = viewOf(scene);
  const random = seededRandom(scene.balls.length + (scene.obstacles?.length ?? 0));
  const places = Array.from({ length: 20 }, () => ({
    x: left + (right - left) * (0.15 + 0.7 * random()),
    y: top * (low + (high - low) * random()),
  }));
  return places.find((place) => isClear(scene, place, room)) ?? places[0];
}

/** Without a place, the ball goes to a free one high in the view. */
export function withNewBall(scene: NamedScene, at?: Point): NamedScene {
  const { left, right, top } = viewOf(scene);
  const share = 0.04 + 0.025 * seededRandom(scene.balls.length + 1)();
  const handy = roundToDigits(Math.min(right - left, top) * share, 2);
  // Obstacles are built for balls of a size, and a larger one would stick in them.
  const radius = (scene.obstacles?.length && scene.balls.at(-1)?.radius) || handy;
  const { x, y } = at ?? freePlace(scene, radius, [0.65, 0.9]);
  const ball = {
    x: roundedFor(radius, x),
    y: roundedFor(radius, y),
    radius,
    mass: massFor(radius, scene),
    colour: colours[scene.balls.length % colours.length],
  };
  return { ...withViewKept(scene), balls: [...scene.balls, ball] };
}

/** The share of the view that one pour covers. */
const POURED_AREA = 0.22;

/** Hangs a striped cloud of small balls from the top of the view, around those already there. */
export function withPour(scene: NamedScene, count = POURED): NamedScene {
  const { left, right, top } = viewOf(scene);
  const area = (POURED_AREA * (right - left) * top) / count;
  const radius = roundToDigits(Math.min(Math.sqrt(area / Math.PI), (right - left) / 8, top / 8), 2);
  const mass = massFor(radius, scene);
  const pitch = 2.4 * radius;
  const random = seededRandom(scene.balls.length);
  const shaken = (value: number) =>
    roundedFor(10 * radius, value + 0.3 * radius * (random() - 0.5));
  const poured: SceneBall[] = [];
  for (let y = top - pitch; y > pitch / 2 && poured.length < count; y -= pitch) {
    const balls = scene.balls.filter((ball) => Math.abs(ball.y - y) < ball.radius + pitch);
    const row = { ...scene, balls };
    // The cloud narrows toward the floor, so it lands as a wedge and splashes.
    const inset = pitch / 2 + 0.3 * (right - left) * (1 - y / top) ** 2;
    for (let x = left + inset; x < right - inset && poured.length < count; x += pitch) {
      const place = { x: shaken(x), y: shaken(y) };
      const colour = colours[Math.floor((colours.length * (x - left)) / (right - left))];
      if (isClear(row, place, radius)) poured.push({ ...place, radius, mass, colour });
    }
  }
  if (poured.length < count) throw new Error(words.noRoomToPour(count));
  return { ...withViewKept(scene), balls: [...scene.balls, ...poured] };
}

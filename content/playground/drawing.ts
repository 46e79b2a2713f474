import { arrow, circle, dot, line, obstacle, room, ruler, text } from '#/notebook';
import type { BallState, Past, Plot, Shape, ValuesOf } from '#/notebook';
import { MOST_TRACKED_BALLS } from '#/notebook/playback/recording.ts';
import type { SceneWorld } from '#/apps/playground/scene-world.ts';
import { handlesOf, kindOf } from '#/apps/playground/obstacles.ts';
import { viewOf } from '#/apps/playground/view.ts';
import { words } from '#/apps/playground/wording.ts';
import { paintOf, paints, type SceneObstacle } from '#/notebook/scene/scene.ts';
import type { params } from './params.ts';

type Values = ValuesOf<typeof params>;

export const DURATION = 8;
const TRAIL_SECONDS = 1.5;
/** Among more balls than this, only the ringed one leaves a trail. */
const CROWD = 100;
/** So few balls are named, if they differ in inertia. */
const MOST_NAMED = 6;
/** An arrow reaches as far as its ball would go in this time. */
const ARROW_SECONDS = 0.12;
/** In a crowd only some balls get one, or they would hide it. */
const MOST_ARROWS = 200;

/** A ball looks like the body whose inertia is nearest its own: solid, 2/3 or 1. */
const formOf = (inertia: number) => (inertia > 0.83 ? 'hoop' : inertia > 0.6 ? 'shell' : undefined);

/** A peg gets a ring, and anything else a handle at each point. */
function choiceShapes(chosen: SceneObstacle, margin: number): Shape[] {
  const { points, radius = 0 } = chosen;
  if (kindOf(chosen) === 'peg')
    return [circle(points[0], radius + margin, { stroke: 'ink', dash: 'dotted' })];
  return handlesOf(chosen).map((at) => dot(at, { fill: 'paper', stroke: 'blue', width: 2 }, 5));
}

/** Who is who in a rolling race. */
function bodyNames(world: SceneWorld): Shape[] {
  if (world.scene.balls.length > MOST_NAMED || !world.scene.obstacles?.length) return [];
  const balls = world.ids().map((id) => world.ball(id));
  if (balls.every(({ inertia }) => inertia === balls[0].inertia)) return [];
  const { left, right } = viewOf(world.scene);
  // Each name goes ahead of its ball, clear of the trail, while there is room.
  return balls.map(({ x, y, radius, inertia }) => {
    const side = x < right - (right - left) / 3 ? 1 : -1;
    return text({ x: x + side * radius, y }, words.body(inertia), {
      align: side > 0 ? 'left' : 'right',
      dx: 10 * side,
      dy: 2,
    });
  });
}

export function sceneShapes(world: SceneWorld, p: Values, past: Past): Shape[] {
  const { scene } = world;
  const { width, height } = scene;
  const view = viewOf(scene);
  const { ball: chosen, arrows, trails } = p;
  const shapes = [
    room({ width, height }),
    ruler({ at: view.left - view.top / 40, to: view.top, unit: 'm' }),
  ];
  const { obstacles = [] } = scene;
  const chosenObstacle = obstacles[p.obstacle];
  for (const each of obstacles) {
    const ownBounce = each.restitution === undefined ? undefined : paints.orange;
    shapes.push(obstacle(each, { colour: each === chosenObstacle ? 'blue' : ownBounce }));
  }
  if (!scene.balls.length && !obstacles.length) {
    const middle = { x: (view.left + view.right) / 2, y: view.top / 2 };
    return [...shapes, text(middle, words.empty, { colour: 'muted', size: 16 })];
  }
  const trailCount = scene.balls.length > CROWD ? 1 : MOST_TRACKED_BALLS;
  for (const id of trails ? world.ids().slice(0, trailCount) : []) {
    const stroke = paintOf(scene.balls[id]);
    shapes.push(
      line(past.trail({ id, seconds: TRAIL_SECONDS }), { stroke, width: 2, opacity: 0.45 }),
    );
  }
  const margin = view.top / 70;
  const above = chosenObstacle ? choiceShapes(chosenObstacle, margin) : [];
  const stride = Math.ceil(scene.balls.length / MOST_ARROWS);
  const now = {} as BallState;
  scene.balls.slice(0, world.ballCount()).forEach((given, id) => {
    const { x, y, vx, vy, radius, angle, inertia } = world.ball(id, now);
    // Written out whole, since `ball` takes several times as long to merge in a look.
    shapes.push({
      kind: 'ball',
      x,
      y,
      radius,
      angle,
      id,
      colour: paintOf(given),
      form: formOf(inertia),
    });
    if (id === chosen && !chosenObstacle)
      above.push(circle(now, radius + margin, { stroke: 'ink', dash: 'dotted' }));
    if (arrows && (id === chosen || id % stride === 0))
      above.push(arrow({ x, y }, { x: vx * ARROW_SECONDS, y: vy * ARROW_SECONDS }, 'green'));
  });
  return shapes.concat(above, bodyNames(world));
}

export function ballChart({ scene }: SceneWorld, p: Values, past: Past): Plot {
  const from = Math.max(0, past.time - DURATION);
  const trail = past.trail({ id: p.ball, seconds: DURATION });
  const points = trail.map(({ time, y, radius }) => ({ x: time, y: y - radius }));
  // Fitted to a resting ball, the axis would blow its last tremors up into mountains.
  const top = Math.max(viewOf(scene).top, ...points.map(({ y }) => y));
  return {
    x: { label: 'time', unit: 's', range: [from, from + DURATION] },
    y: { label: `height of ball ${p.ball}`, unit: 'm', range: [0, top] },
    series: [{ colour: 'blue', points }],
    cursor: past.time,
  };
}

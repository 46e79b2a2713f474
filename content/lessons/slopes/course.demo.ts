import { ball, defineDemo, line, type Point } from '#/notebook';
import { moveAmongWalls } from '#/steps/move-among-walls.ts';
import { nearestPoint } from '#/steps/nearest-point.ts';
import type { Ball, Wall } from '#/steps/types.ts';
import { bouncing } from './bounces.ts';
import { openBox, reading, speedText, wall, wallShape } from './drawing.ts';
import { GRAVITY } from './formulas.ts';
import { earth, unearth } from './ground.ts';
import { params } from './params.ts';

const WIDTH = 6;
const HEIGHT = 4.6;
const RADIUS = 0.18;
const ground = [wall(0, 1.7, 1.3, 0.3), wall(1.3, 0.3, 2.4, 0.9), wall(2.4, 0.9, WIDTH, 1.9)];
const ramp = wall(0, 3.7, 2.2, 3.1, 0.05);
const peg = wall(3.1, 2.7, 3.1, 2.7, 0.22);

function paddleAt(time: number) {
  const y = 2.4 - 0.25 * Math.cos(4 * time);
  return { ...wall(4.4, y, WIDTH, y + 0.4, 0.07), vy: Math.sin(4 * time) };
}

/** A push that is square to no wall in reach was two bounces in one frame, and is not listed. */
function wallBehind(it: Ball, normal: Point, walls: Wall[], dt: number) {
  const along = (x: number, y: number) => x * normal.x + y * normal.y;
  for (const each of walls) {
    const { x1, y1, x2, y2, radius = 0, vy = 0 } = each;
    const { x, y } = nearestPoint(it, each);
    const gap = along(it.x - x, it.y - y) - RADIUS - radius;
    const reach = RADIUS + radius + Math.hypot(it.vx, it.vy - vy) * dt;
    const isSquare = x === x1 || x === x2 || Math.abs(along(x2 - x1, y2 - y1)) < 1e-6;
    if (isSquare && gap > -1e-6 && Math.hypot(it.x - x, it.y - y) < reach)
      return { gap, swing: along(0, vy) };
  }
}

export default defineDemo({
  params,
  title: 'One call for everything',
  description:
    'One function takes a ball down a ramp, among a peg and a moving paddle, and into a valley, where it comes to a dead stop. Throw it as hard as you like, at any frame rate.',
  bounds: { left: 0, right: WIDTH, bottom: 0, top: HEIGHT },
  controls: ['frames', 'restitution'],
  duration: 15,
  poster: 4,
  frame: ({ frames }) => 1 / frames,
  repeat: true,
  steps: { moveAmongWalls },

  start({ frames, restitution }, steps) {
    const room = [wall(0, 0, 0, HEIGHT), wall(0, HEIGHT, WIDTH), wall(WIDTH, 0, WIDTH, HEIGHT)];
    return bouncing(
      {
        body: { x: 1, y: HEIGHT - 0.3, vx: 0, vy: 0, radius: RADIUS },
        dt: 1 / frames,
        scene: (time) => ({
          gravity: GRAVITY,
          restitution,
          walls: [...room, ...ground, ramp, peg, paddleAt(time + 1 / frames)],
        }),
        box: { left: 0, right: WIDTH, top: HEIGHT, restitution },
        step(it, dt, course) {
          unearth(it, ground);
          steps.moveAmongWalls(it, dt, course);
        },
      },
      (it, normal, { walls }) => wallBehind(it, normal, walls, 1 / frames),
    );
  },

  draw({ body, stateTime }, _, past) {
    const speed = Math.hypot(body.vx, body.vy);
    return [
      openBox(WIDTH, 0, HEIGHT, 'muted'),
      earth(ground),
      wallShape(ramp),
      wallShape(peg),
      wallShape(paddleAt(stateTime), 'blue'),
      line(past.trail({ seconds: 4, sinceThrow: true }), { stroke: 'green', opacity: 0.5 }),
      ball(body, { id: 0, colour: 'green' }),
      reading({ x: WIDTH - 0.2, y: 0.4 }, 0, speed ? speedText(speed) : 'at rest', 'green'),
    ];
  },
});

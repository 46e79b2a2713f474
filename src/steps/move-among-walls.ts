import type { Ball, Wall } from './types.ts';

type Course = { gravity: number; restitution: number; walls: Wall[] };

export function moveAmongWalls(ball: Ball, dt: number, course: Course) {
  const { gravity, walls } = course;
  // Too slow for a hop that anyone would see.
  const slow = Math.sqrt(Math.abs(gravity) * ball.radius) / 4;
  for (let i = 0, left = dt; i < 1000 && left > 0; i++) {
    // A third of a radius at a time jumps no wall.
    let pace = 0;
    for (const wall of walls) {
      const { vx = 0, vy = 0 } = wall;
      pace = Math.max(pace, Math.hypot(ball.vx - vx, ball.vy - vy));
    }
    const strides = (3 * (pace + 8 * slow) * left) / ball.radius;
    const slice = left / Math.floor(1 + strides);
    left -= slice;
    const { x, y } = ball;
    ball.vy -= gravity * slice;
    ball.x += ball.vx * slice;
    ball.y += ball.vy * slice;
    const cradled = leaveWalls(ball, course, left, slow);
    // Held from both sides and going nowhere, it rests.
    const crept = Math.hypot(ball.x - x, ball.y - y) / slice;
    const speed = Math.max(crept, Math.hypot(ball.vx, ball.vy));
    if (cradled && speed < slow) {
      ball.x = x;
      ball.y = y;
      ball.vx = 0;
      ball.vy = 0;
    }
  }
}

function leaveWalls(ball: Ball, course: Course, early: number, slow: number) {
  let [leftward, rightward] = [false, false];
  // Leave the deepest wall, and then look again.
  for (let tries = 0; tries < 8; tries++) {
    let [depth, nx, ny, inward] = [0, 0, 0, 0];
    for (const wall of course.walls) {
      const { x1, y1, x2, y2, radius = 0, vx = 0, vy = 0 } = wall;
      // A paddle has `early` seconds still to go to (x1, y1).
      const x = ball.x - x1 + vx * early;
      const y = ball.y - y1 + vy * early;
      const [dx, dy] = [x2 - x1, y2 - y1];
      const squared = dx * dx + dy * dy;
      const share = squared > 0 ? (x * dx + y * dy) / squared : 0;
      const t = Math.max(0, Math.min(1, share));
      const distance = Math.hypot(x - t * dx, y - t * dy);
      const overlap = ball.radius + radius - distance;
      // In a squeeze, fixed walls have the last word.
      const counts = tries < 2 || (vx === 0 && vy === 0);
      if (counts && distance > 0 && overlap > depth) {
        depth = overlap;
        nx = (x - t * dx) / distance;
        ny = (y - t * dy) / distance;
        inward = (vx - ball.vx) * nx + (vy - ball.vy) * ny;
      }
    }
    if (depth === 0) break;
    ball.x += Math.min(depth, ball.radius / 3) * nx;
    ball.y += Math.min(depth, ball.radius / 3) * ny;
    const e = inward > slow ? course.restitution : 0;
    ball.vx += (1 + e) * Math.max(0, inward) * nx;
    ball.vy += (1 + e) * Math.max(0, inward) * ny;
    leftward = leftward || nx < -1e-6;
    rightward = rightward || nx > 1e-6;
  }
  return leftward && rightward;
}

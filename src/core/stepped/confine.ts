/** Bounds on what a tick may do to a ball, however hard it is pressed. */
import { lengthOf } from '../motion/closed-forms.ts';
import { givesWay } from '../state/island.ts';
import type { Island } from '../state/objects.ts';
import { DEEPEST_SINK, MOST_FLING, MOST_SQUIRT, PUSH_OUT_ROUNDS, ROUND_OFF } from '../tuning.ts';
import type { Workspace } from './workspace.ts';

/** Contacts are soft, but nothing may be forced through a wall or flung past one unseen. */
export function confineMoves(island: Island, space: Workspace): void {
  const { members, size } = island;
  const { moveX, moveY, travel, radius } = space.bodies;
  const { a, b, gap, normalX, normalY } = space.contacts;
  const fling = MOST_FLING * size;
  for (let i = 0; i < members.length; i++) {
    if (moveX[i] * moveX[i] + moveY[i] * moveY[i] <= fling * fling) continue;
    const share = Math.min(1, (travel[i] + fling) / lengthOf(moveX[i], moveY[i]));
    moveX[i] *= share;
    moveY[i] *= share;
  }
  for (let round = 0, sunk = true; sunk && round < PUSH_OUT_ROUNDS; round++) {
    sunk = false;
    for (let k = space.memberContacts; k < space.contactCount; k++) {
      const i = a[k];
      const j = b[k];
      const opened = (moveX[i] - moveX[j]) * normalX[k] + (moveY[i] - moveY[j]) * normalY[k];
      const excess = -gap[k] - opened - DEEPEST_SINK * radius[i];
      if (excess <= ROUND_OFF * size || givesWay(island, space.rows[j])) continue;
      moveX[i] += excess * normalX[k];
      moveY[i] += excess * normalY[k];
      sunk = true;
    }
  }
}

/** A ball with no room gets huge opposed impulses, and what is left of their sum must not fire it off. */
export function limitSqueezing({ members, fastest }: Island, space: Workspace): void {
  const { oldVx, oldVy } = space.bodies;
  let squeezing = 0;
  for (const { vx, vy } of space.rows.slice(space.memberCount, space.movingCount))
    squeezing = Math.max(squeezing, lengthOf(vx, vy));
  members.forEach(({ vx, vy }, i) => {
    const most =
      Math.max(fastest, lengthOf(vx, vy), MOST_SQUIRT * squeezing) + space.fall * space.substeps;
    const speed = lengthOf(oldVx[i], oldVy[i]);
    if (speed <= most) return;
    oldVx[i] *= most / speed;
    oldVy[i] *= most / speed;
  });
}

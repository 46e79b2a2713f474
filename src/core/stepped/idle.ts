/** Notices the balls that no longer need stepping, and lets them fly. */
import { forecast } from '../exact/forecast.ts';
import { halt, launch } from '../exact/launch.ts';
import { findSupport } from '../exact/support.ts';
import { lengthOf } from '../motion/closed-forms.ts';
import { CLEAR } from '../state/body.ts';
import type { Island } from '../state/objects.ts';
import type { WorldState } from '../state/world-state.ts';
import { IDLE_TICKS, IDLE_TICKS_ALONE, ROUND_OFF, SLOWEST_ROLL, TOUCHING } from '../tuning.ts';
import { isSmall, leave } from './membership.ts';
import { patienceOf } from './pace.ts';
import { stillSpeed } from './speeds.ts';
import type { Workspace } from './workspace.ts';

// What a ball's contacts came to in a tick. 0 means that it had none.
const NEAR = 1;
const LOADED = 2;

/** Counts for each member the ticks in a row in which it has carried nothing. */
export function countIdleTicks({ size, members }: Island, space: Workspace): void {
  const { a, b, pair, gap, normalImpulse, normalMass } = space.contacts;
  const { company, faces, travel } = space.bodies;
  const { contactCount, memberContacts } = space;
  const isLoaded = (k: number) =>
    +(normalImpulse[k] > ROUND_OFF * size * normalMass[k]) | +(gap[k] < -TOUCHING * size);
  for (let k = 0; k < memberContacts; k++) {
    const kind = NEAR + LOADED * isLoaded(k);
    company[a[k]] |= kind;
    company[b[k]] |= kind;
  }
  for (let k = memberContacts; k < contactCount; k++) {
    const i = a[k];
    const loaded = isLoaded(k);
    const carries = loaded & space.pairs.onFace[pair[k]];
    faces[i] += carries;
    const counts = carries ? faces[i] > 1 : gap[k] <= travel[i];
    company[i] |= +counts * (NEAR + LOADED * loaded);
  }
  for (let i = 0; i < members.length; i++) {
    const ball = members[i];
    // Closed forms can carry a ball on one face, but among others it would only come straight back.
    const idle = company[i] < (faces[i] ? NEAR : LOADED) && ball.tangle === CLEAR;
    const ticks = company[i] ? 1 : IDLE_TICKS / IDLE_TICKS_ALONE;
    ball.idleTicks = idle ? ball.idleTicks + ticks : 0;
  }
}

export function releaseIdleBalls(state: WorldState, island: Island): void {
  const { members } = island;
  const still = stillSpeed(state, island);
  const patience = IDLE_TICKS * patienceOf(island);
  for (let member = members.length - 1; member >= 0; member--) {
    const ball = members[member];
    if (ball.idleTicks < patience) continue;
    leave(state, ball);
    findSupport(state, ball, still);
    // In a gap under a pile it could creep for minutes, and then wake them all.
    const creep = !isSmall(island) && ball.support ? still : SLOWEST_ROLL;
    if (lengthOf(ball.vx, ball.vy) + Math.abs(ball.spin * ball.radius) < creep) halt(state, ball);
    launch(state, ball);
    forecast(state, ball);
  }
}

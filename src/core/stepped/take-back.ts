/**
 * Contacts that are solved only roughly can add energy, and a squeezed pile springs back with energy
 * that was already counted as heat. Slowing every ball alike takes that out again, as far as it can.
 */
import { abruptnessOf, kineticEnergy } from '../ledger.ts';
import { lengthOf } from '../motion/closed-forms.ts';
import type { Island } from '../state/objects.ts';
import type { WorldState } from '../state/world-state.ts';
import {
  CALMING_TIME,
  REBOUND_LIFT,
  REBOUND_RELIEF,
  RESTLESS_TIME,
  TOLERATED_LIFT,
} from '../tuning.ts';
import { relieveLoads } from './loads.ts';
import { stillSpeed } from './speeds.ts';
import { hasMovers, type Workspace } from './workspace.ts';

/** The velocity to slow the balls toward. An island with nothing to push against must keep its momentum. */
function restFrameOf({ adrift, members, mass }: Island) {
  const frame = { vx: 0, vy: 0 };
  for (const ball of adrift ? members : []) {
    frame.vx += (ball.endVx * ball.mass) / mass;
    frame.vy += (ball.endVy * ball.mass) / mass;
  }
  return frame;
}

export function takeBackGain(state: WorldState, island: Island, space: Workspace): void {
  const gain = -island.dissipated;
  if (hasMovers(space)) {
    // It came from whatever is doing the squeezing.
    island.external += gain;
    island.dissipated = 0;
    return;
  }
  const workToLift = island.size * island.mass * state.settings.gravity;
  if (gain < TOLERATED_LIFT * workToLift) return;
  if (island.step > island.calmStep && state.time - island.alertUntil > RESTLESS_TIME)
    island.alertUntil = state.time + CALMING_TIME;
  const { vx, vy } = restFrameOf(island);
  let kinetic = 0;
  for (const ball of island.members)
    kinetic += kineticEnergy(ball, ball.endVx - vx, ball.endVy - vy, ball.endSpin);
  if (gain - kinetic > REBOUND_LIFT * workToLift) relieveLoads(island, REBOUND_RELIEF);
  if (kinetic === 0) return;
  const kept = Math.sqrt(Math.max(0, 1 - gain / kinetic));
  const still = stillSpeed(state, island);
  island.abruptness = 0;
  for (const ball of island.members) {
    // A ball that has been stopped this way has not shown that it can stand.
    if (lengthOf(ball.endVx, ball.endVy) > still) island.lastMotion = island.tickEnd;
    ball.endVx = vx + (ball.endVx - vx) * kept;
    ball.endVy = vy + (ball.endVy - vy) * kept;
    ball.endSpin *= kept;
    island.abruptness += abruptnessOf(ball);
  }
  island.dissipated += Math.min(gain, kinetic);
}

/** What a tick does about the free balls near it: another island's merge with it, and flying ones are told of it. */
import { forecastMeeting } from '../exact/forecast.ts';
import { clamp } from '../motion/closed-forms.ts';
import { openingOf, separationOf } from '../motion/separation.ts';
import { FLYING, isInIsland, oldestFirst } from '../state/body.ts';
import { isMidTick } from '../state/island.ts';
import type { Body, Island } from '../state/objects.ts';
import type { WorldState } from '../state/world-state.ts';
import { PAIR_MARGIN, ROUND_OFF } from '../tuning.ts';
import { isScreened } from './fixed-pairs.ts';
import { interrupt, isSmall, join, merge, wake } from './membership.ts';
import type { Workspace } from './workspace.ts';

/** The balls that must be stepped with this island, oldest first. Mostly there are none. */
export function findNewcomers(state: WorldState, island: Island, space: Workspace): Body[] {
  const { rows, visits } = space;
  const newcomers = [];
  for (let n = 0; n < space.visitCount; n++) {
    const guest = rows[visits.b[n]];
    const flies = guest.mode === FLYING;
    if (flies ? !island.easing : !isInIsland(guest)) continue;
    const separation = separationOf(state, rows[visits.a[n]], guest);
    // Of two fast balls the faster finds the other, so twice its own travel is far enough.
    const most = 2 * space.bodies.travel[visits.a[n]];
    const closing = clamp(-openingOf(separation) * space.lookAhead, 0, most);
    const widest = flies ? -ROUND_OFF * island.size : PAIR_MARGIN * island.size + closing;
    if (separation.gap < widest && !isScreened(space, visits.a[n], visits.b[n]))
      newcomers.push(guest);
  }
  return newcomers.sort(oldestFirst);
}

/** Of two islands, the smaller joins the larger. Returns whether that left this one standing. */
export function admit(state: WorldState, island: Island, ball: Body): boolean {
  if (ball.mode === FLYING) join(state, island, ball);
  const other = ball.island;
  if (other === island) return true;
  wake(state, other);
  if (isSmall(other)) interrupt(state, other);
  const joinsOther =
    other.members.length > island.members.length && !(isSmall(other) && isMidTick(other));
  if (joinsOther) merge(state, island, other);
  else merge(state, other, island);
  return !joinsOther;
}

/** The members have new courses, which the flying balls near them have yet to hear of. */
export function warnFlyingBalls(state: WorldState, { rows, visits, visitCount }: Workspace): void {
  for (let n = 0; n < visitCount; n++) {
    const guest = rows[visits.b[n]];
    if (guest.mode === FLYING) forecastMeeting(state, guest, rows[visits.a[n]]);
  }
}

/** The stepped solver: one tick of one island. It works out the whole tick as that begins. */
import type { Island } from '../state/objects.ts';
import type { WorldState } from '../state/world-state.ts';
import { reviewTouches } from '../touches.ts';
import { PAIR_MARGIN, SPLIT_INTERVAL, SPLIT_MARGIN, SPLIT_TIME } from '../tuning.ts';
import { bounceFastContacts } from './bounces.ts';
import { confineMoves, limitSqueezing } from './confine.ts';
import { hideSlack, pickContacts } from './contacts.ts';
import { easeApart } from './ease.ts';
import { addFixedPairs } from './fixed-pairs.ts';
import { admit, findNewcomers, warnFlyingBalls } from './guests.ts';
import { countIdleTicks, releaseIdleBalls } from './idle.ts';
import { recallLoads, rememberLoads } from './loads.ts';
import { finishTick, scheduleTick } from './membership.ts';
import { patienceOf, planTick, survey } from './pace.ts';
import { publishCourses } from './publish.ts';
import { findMovers, loadRows } from './rows.ts';
import { checkForJam, checkForSleep, fallAsleep, isCheckDue, noteMotion } from './sleep.ts';
import { runSubsteps } from './solver.ts';
import { split } from './split.ts';
import { findPairs } from './sweep.ts';
import { watchChangingTouches } from './touch-changes.ts';
import { Workspace } from './workspace.ts';

export function runTick(state: WorldState, island: Island): void {
  finishTick(state, island);
  if (state.touches) for (const ball of island.members) reviewTouches(state, ball);
  const space = (state.scratch.workspace ??= new Workspace());
  if (!settleMembership(state, island, space)) return;
  noteMotion(state, island);
  if (island.easing) {
    easeApart(state, island, space);
    lookAround(state, island, space, false);
  }

  bounceFastContacts(state, island, space);
  pickContacts(state, space, 2 * space.leastTravel);
  recallLoads(island, space);
  hideSlack(state, island, space);

  runSubsteps(state, island, space);
  confineMoves(island, space);
  if (island.squeezed) limitSqueezing(island, space);
  rememberLoads(island, space);
  countIdleTicks(island, space);

  publishCourses(state, island, space);
  scheduleTick(state, island);
  warnFlyingBalls(state, space);
  if (state.touches) watchChangingTouches(state, space);
}

/** Decides who is in the island, and finds their pairs. Returns false if it has emptied, fallen asleep or joined another. */
function settleMembership(state: WorldState, island: Island, space: Workspace): boolean {
  releaseIdleBalls(state, island);
  if (island.members.length === 0) return false;
  if (isCheckDue(state, island)) {
    // A ball may have been knocked, or have joined, since the last tick.
    survey(state, island);
    noteMotion(state, island);
    checkForJam(island);
    if (checkForSleep(state, island)) {
      fallAsleep(state, island);
      return false;
    }
  }
  // Warm starts are forces, and an impact's force must not be kept up for much longer than it was.
  island.step *= 2;
  const splitIsDue = state.time - island.lastSplit >= SPLIT_INTERVAL * patienceOf(island);
  if (splitIsDue) island.lastSplit = state.time;
  for (let maySplit = splitIsDue; ; maySplit = false) {
    lookAround(state, island, space, maySplit || island.easing);
    const newcomers = findNewcomers(state, island, space);
    if (maySplit && split(state, island, space)) continue;
    if (newcomers.length === 0) return true;
    if (!newcomers.every((ball) => admit(state, island, ball))) return false;
  }
}

/** Plans a tick for the present members, and finds their pairs. Splitting and easing need a wide look. */
function lookAround(state: WorldState, island: Island, space: Workspace, wide: boolean): void {
  survey(state, island);
  findMovers(state, island, space);
  planTick(state, island, space);
  space.pairMargin = wide
    ? SPLIT_MARGIN * island.size + SPLIT_TIME * island.fastest
    : PAIR_MARGIN * island.size;
  loadRows(state, island, space, wide ? space.pairMargin / 2 : 0);
  findPairs(island, space);
  addFixedPairs(state, space);
}

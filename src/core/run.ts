/** The scheduler: whichever is sooner, a body's next event or an island's next tick. */
import { completeCourse, meet } from './border.ts';
import { arrive, startStrokes } from './edits/hand.ts';
import { untanglePlaced } from './edits/placing.ts';
import { COURSE_ENDS, CROSSES, forecast, MEETS, refit } from './exact/forecast.ts';
import { HELD, isBall, STEPPED } from './state/body.ts';
import type { Body, Island } from './state/objects.ts';
import { soonest, soonestTime } from './state/queue.ts';
import type { WorldState } from './state/world-state.ts';
import { reviewTouches } from './touches.ts';
import { CLOCK_TOLERANCE } from './tuning.ts';

export type RunTick = (state: WorldState, island: Island) => void;

/** Runs toward `target`, until there is something for listeners to hear. Returns whether it got there. */
export function runToward(state: WorldState, target: number, runTick: RunTick): boolean {
  const { events, ticks, unheard } = state;
  if (state.strokes.size > 0 && target > state.time) startStrokes(state, target);
  if (state.placed.size > 0) untanglePlaced(state);
  while (unheard.length === 0) {
    refit(state);
    const eventTime = soonestTime(events);
    const tickTime = soonestTime(ticks);
    // A tick that would start at the target waits, so that it can take in edits made there.
    if (tickTime <= eventTime && tickTime < target - CLOCK_TOLERANCE) {
      state.time = tickTime;
      runTick(state, soonest(ticks));
    } else if (eventTime <= target) {
      if (eventTime > state.time) state.time = eventTime;
      runEvent(state, soonest(events));
    } else return true;
  }
  return false;
}

function runEvent(state: WorldState, body: Body): void {
  const { event, partner } = body;
  if (event === COURSE_ENDS) return (body.mode === HELD ? arrive : completeCourse)(state, body);
  if (event === MEETS && body.partnerCourse === partner.course) {
    meet(state, body, partner);
    // The forecast is spent, even if the meeting left this body as it was.
    if (body.mode === STEPPED) forecast(state, body);
    return;
  }
  if (event === CROSSES && isBall(partner)) reviewTouches(state, partner);
  forecast(state, body);
}

/** Chooses how long an island's tick is. Nothing outside the island has any say. */
import { frictionOf } from '../impact.ts';
import { clamp } from '../motion/closed-forms.ts';
import type { Island } from '../state/objects.ts';
import type { WorldState } from '../state/world-state.ts';
import {
  CROWD_PATIENCE,
  EASY_DEPTH,
  EASY_MASS_RATIO,
  FRAME,
  GREAT_DEPTH,
  HEAVY_FINENESS,
  LENGTHEN_ABOVE,
  LONGEST_TICK,
  LONG_SUBSTEPS,
  LONG_TRAVEL,
  MOST_SUBSTEPS,
  MOST_THOROUGHNESS,
  MOST_TICKS_A_FRAME,
  MOST_TRAVEL,
  MOST_TRAVEL_WHEN_SMALL,
  NARROW,
  SHORTEN_BELOW,
  SHORTEST_TICK,
  SLIPPERY,
  SMALL_FINENESS,
  SPARE_WORK,
  SUBSTEPS,
  SUBSTEP_SCALE,
  SUBSTEP_TRAVEL,
} from '../tuning.ts';
import { isCrowd, isSmall } from './membership.ts';
import type { Workspace } from './workspace.ts';

/** How many times longer than usual the island waits before it lets balls go. */
export const patienceOf = (island: Island): number => (isCrowd(island) ? CROWD_PATIENCE : 1);

/** Measures the island, and chooses a step to suit. */
export function survey(state: WorldState, island: Island): void {
  const { members } = island;
  let left = Infinity;
  let right = -Infinity;
  let bottom = Infinity;
  let top = -Infinity;
  let curvatures = 0;
  let mass = 0;
  let logMasses = 0;
  let heaviest = -Infinity;
  let fastestSquared = 0;
  for (const ball of members) {
    const { x, y, vx, vy, radius, logMass } = ball;
    curvatures += 1 / radius;
    mass += ball.mass;
    logMasses += logMass;
    heaviest = Math.max(heaviest, logMass);
    fastestSquared = Math.max(fastestSquared, vx * vx + vy * vy);
    left = Math.min(left, x - radius);
    right = Math.max(right, x + radius);
    bottom = Math.min(bottom, y - radius);
    top = Math.max(top, y + radius);
  }
  const others = members.length - 1;
  // The harmonic mean leans toward the small balls, but one speck cannot set it for a whole pile.
  island.size = members.length / curvatures;
  island.massRatio = others ? Math.exp(heaviest - (logMasses - heaviest) / others) : 1;
  island.mass = mass;
  island.fastest = Math.sqrt(fastestSquared);
  island.left = left;
  island.right = right;
  island.bottom = bottom;
  island.top = top;
  chooseCalmStep(state, island);
  island.step = Math.min(island.step, stepForSpeed(state, island));
}

/** In balls, on average across its width. A thin stream that joins two heaps does not make them deep. */
const depthOf = ({ settings }: WorldState, { members, size, left, right }: Island): number =>
  settings.gravity > 0 ? (members.length * 2 * size) / (right - left) : 0;

/** Slippery balls wedge from wall to wall of a narrow pile, where a little overlap lets it sink a long way. */
function wedgingOf(state: WorldState, island: Island): number {
  const { members } = island;
  const narrowness = (NARROW * depthOf(state, island)) / members.length;
  if (narrowness <= 1 || isSmall(island)) return 1;
  return members.some((ball) => frictionOf(state, ball, ball) < SLIPPERY) ? narrowness : 1;
}

/** A load goes down one ball in each pass, so a deep, slender or wedged pile needs more, or it sinks too far and springs back. */
function thoroughnessOf(state: WorldState, island: Island): number {
  if (isSmall(island)) return 1;
  const depth = depthOf(state, island);
  const slenderness = depth / Math.sqrt(island.members.length);
  const wanted = Math.max(slenderness, depth / GREAT_DEPTH, wedgingOf(state, island) ** 2);
  return Math.min(wanted, MOST_THOROUGHNESS);
}

/** A contact's overlap goes as its load times the step squared. */
function chooseCalmStep(state: WorldState, island: Island): void {
  const { gravity } = state.settings;
  const affordable = SPARE_WORK / island.members.length;
  const depth = depthOf(state, island);
  const fineness = Math.max(
    isSmall(island) ? SMALL_FINENESS : 1,
    Math.min(Math.sqrt(island.massRatio / EASY_MASS_RATIO), Math.max(HEAVY_FINENESS, affordable)),
    Math.min(Math.sqrt(depth / EASY_DEPTH) * wedgingOf(state, island), affordable),
  );
  const natural = SUBSTEPS * SUBSTEP_SCALE * Math.sqrt(island.size / gravity);
  const wanted = Math.max(FRAME / MOST_TICKS_A_FRAME, Math.min(FRAME, natural) / fineness);
  if (wanted < SHORTEN_BELOW * island.calmStep || wanted > LENGTHEN_ABOVE * island.calmStep)
    island.calmStep = FRAME / 2 ** Math.round(Math.log2(FRAME / wanted));
}

function stepForSpeed({ time, settings }: WorldState, island: Island): number {
  if (!isSmall(island) && !island.easing && time > island.alertUntil) {
    for (let step = LONGEST_TICK * island.calmStep; step > island.calmStep; step /= 2) {
      const speed = island.fastest + (settings.gravity * step) / 2;
      if (speed * step < LONG_TRAVEL * island.size) return step;
    }
  }
  const travel = (isSmall(island) ? MOST_TRAVEL_WHEN_SMALL : MOST_TRAVEL) * island.size;
  const ticks = clamp((island.fastest * FRAME) / travel, 1, MOST_TICKS_A_FRAME);
  return Math.min(island.calmStep, FRAME / 2 ** Math.ceil(Math.log2(ticks)));
}

/** Ticks end on whole multiples of the step, so that islands keep time with one another. */
export function planTick(state: WorldState, island: Island, space: Workspace): void {
  const { calmStep, fastest, size } = island;
  const step = (island.step = Math.min(island.step, stepForSpeed(state, island)));
  space.tickEnd = Math.ceil(state.time / step + SHORTEST_TICK) * step;
  const duration = space.tickEnd - state.time;
  const wanted = duration * Math.max(LONG_SUBSTEPS / calmStep, fastest / (SUBSTEP_TRAVEL * size));
  const substeps = clamp(wanted, SUBSTEPS, MOST_SUBSTEPS) * thoroughnessOf(state, island);
  space.substeps = Math.round(substeps) | 0;
  space.substep = duration / space.substeps;
  space.lookAhead = duration + space.substep;
  space.fall = state.settings.gravity * space.substep;
}

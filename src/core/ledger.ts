/** Where the energy is. Heat is summed from what made it, and whatever is left over is error. */
import { bookFlight, readMotion } from './motion/course.ts';
import { FLYING } from './state/body.ts';
import { progressOf } from './state/island.ts';
import type { Body, Island } from './state/objects.ts';
import type { WorldState } from './state/world-state.ts';
import type { Energy } from './types.ts';

export function kineticEnergy(ball: Body, vx: number, vy: number, spin: number): number {
  return (ball.mass * (vx * vx + vy * vy + ball.inertia * (spin * ball.radius) ** 2)) / 2;
}

/** What a stepped ball's kinetic energy goes up by, over the whole tick. */
export const gainInTick = (ball: Body): number =>
  kineticEnergy(ball, ball.endVx, ball.endVy, ball.endSpin) -
  kineticEnergy(ball, ball.startVx, ball.startVy, ball.startSpin);

/** A stepped ball's ½m·Δv² in the tick. */
export const abruptnessOf = (ball: Body): number =>
  kineticEnergy(
    ball,
    ball.endVx - ball.startVx,
    ball.endVy - ball.startVy,
    ball.endSpin - ball.startSpin,
  );

export const weightOf = ({ settings }: WorldState, ball: Body): number =>
  ball.mass * settings.gravity;

/** A held ball's motion belongs to the hand, so only its height counts. */
function addBall(state: WorldState, ball: Body, sum: { kinetic: number; potential: number }): void {
  const { y, vx, vy, spin } = readMotion(state, ball);
  if (!ball.hand) sum.kinetic += kineticEnergy(ball, vx, vy, spin);
  sum.potential += weightOf(state, ball) * ((ball.hand?.y ?? y) - ball.radius);
}

export function energyOf(state: WorldState, ball: Body): number {
  const sum = { kinetic: 0, potential: 0 };
  addBall(state, ball, sum);
  return sum.kinetic + sum.potential;
}

/** Soft contacts can hand a little energy back. That is owed against later heat, so heat never falls. */
export function bookContactWork(state: WorldState, taken: number): void {
  const owed = state.heatOwed - taken;
  state.heatOwed = Math.max(0, owed);
  state.heat += Math.max(0, -owed);
}

/**
 * An island's heat so far in its tick, less what it owes. Velocities change evenly through a tick,
 * and kinetic energy goes as their square, so more of the heat comes early. Knocked balls have had all theirs.
 */
export function heatInTick(island: Island, progress: number): number {
  const { dissipated, abruptness, external, heatOwed } = island;
  const advanced = external === 0 ? workAdvanced(island, progress) : 0;
  return (dissipated + abruptness * (1 - progress)) * progress - advanced - heatOwed;
}

/** The same as the ledger shows it, which is never more than it will come to, nor less than it has been. */
export const heatShown = (island: Island, progress: number): number =>
  Math.max(island.leastHeat, Math.min(heatInTick(island, progress), heatInTick(island, 1)));

/** Notes that a ball has had this much of its gain in energy in advance. */
export function advanceGain({ time }: WorldState, island: Island, gain: number): void {
  island.leastHeat = heatShown(island, progressOf(island, time));
  island.advancedGain += gain;
}

/** The work that knocked balls have had, of what is still to come in the tick. */
const workAdvanced = (island: Island, progress: number): number =>
  (island.advancedGain + island.advancedAbruptness * progress) * (1 - progress);

/** Where a moving body is at work, it is that which pays for what is had in advance. */
export const externalInTick = (island: Island, progress: number): number =>
  island.external && island.external * progress + workAdvanced(island, progress);

export function readLedger(state: WorldState): Energy {
  const { time } = state;
  const sum = { kinetic: 0, potential: 0, heat: state.heat, external: state.external, error: 0 };
  for (const ball of state.balls.values()) {
    addBall(state, ball, sum);
    if (ball.mode === FLYING) bookFlight(state, ball, time - ball.since, sum);
  }
  for (const island of state.islands) {
    const progress = progressOf(island, time);
    sum.heat += heatShown(island, progress);
    sum.external += externalInTick(island, progress);
  }
  sum.error = sum.kinetic + sum.potential + sum.heat - state.startEnergy - sum.external;
  return sum;
}

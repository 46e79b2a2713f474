/** Questions to ask of an island. */
import { lengthOf } from '../motion/closed-forms.ts';
import { FIXED_MARGIN } from '../tuning.ts';
import { HELD, isMoving } from './body.ts';
import type { Body, Island } from './objects.ts';

/** A hand, or a paddle that is crushing balls, sinks into them rather than force them through a wall. */
export const givesWay = ({ squeezed }: Island, fixed: Body): boolean =>
  isMoving(fixed) && (squeezed || fixed.mode === HELD);

export const isMidTick = (island: Island): boolean => island.tickEnd > island.tickStart;

/** The share of the present tick that has passed. */
export const progressOf = ({ tickStart, tickEnd }: Island, time: number): number =>
  time >= tickEnd ? 1 : Math.max(0, time - tickStart) / (tickEnd - tickStart);

/** How far a fixed body goes in this time. A hand stops when its stroke ends. */
export const travelOf = ({ vx, vy, duration }: Body, time: number): number =>
  lengthOf(vx, vy) * Math.min(time, duration);

/** How far off something that stands still may be, and still meet a member in this time. */
export const marginOf = ({ size, fastest }: Island, time: number): number =>
  FIXED_MARGIN * size + fastest * time;

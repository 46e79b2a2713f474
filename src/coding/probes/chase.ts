/** A trial in which something moves or turns toward a target. */
import { DEGREE } from '../../base/geometry.ts';
import type { Chaser, Point } from '../../steps/types.ts';
import { FRAME, type Trial } from './finding.ts';
import { settings } from './words.ts';

export interface ChasePlan {
  seconds: number;
  /** How far away the target is. */
  gap: number;
  /** Where the target is and where the chaser faces, in degrees. */
  bearing?: number;
  heading?: number;
  from?: Point;
  speed?: number;
  turnRate?: number;
  dt?: number;
}

export interface ChaseTrial extends Trial<Chaser> {
  scene: { target: Point; speed: number; turnRate: number };
  /** In radians. */
  bearing: number;
}

export function chase(follow: 'x' | 'angle', plan: ChasePlan, extras?: object): ChaseTrial {
  const { seconds, gap, from = { x: 1, y: 1 }, speed = 3, turnRate = 3, dt = FRAME } = plan;
  const bearing = (plan.bearing ?? 30) * DEGREE;
  const angle = plan.heading === undefined ? bearing : plan.heading * DEGREE;
  // Round-off is dropped, so that a target can be exactly level, or exactly behind.
  const along = (share: number) => gap * (Math.abs(share) < 1e-12 ? 0 : share);
  const target = { x: from.x + along(Math.cos(bearing)), y: from.y + along(Math.sin(bearing)) };
  const scene = { speed, turnRate, ...extras, target };
  const sent = gap ? settings.sent(gap, scene.speed, dt) : settings.onTarget();
  const setting = follow === 'x' ? sent : settings.aimed(angle, bearing, scene.turnRate, dt);
  const body = { ...from, angle };
  return { setting, seconds, dt, body, scene, bearing, scenery: { target, follow } };
}

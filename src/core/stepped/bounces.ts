/** Real bounces inside an island: one pair at a time, so that none can add energy. */
import { bounce, restitutionOf } from '../impact.ts';
import { lengthOf } from '../motion/closed-forms.ts';
import type { Island } from '../state/objects.ts';
import type { WorldState } from '../state/world-state.ts';
import {
  BOUNCE_SWEEPS,
  FRAME,
  GREAT_MASS_RATIO,
  SPARE_SWEEP_WORK,
  SWEEPS_PER_MASS_RATIO,
} from '../tuning.ts';
import { turnToFace } from './fixed-pairs.ts';
import { isCrowd } from './membership.ts';
import { slowestBounce } from './speeds.ts';
import { hasMovers, type Workspace } from './workspace.ts';

/** Sweeps until nothing bounces or the work runs out. The soft contacts absorb what is left. */
export function bounceFastContacts(state: WorldState, island: Island, space: Workspace): void {
  const { rows, pairCount } = space;
  const { a, b, normalX, normalY, gap, onFace } = space.pairs;
  const { separation } = state.scratch;
  const slowest = slowestBounce(state, island);
  if (2 * island.fastest <= slowest) return;
  space.slowestBounce = slowest;
  const thorough = !isCrowd(island) || island.massRatio > GREAT_MASS_RATIO;
  const affordable = (SPARE_SWEEP_WORK * island.step) / FRAME / pairCount;
  const squeezed = island.squeezed && hasMovers(space);
  let sweeps = 1;
  for (let sweep = 0, bounced = true; bounced && sweep < sweeps; sweep++) {
    let liveliest = -1;
    for (let n = nextImpact(space, 0); n < pairCount; n = nextImpact(space, n + 1)) {
      const ball = rows[a[n]];
      const other = rows[b[n]];
      if (gap[n] > 0 && !(n >= space.memberPairs && onFace[n]) && !aim(space, n)) continue;
      separation.normalX = normalX[n];
      separation.normalY = normalY[n];
      const speed = bounce(state, ball, other, separation);
      liveliest = Math.max(liveliest, restitutionOf(state, ball, other, speed));
      copyVelocity(space, a[n]);
      copyVelocity(space, b[n]);
    }
    bounced = liveliest >= 0;
    const lossless = liveliest === 1 && state.settings.gravity === 0 && !squeezed;
    const wanted = lossless ? Infinity : thorough ? SWEEPS_PER_MASS_RATIO * island.massRatio : 0;
    sweeps = Math.max(BOUNCE_SWEEPS * liveliest, Math.min(wanted, affordable));
  }
}

/** The first pair from this one on that closes within the tick, fast enough to bounce. */
function nextImpact(space: Workspace, from: number): number {
  const { pairCount, lookAhead, slowestBounce: slowest } = space;
  const { a, b, normalX, normalY, gap, parted } = space.pairs;
  const { vx, vy } = space.bodies;
  for (let n = from; n < pairCount; n++) {
    const i = a[n];
    const j = b[n];
    const speed = (vx[j] - vx[i]) * normalX[n] + (vy[j] - vy[i]) * normalY[n];
    parted[n] |= +(speed < -slowest);
    if (+(speed > slowest) & +(speed * lookAhead >= gap[n])) return n;
  }
  return pairCount;
}

function copyVelocity({ rows, bodies }: Workspace, i: number): void {
  const { vx, vy, spin, radius } = rows[i];
  bodies.vx[i] = vx;
  bodies.vy[i] = vy;
  bodies.surfaceSpeed[i] = spin * radius;
}

/**
 * A contact is flat for the whole tick, so a ball passing a round body could hit what is not there.
 * This turns the normal to where the straight path meets the body, or comes closest to it.
 * Returns whether they meet.
 */
function aim(space: Workspace, k: number): boolean {
  const { bodies, pairs } = space;
  const { a, b, normalX, normalY, gap } = pairs;
  const reach = bodies.radius[a[k]] + bodies.radius[b[k]];
  const x = normalX[k] * (gap[k] + reach);
  const y = normalY[k] * (gap[k] + reach);
  const vx = bodies.vx[a[k]] - bodies.vx[b[k]];
  const vy = bodies.vy[a[k]] - bodies.vy[b[k]];
  const speedSquared = vx * vx + vy * vy;
  const discriminant = reach * reach * speedSquared - (x * vy - y * vx) ** 2;
  const time = (-(x * vx + y * vy) - Math.sqrt(Math.max(0, discriminant))) / speedSquared;
  const distance = lengthOf(x + vx * time, y + vy * time);
  normalX[k] = (x + vx * time) / distance;
  normalY[k] = (y + vy * time) / distance;
  gap[k] = x * normalX[k] + y * normalY[k] - reach;
  if (k < space.memberPairs) return discriminant > 0;
  // A segment's end is round on one side only. Past that, the ball is heading for a face.
  const { tangentX, tangentY, halfLength } = space.rows[b[k]];
  const turn = (x * tangentX + y * tangentY) * (normalX[k] * tangentX + normalY[k] * tangentY);
  if (halfLength === 0 || turn >= 0) return discriminant > 0;
  turnToFace(space, k);
  return nextImpact(space, k) === k;
}

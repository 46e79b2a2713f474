/**
 * Soft contacts, solved one after another (Gauss–Seidel) over a few substeps.
 *
 * A contact is a damped spring of frequency ω and damping ratio ζ, stepped
 * implicitly over h. With a = hω(2ζ + hω), the total impulse that it settles on is
 *
 *   P = (P_old − m·(v + gap·ω / (2ζ + hω))) · a / (1 + a)
 *
 * where v is the opening speed with P_old applied. As ω grows this becomes the rigid
 * P_old − m·v. An open gap is rigid too, but lets the balls close it within h.
 */
import type { Island } from '../state/objects.ts';
import type { WorldState } from '../state/world-state.ts';
import {
  CALM_DAMPING,
  CALM_JOLT,
  DAMPING_PER_JOLT,
  FIXED_STIFFNESS,
  FRAME,
  MOST_DAMPING,
  STIFFNESS,
  SUBSTEPS,
} from '../tuning.ts';
import { resistRolling, warmStartRolling } from './rolling.ts';
import { hasMovers, type Workspace } from './workspace.ts';

export function runSubsteps(state: WorldState, island: Island, space: Workspace): void {
  const { memberContacts, contactCount } = space;
  const { rollingResistance } = state.settings;
  const jolt = (island.jolt * FRAME) / island.size;
  const damping = Math.min(MOST_DAMPING, CALM_DAMPING + DAMPING_PER_JOLT * jolt);
  const frequency = SUBSTEPS / island.calmStep;
  const relaxesAlways = jolt > CALM_JOLT || island.calmStep < FRAME;

  startVelocities(state, space);
  warmStart(space);
  if (rollingResistance > 0) warmStartRolling(space);
  for (let substep = 1; substep <= space.substeps; substep++) {
    setSpring(space, STIFFNESS * frequency, damping);
    solveContacts(space, 0, memberContacts);
    setSpring(space, FIXED_STIFFNESS * frequency, damping);
    if (rollingResistance > 0) resistRolling(space, rollingResistance);
    solveContacts(space, memberContacts, contactCount);
    integratePositions(space);
    if (relaxesAlways || substep === space.substeps) relax(space);
    if (hasMovers(space)) bookMoversWork(space, island);
    endSubstep(space);
  }
}

/** Half the tick's drag acts here and half at the end, so that balls move at their mean speed. Gravity acts for the first substep. */
function startVelocities(state: WorldState, space: Workspace): void {
  const { vx, vy, surfaceSpeed, oldVx, oldVy, oldSurfaceSpeed } = space.bodies;
  const { moveX, moveY } = space.bodies;
  const { fall, memberCount } = space;
  const kept = (space.keptFromDrag = Math.exp(
    (-state.settings.drag * space.substeps * space.substep) / 2,
  ));
  for (let i = 0; i < memberCount; i++) {
    vx[i] = oldVx[i] = vx[i] * kept;
    vy[i] = (oldVy[i] = vy[i] * kept) - fall;
    surfaceSpeed[i] = oldSurfaceSpeed[i] = surfaceSpeed[i] * kept;
  }
  moveX.fill(0, 0, space.rowCount);
  moveY.fill(0, 0, space.rowCount);
}

function setSpring(space: Workspace, omega: number, damping: number): void {
  const resistance = 2 * damping + space.substep * omega;
  const a = space.substep * omega * resistance;
  space.biasRate = omega / resistance;
  space.softness = a / (1 + a);
}

/** One rigid pass takes back the speed that pushing overlaps apart has added. */
function relax(space: Workspace): void {
  space.biasRate = 0;
  space.softness = 1;
  solveContacts(space, 0, space.contactCount);
}

/** Finds each contact's effective masses, and applies last tick's impulses as a first guess. */
function warmStart({ bodies, contacts, contactCount }: Workspace): void {
  const { vx, vy, surfaceSpeed, inverseMass, inverseSpinMass } = bodies;
  const { normalX, normalY, normalImpulse, tangentImpulse, normalMass, tangentMass } = contacts;
  for (let k = 0; k < contactCount; k++) {
    const a = contacts.a[k];
    const b = contacts.b[k];
    const inverseNormalMass = inverseMass[a] + inverseMass[b];
    normalMass[k] = 1 / inverseNormalMass;
    tangentMass[k] = 1 / (inverseNormalMass + inverseSpinMass[a] + inverseSpinMass[b]);
    const normal = normalImpulse[k];
    const tangent = tangentImpulse[k];
    const impulseX = normal * normalX[k] + tangent * normalY[k];
    const impulseY = normal * normalY[k] - tangent * normalX[k];
    vx[a] += inverseMass[a] * impulseX;
    vy[a] += inverseMass[a] * impulseY;
    surfaceSpeed[a] += inverseSpinMass[a] * tangent;
    vx[b] -= inverseMass[b] * impulseX;
    vy[b] -= inverseMass[b] * impulseY;
    surfaceSpeed[b] += inverseSpinMass[b] * tangent;
  }
}

/**
 * For balls, normal and tangent impulses do not affect each other's speeds, so one read serves both.
 * Every column is read before any contact is skipped, which lets the compiler check each just once.
 */
function solveContacts(space: Workspace, from: number, to: number): void {
  const { vx, vy, surfaceSpeed, inverseMass, inverseSpinMass, moveX, moveY } = space.bodies;
  const { a: bodyA, b: bodyB, normalX, normalY, gap: startGap, friction } = space.contacts;
  const { normalImpulse, tangentImpulse, normalMass, tangentMass } = space.contacts;
  const { biasRate, softness, touchingContacts } = space;
  const closingRate = 1 / space.substep;
  for (let k = from; k < to; k++) {
    const a = bodyA[k];
    const b = bodyB[k];
    const nx = normalX[k];
    const ny = normalY[k];
    const vxA = vx[a];
    const vyA = vy[a];
    const vxB = vx[b];
    const vyB = vy[b];
    const surfaceA = surfaceSpeed[a];
    const surfaceB = surfaceSpeed[b];
    const inverseMassA = inverseMass[a];
    const inverseMassB = inverseMass[b];
    const turnA = inverseSpinMass[a];
    const turnB = inverseSpinMass[b];
    const oldNormal = normalImpulse[k];
    const oldTangent = tangentImpulse[k];
    const grip = friction[k];
    const ux = vxA - vxB;
    const uy = vyA - vyB;

    const gap = startGap[k] + (moveX[a] - moveX[b]) * nx + (moveY[a] - moveY[b]) * ny;
    const opening = ux * nx + uy * ny;
    const slip = ux * ny - uy * nx + surfaceA + surfaceB;
    const stopping =
      oldNormal - normalMass[k] * (opening + gap * (gap > 0 ? closingRate : biasRate));
    const sticking = oldTangent - tangentMass[k] * slip;
    const normal = Math.max(0, gap > 0 ? stopping : stopping * softness);
    if (k >= touchingContacts && normal + oldNormal === 0) continue;
    const tangent = Math.max(-grip * normal, Math.min(grip * normal, sticking));
    normalImpulse[k] = normal;
    tangentImpulse[k] = tangent;

    const moreNormal = normal - oldNormal;
    const moreTangent = tangent - oldTangent;
    const impulseX = moreNormal * nx + moreTangent * ny;
    const impulseY = moreNormal * ny - moreTangent * nx;
    vx[a] = vxA + inverseMassA * impulseX;
    vy[a] = vyA + inverseMassA * impulseY;
    surfaceSpeed[a] = surfaceA + turnA * moreTangent;
    vx[b] = vxB - inverseMassB * impulseX;
    vy[b] = vyB - inverseMassB * impulseY;
    surfaceSpeed[b] = surfaceB + turnB * moreTangent;
  }
}

function integratePositions({ bodies, movingCount, substep }: Workspace): void {
  const { vx, vy, moveX, moveY } = bodies;
  for (let i = 0; i < movingCount; i++) {
    moveX[i] += substep * vx[i];
    moveY[i] += substep * vy[i];
  }
}

function bookMoversWork(
  { bodies: { vx, vy }, contacts, memberContacts, contactCount }: Workspace,
  island: Island,
) {
  const { b, normalX, normalY, normalImpulse, tangentImpulse } = contacts;
  for (let k = memberContacts; k < contactCount; k++) {
    const work =
      normalImpulse[k] * (vx[b[k]] * normalX[k] + vy[b[k]] * normalY[k]) +
      tangentImpulse[k] * (vx[b[k]] * normalY[k] - vy[b[k]] * normalX[k]);
    island.external += work;
    island.dissipated += work;
  }
}

/**
 * The next substep has the same gravity and the same impulses, and so the same change of velocity:
 * a warm start that passes over the balls instead of over the contacts.
 */
function endSubstep({ bodies, memberCount }: Workspace): void {
  const { vx, vy, surfaceSpeed, oldVx, oldVy, oldSurfaceSpeed } = bodies;
  for (let i = 0; i < memberCount; i++) {
    const changeX = vx[i] - oldVx[i];
    const changeY = vy[i] - oldVy[i];
    const changeAround = surfaceSpeed[i] - oldSurfaceSpeed[i];
    vx[i] = (oldVx[i] = vx[i]) + changeX;
    vy[i] = (oldVy[i] = vy[i]) + changeY;
    surfaceSpeed[i] = (oldSurfaceSpeed[i] = surfaceSpeed[i]) + changeAround;
  }
}

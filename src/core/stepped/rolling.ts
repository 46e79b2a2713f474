/** Rolling resistance in an island: a torque, limited by the load, against turning on one another. */
import { clamp } from '../motion/closed-forms.ts';
import type { Workspace } from './workspace.ts';

/** 0 for a fixed body, which is as good as flat. */
const otherCurvature = ({ bodies, contacts, memberContacts }: Workspace, k: number): number =>
  k < memberContacts ? 1 / bodies.radius[contacts.b[k]] : 0;

function twist(space: Workspace, k: number, torque: number): void {
  const { surfaceSpeed, inverseSpinMass, radius } = space.bodies;
  const a = space.contacts.a[k];
  const b = space.contacts.b[k];
  surfaceSpeed[a] += (torque * space.substep * inverseSpinMass[a]) / radius[a];
  surfaceSpeed[b] -= torque * space.substep * inverseSpinMass[b] * otherCurvature(space, k);
}

export function warmStartRolling(space: Workspace): void {
  for (let k = 0; k < space.contactCount; k++) twist(space, k, space.contacts.rollingTorque[k]);
}

export function resistRolling(space: Workspace, resistance: number): void {
  const { surfaceSpeed, inverseSpinMass, radius } = space.bodies;
  const { contacts, substep } = space;
  const { rollingTorque } = contacts;
  for (let k = 0; k < space.contactCount; k++) {
    const a = contacts.a[k];
    const b = contacts.b[k];
    const curvatureA = 1 / radius[a];
    const curvatureB = otherCurvature(space, k);
    const load = contacts.normalImpulse[k] / substep;
    const most = (resistance * (1 + space.rows[a].inertia) * load) / (curvatureA + curvatureB);
    const spin = surfaceSpeed[a] * curvatureA - surfaceSpeed[b] * curvatureB;
    const inverseInertia =
      inverseSpinMass[a] * curvatureA ** 2 + inverseSpinMass[b] * curvatureB ** 2;
    const torque = clamp(rollingTorque[k] - spin / inverseInertia / substep, -most, most);
    twist(space, k, torque - rollingTorque[k]);
    rollingTorque[k] = torque;
  }
}

import { expect, test } from 'vitest';
import { Island } from '../../../src/core/state/objects.ts';
import { recallLoads, rememberLoads } from '../../../src/core/stepped/loads.ts';
import { reserve, Workspace } from '../../../src/core/stepped/workspace.ts';

/** A tick's contacts among bodies whose serials are their rows. */
function spaceWith(links, substep) {
  const space = Object.assign(new Workspace(), { contactCount: links.length, substep });
  for (const table of [space.bodies, space.pairs, space.contacts]) reserve(table, [], 500);
  space.bodies.serial.set(space.bodies.serial.map((_, row) => row));
  links.forEach(([a, b], k) => ([space.contacts.a[k], space.contacts.b[k]] = [a, b]));
  return space;
}

test('a contact finds its own forces again, whichever way round it is, and a new one finds none', () => {
  const links = Array.from({ length: 400 }, (_, k) => [k % 20, 20 + Math.floor(k / 20)]);
  const island = new Island();
  const last = spaceWith(links, 0.5);
  for (const column of ['normalImpulse', 'tangentImpulse', 'rollingTorque'])
    last.contacts[column].set(links.map((_, k) => k + 1));
  rememberLoads(island, last);

  const next = spaceWith([...links.map(([a, b]) => [b, a]), [0, 1]], 1);
  recallLoads(island, next);
  const read = (column) => [...next.contacts[column].slice(0, 401)].map((value) => value + 0);
  const times = (factor) => [...links.map((_, k) => factor * (k + 1)), 0];
  expect(read('normalImpulse')).toEqual(times(2));
  expect(read('tangentImpulse')).toEqual(times(2));
  expect(read('rollingTorque')).toEqual(times(-1));
});

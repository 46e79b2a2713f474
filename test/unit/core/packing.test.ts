import { expect, test } from 'vitest';
import { createWorld } from '../../../src/core/index.ts';
import { isFlagged, pack, unpack } from '../../../src/core/packing.ts';
import { gas } from '../../support/scenes.ts';

const AWKWARD = [0, -0, NaN, Infinity, -Infinity, 1, -1, 0.5, 5e-324, 2 ** 53, 2 ** 32 + 1];
const EDGES = [32767, 32768, -32768, -32769, 65536];

test.each([1, 2, 7, 10_000])('every value and flag comes back, with a stride of %i', (stride) => {
  const kinds = [...AWKWARD, ...EDGES];
  const values = kinds.flatMap((a) => kinds.flatMap((b) => [a, b]));
  const flags = values.map((_, n) => +(n % 3 === 0));
  const packed = pack(new Float64Array(values), new Uint8Array(flags), stride);
  expect([...unpack(packed, stride)]).toEqual(values);
  expect(flags.map((_, n) => +isFlagged(packed, n))).toEqual(flags);
});

test('a snapshot of a gas takes under 350 bytes a ball', () => {
  const world = createWorld(gas(1000));
  world.advanceTo(1);
  const parts = Object.values(world.snapshot());
  const bytes = parts.reduce((sum, part) => sum + (part.byteLength ?? 8 * part.length), 0);
  expect(bytes / 1000).toBeLessThan(350);
});

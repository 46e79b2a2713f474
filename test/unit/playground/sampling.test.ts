import { expect, test } from 'vitest';
import { sceneWorld } from '../../../src/apps/playground/scene-world.ts';
import { Timeline } from '../../../src/notebook/playback/timeline.ts';

test('a moment that is sampled again after a throw has the new energy', () => {
  const world = sceneWorld({ gravity: 0, balls: [{ x: 0, y: 1, radius: 0.1, mass: 2 }] }, () => 0);
  const timeline = new Timeline(world, 8, (state) => [state.energyOnArrival().kinetic]);
  const latest = () => timeline.recording.samples.at(-1).measures[0];
  timeline.seek(1 / 60);
  expect(latest()).toBe(0);
  timeline.seek(0.01);
  timeline.input((part) => part.set(0, { vx: 3 }));
  timeline.seek(1 / 60);
  expect(latest()).toBeCloseTo(9);
});

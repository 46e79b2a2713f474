import { expect, test, vi } from 'vitest';
import { landingRehearsal } from '../../../src/apps/playground/rehearsal.ts';
import { Timeline } from '../../../src/notebook/playback/timeline.ts';

test('a landing is rehearsed for a crowd only, and once', ({ onTestFinished }) => {
  const seek = vi.spyOn(Timeline.prototype, 'seek');
  onTestFinished(() => seek.mockRestore());
  const rehearse = landingRehearsal();
  expect(rehearse(6)).toBe(false);
  expect(seek).not.toHaveBeenCalled();

  for (let calls = 0; calls < 1000 && rehearse(2000);) calls++;
  const { heat, kinetic } = seek.mock.contexts[0].state.energy();
  expect(heat).toBeGreaterThan(100 * kinetic);

  seek.mockClear();
  expect(rehearse(2000)).toBe(false);
  expect(seek).not.toHaveBeenCalled();
});

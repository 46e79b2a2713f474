/** The page's demos that have started. */
import type { LiveDemo } from './live-demo.ts';

export const awakeDemos: LiveDemo[] = [];
const listeners: ((live: LiveDemo) => void)[] = [];

export function addAwakeDemo(live: LiveDemo): void {
  awakeDemos.push(live);
  for (const listener of listeners) listener(live);
}

/** Calls `listener` with each demo that has started, and with each of the others when it does. */
export function forEveryDemo(listener: (live: LiveDemo) => void): void {
  listeners.push(listener);
  awakeDemos.forEach(listener);
}

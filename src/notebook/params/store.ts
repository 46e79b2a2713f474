import { isBehind } from '../../base/loop.ts';
import { defaultsOf } from './params.ts';
import type { Params, ParamValues } from './params.ts';

const BURST_GAP_MS = 200;

/** The one place that holds a page's parameter values. */
export class ParamStore {
  readonly params: Params;
  values: ParamValues;
  /** The device has fallen behind during the present run of changes. */
  isStrained = false;
  #listeners = new Set<() => void>();
  #burstListeners = new Set<(midBurst: boolean) => void>();
  #burstTimer?: ReturnType<typeof setTimeout>;

  constructor(params: Params) {
    this.params = params;
    this.values = defaultsOf(params);
  }

  subscribe(listener: () => void): void {
    this.#listeners.add(listener);
  }

  /** For costly listeners. Of a quick run of changes, all but the first are `midBurst`, and one more call follows the last. */
  subscribeInBursts(listener: (midBurst: boolean) => void): void {
    this.#burstListeners.add(listener);
  }

  set(changes: ParamValues): void {
    if (Object.keys(changes).every((name) => changes[name] === this.values[name])) return;
    this.values = { ...this.values, ...changes };
    for (const listener of this.#listeners) listener();
    const midBurst = this.#burstTimer !== undefined;
    clearTimeout(this.#burstTimer);
    this.#burstTimer = setTimeout(() => {
      this.#burstTimer = undefined;
      if (midBurst) this.#announce(false);
    }, BURST_GAP_MS);
    this.#announce(midBurst);
  }

  #announce(midBurst: boolean): void {
    this.isStrained = midBurst && (this.isStrained || isBehind());
    for (const listener of this.#burstListeners) listener(midBurst);
  }

  get anyChanged(): boolean {
    return Object.keys(this.params).some((name) => this.isChanged(name));
  }

  isChanged(name: string): boolean {
    return this.values[name] !== this.params[name].default;
  }
}

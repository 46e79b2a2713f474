/** Starts a page's controls at once, and each demo as it nears the screen. */
import { find } from '../../base/dom.ts';
import { watchVisibility } from '../../base/loop.ts';
import type { ParamStore } from '../params/store.ts';
import { addAwakeDemo } from './awake.ts';
import { connectTools } from './demo-tools.ts';
import { LiveDemo } from './live-demo.ts';
import { pageNotebook } from './page-notebook.ts';

/** The aids have nothing to do until the reader points at a quantity or a plot, focuses something or changes a number. */
function loadAidsOnFirstUse(store: ParamStore) {
  let loading: Promise<unknown> | undefined;
  const load = () =>
    (loading ??= import('./aids.ts').then(
      (aids) => aids.connectAids(store),
      () => (loading = undefined), // The page works without them, and the next use tries again.
    ));
  addEventListener(
    'pointerover',
    ({ target }) => (target as Element).closest('.quantity, summary, .panel-picture') && load(),
  );
  addEventListener('focusin', load);
  store.subscribe(load);
  if (store.anyChanged) void load();
}

export async function connectIslands(): Promise<void> {
  const { store, demoNamed } = await pageNotebook();
  class DemoIsland extends HTMLElement {
    live?: LiveDemo;

    /** Starts the demo, if it has not started. */
    wake(): LiveDemo {
      if (this.live) return this.live;
      this.live = new LiveDemo(this, demoNamed(this.dataset.demo ?? ''), store);
      connectTools(this.live);
      addAwakeDemo(this.live);
      return this.live;
    }

    connectedCallback() {
      const wake = () => this.wake();
      watchVisibility(find(this, '.stage-picture'), (near) => near && wake(), '300px');
      for (const use of ['focusin', 'pointerdown', 'input']) this.addEventListener(use, wake, true);
    }
  }
  customElements.define('fb-demo', DemoIsland);
  loadAidsOnFirstUse(store);
}

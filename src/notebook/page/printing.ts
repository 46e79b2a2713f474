/** Printed posters must agree with the numbers in the printed sentences, and printing cannot wait for a script. */
import { findAll } from '../../base/dom.ts';
import type { Demo } from '../demo.ts';
import type { ParamStore } from '../params/store.ts';

/** Returns a function that fetches the script that draws posters. Until it comes, wrong ones are left out. */
export function keepPrintTrue(
  store: ParamStore,
  demoNamed: (name: string) => Demo,
): () => Promise<unknown> | undefined {
  let painter: typeof import('./redraw-posters.ts') | undefined;
  let loading: Promise<unknown> | undefined;
  addEventListener('beforeprint', () => {
    for (const root of findAll(document, 'fb-demo:not(.repeat *)')) {
      for (const poster of findAll(root, '.poster')) poster.hidden = store.anyChanged;
      painter?.redrawPosters(root, demoNamed(root.dataset.demo ?? ''), store.values);
    }
  });
  const load = () =>
    (loading ??= import('./redraw-posters.ts').then(
      (script) => (painter = script),
      () => (loading = undefined),
    ));
  store.subscribe(load);
  return load;
}

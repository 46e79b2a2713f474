import { keepAddressCurrent, textsInAddress } from '../params/address.ts';
import { connectControls } from '../params/controls.ts';
import type { Demo } from '../demo.ts';
import { find, showAlert } from '../../base/dom.ts';
import { onFirstUse } from '../../base/first-use.ts';
import type { Quantities } from '../params/params.ts';
import { ParamStore } from '../params/store.ts';
import { keepPrintTrue } from './printing.ts';

export interface PageNotebook {
  folder: string;
  store: ParamStore;
  demoNamed(name: string): Demo;
}

/** What `src/tooling/build/notebook-bundles.ts` makes of a folder. */
type Bundle = Quantities & { demos: Record<string, Demo> };

async function open(): Promise<PageNotebook> {
  const notices = find(document, '[data-notebook]');
  const folder = notices.dataset.notebook ?? '';
  const { href } = find<HTMLLinkElement>(notices, 'link');
  const bundle: Bundle = await import(/* @vite-ignore */ href);
  const store = new ParamStore(bundle.params);
  const demoNamed = (name: string) => bundle.demos[`./${name}.demo.ts`];
  const readyToPrint = keepPrintTrue(store, demoNamed);
  const alertSlot = find(notices, '.param-alert');
  const report = (problem?: string) => showAlert(alertSlot, problem);
  let reader: typeof import('../params/read-param.ts') | undefined;
  const loadReader = onFirstUse(
    alertSlot,
    () => import('../params/read-param.ts'),
    (script) => (reader = script),
  );
  addEventListener(
    'input',
    ({ target }) => (target as Element).matches('[data-param]') && loadReader(),
  );
  const address = new URL(location.href);
  if (textsInAddress(store, address).length) {
    await Promise.all([loadReader(), readyToPrint()]);
    const problems = reader?.readAddress(store, address);
    if (problems) report(problems.join(' '));
  }
  store.subscribe(report);
  alertSlot.onclick = () => report();
  keepAddressCurrent(store);
  connectControls(document, store, bundle, {
    report,
    async enter(name, text) {
      const script = reader ?? (await loadReader());
      if (script) report(script.enterText(store, name, text));
    },
  });
  return { folder, store, demoNamed };
}

let opened: Promise<PageNotebook> | undefined;

/** The parameters and demos of the page that is open. */
export const pageNotebook = (): Promise<PageNotebook> => (opened ??= open());

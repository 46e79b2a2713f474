/** What every page has: progress marks, the theme switch, the menu, search, the footer and listings' buttons. */
import { connectListings } from '../coding/listing/connect.ts';
import { showProgress } from '../coding/exercises/progress.ts';
import { find, findAll } from '../base/dom.ts';
import { onFirstUse } from '../base/first-use.ts';
import { save } from '../base/storage.ts';
import { currentTheme, THEME_CHANGE } from '../draw/palette.ts';
import { connectMenu } from './contents-menu.ts';

function setTheme(dark: boolean) {
  document.documentElement.dataset.theme = dark ? 'dark' : 'light';
  document.dispatchEvent(new Event(THEME_CHANGE));
}

function connectTheme() {
  matchMedia('(prefers-color-scheme: dark)').onchange = ({ matches }) => setTheme(matches);
  for (const button of findAll(document, '[data-action=theme]')) {
    button.onclick = () => {
      setTheme(currentTheme() === 'light');
      save('theme', currentTheme());
    };
  }
}

function connectSearchButton(dialog: HTMLDialogElement) {
  const connect = onFirstUse(
    find(dialog, '[role=status]'),
    () => import('./search/dialog.ts'),
    ({ connectSearch }) => connectSearch(dialog),
  );
  find(document, '[data-action=search]').onclick = async () => {
    dialog.showModal();
    (await connect())?.();
  };
}

function connectOffline(panel: HTMLElement) {
  panel.ontoggle = onFirstUse(
    find(panel, '[role=status]'),
    () => import('./offline/panel.ts'),
    ({ connectPanel }) => connectPanel(panel),
  );
}

function connectSavedWork(panel: HTMLElement) {
  const status = find(panel, '[role=status]');
  const chooser = find<HTMLInputElement>(panel, 'input');
  const work = onFirstUse(
    status,
    () => import('./saved-work/panel.ts'),
    (script) => script,
  );
  find(panel, '[data-action=save-work]').onclick = async () => (await work())?.saveWork(status);
  find(panel, '[data-action=open-work]').onclick = () => chooser.click();
  chooser.onchange = async () => (await work())?.openWork(status, chooser);
}

export function connectChrome(): void {
  showProgress();
  connectListings();
  connectTheme();
  findAll(document, '#contents').forEach(connectMenu);
  findAll<HTMLDialogElement>(document, 'dialog.search').forEach(connectSearchButton);
  findAll(document, '.offline').forEach(connectOffline);
  findAll(document, '.saved-work').forEach(connectSavedWork);
}

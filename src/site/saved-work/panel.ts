/** Brings the footer's `SavedWork.astro` to life. It loads when the reader uses it. */
import { element, showAlert } from '../../base/dom.ts';
import { download } from '../../base/download.ts';
import { save } from '../../base/storage.ts';
import { readWork, storedWork, workToText, type Records } from './file.ts';
import { mergeWork, type Merged } from './merge.ts';
import { sayMerged, sayRefused, saySaved } from './wording.ts';

export function saveWork(status: HTMLElement): void {
  const records = storedWork();
  const today = new Date().toISOString().slice(0, 10);
  if (records.length) download(`my-work-${today}.json`, workToText(records), 'application/json');
  status.textContent = saySaved(records.length);
}

function show(status: HTMLElement, merged: Merged): void {
  const offer = (label: string, onclick: () => void) =>
    status.append(element('button', { onclick }, label));
  status.replaceChildren(element('p', {}, sayMerged(merged)));
  if (merged.added) offer('Reload to see it', () => location.reload());
  if (merged.clashes.length)
    offer('Use the file’s versions', () => overwrite(status, merged.clashes));
}

function overwrite(status: HTMLElement, records: Records): void {
  saveWork(status);
  const added = records.filter((record) => save(...record)).length;
  show(status, { added, unkept: records.length - added, clashes: [] });
}

export async function openWork(status: HTMLElement, chooser: HTMLInputElement): Promise<void> {
  const [file] = chooser.files ?? [];
  if (!file) return;
  const work = await readWork(file);
  chooser.value = ''; // Or choosing the same file again would do nothing.
  if (typeof work === 'string') showAlert(status, sayRefused(file.name, work));
  else show(status, mergeWork(work));
}

/** Brings `components/MysteryClass.astro` to life. */
import { find, showAlert } from '../../../base/dom.ts';
import { storedRecord } from '../../../base/record.ts';
import { parseParam } from '../../../notebook/params/read-param.ts';
import { htmlTable } from '../../../notebook/export/html-table.ts';
import { freshSeed, mysteryOf } from '../mystery.ts';
import { KEY_NOT_STORED } from '../wording/notebook.ts';

const CLASS_SIZE = { label: 'Students', default: 30, min: 1, max: 100, step: 1, whole: true };

const linkTo = (seed: string) => new URL(`?${new URLSearchParams({ seed })}`, location.href).href;

/** Every seed ever made, since any may have been handed out. The first `size` are the class. */
interface ClassList {
  seeds: string[];
  size: number;
}

const kept = storedRecord<ClassList>('mystery-class', {
  version: 1,
  read: ({ seeds, size }) =>
    Array.isArray(seeds) && typeof size === 'number'
      ? { seeds: seeds.map(String), size }
      : undefined,
});

function classSeeds(): string[] {
  const { seeds = [], size = 0 } = kept.load() ?? {};
  return seeds.slice(0, size);
}

export function connectClassLinks(root: HTMLElement): void {
  const sizeField = find<HTMLInputElement>(root, 'input');
  const alertSlot = find(root, '.class-alert');
  const saveKey = find(root, '[data-action=key]');

  function showClass() {
    const rows = classSeeds().map((seed, i) => [i + 1, linkTo(seed)]);
    if (!rows.length) return;
    find(root, '.links').replaceChildren(
      htmlTable('One link each. The answers are only in the saved file.', {
        headers: ['student', 'link'],
        rows,
      }),
    );
    sizeField.value = String(rows.length);
    saveKey.hidden = false;
  }
  showClass();

  find(root, 'form').onsubmit = (event) => {
    event.preventDefault();
    try {
      const size = Number(parseParam(CLASS_SIZE, sizeField.value));
      const seeds = new Set(kept.load()?.seeds);
      while (seeds.size < size) seeds.add(freshSeed());
      const isStored = kept.save({ seeds: [...seeds], size });
      showAlert(alertSlot, isStored ? '' : KEY_NOT_STORED);
      showClass();
    } catch (error) {
      showAlert(alertSlot, (error as Error).message);
    }
  };

  saveKey.onclick = async () => {
    const { saveCsv } = await import('../../../notebook/export/csv.ts');
    saveCsv('mystery-key', {
      headers: ['student', 'seed', 'link', 'e', 'g (m/s²)'],
      rows: classSeeds().map((seed, i) => {
        const { restitution, gravity } = mysteryOf(seed);
        return [i + 1, seed, linkTo(seed), restitution, gravity];
      }),
    });
  };
}

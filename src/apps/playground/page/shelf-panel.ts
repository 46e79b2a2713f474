/** The list of the reader's scenes: open, rename, delete and bring back. */
import { find, findAll, setText } from '../../../base/dom.ts';
import { ignoreSecondClick } from '../../../base/double-click.ts';
import { nextFrame } from '../../../base/loop.ts';
import { sceneFromText } from '../../../notebook/scene/read-text.ts';
import type { ShelvedScene } from '../shelf.ts';
import { thumbnail } from '../thumbnail.ts';
import { words } from '../wording.ts';
import { renameScene } from './actions.ts';
import type { Editor } from './editor.ts';

/** Opens a scene from the shelf, or says why it cannot be read. */
function openShelved(editor: Editor, { name, scene }: ShelvedScene): void {
  try {
    editor.open(sceneFromText(scene));
  } catch (error) {
    editor.report(words.notOpened(name, (error as Error).message));
  }
}

class ShelfRow {
  readonly element: HTMLElement;
  /** Set while the scene is deleted. */
  restore?: () => void;
  #shelved?: ShelvedScene;
  #contents = '';

  constructor(template: HTMLTemplateElement, editor: Editor, id: string) {
    this.element = find(template.content, 'li').cloneNode(true) as HTMLElement;
    const field = find<HTMLInputElement>(this.element, 'input');
    const become = (state: string, focused?: string) => {
      this.element.dataset.row = state;
      if (focused) this.#part(focused).focus();
    };

    this.#part('open').onclick = () => this.#shelved && openShelved(editor, this.#shelved);
    this.#part('rename').onclick = () => {
      field.value = this.#shelved?.name ?? '';
      become('renaming', 'new-name');
      field.select();
    };
    field.onkeydown = (event) => {
      if (event.key !== 'Enter' && event.key !== 'Escape') return;
      event.preventDefault();
      if (event.key === 'Escape') field.value = this.#shelved?.name ?? '';
      become('kept', 'rename');
    };
    field.onblur = () => {
      become('kept');
      const name = field.value.trim();
      if (!name || name === this.#shelved?.name) return;
      if (id === editor.desk.shelfId) renameScene(editor, name);
      else editor.desk.shelf.rename(id, name);
    };
    this.#part('delete').onclick = (click) => {
      ignoreSecondClick(click);
      this.restore = editor.desk.shelf.remove(id);
      become('deleted', 'restore');
    };
    this.#part('restore').onclick = (click) => {
      ignoreSecondClick(click);
      this.restore?.();
      this.restore = undefined;
      become('kept', 'open');
    };
  }

  #part(name: string): HTMLElement {
    return find(this.element, `[data-part=${name}]`);
  }

  show(shelved: ShelvedScene, isOpen: boolean): void {
    const { name, scene, stored } = shelved;
    if (scene !== this.#shelved?.scene) this.#draw(scene);
    this.#shelved = shelved;
    // A deleted scene that is still open comes back with the next change to it.
    if (this.restore) this.element.dataset.row = 'kept';
    this.restore = undefined;
    setText(this.#part('name'), name);
    setText(this.#part('contents'), stored ? this.#contents : words.unstored);
    setText(this.#part('removed'), words.removed(name));
    this.#part('open').setAttribute('aria-current', String(isOpen));
    this.#part('rename').setAttribute('aria-label', words.rename(name));
    this.#part('new-name').setAttribute('aria-label', words.newName(name));
    this.#part('delete').setAttribute('aria-label', words.remove(name));
    this.#part('restore').setAttribute('aria-label', words.restore(name));
  }

  #draw(text: string): void {
    try {
      const scene = sceneFromText(text);
      this.#contents = words.contents(scene);
      this.#part('picture').innerHTML = thumbnail(scene);
    } catch {
      this.#contents = words.unreadable;
    }
  }
}

export function connectShelfPanel(panel: HTMLElement, editor: Editor): void {
  const { desk } = editor;
  const list = find(panel, '.shelf');
  const template = find<HTMLTemplateElement>(panel, 'template');
  const rows = new Map<string, ShelfRow>();

  function show() {
    if (panel.hidden) return;
    const shelved = desk.shelf.list();
    for (const [id, row] of rows) {
      if (row.restore || shelved.some((each) => each.id === id)) continue;
      row.element.remove();
      rows.delete(id);
    }
    for (const each of shelved.reverse()) {
      const row = rows.get(each.id) ?? new ShelfRow(template, editor, each.id);
      if (!rows.has(each.id)) list.prepend(row.element);
      rows.set(each.id, row);
      row.show(each, each.id === desk.shelfId);
    }
    for (const button of findAll(panel, '[data-scene]'))
      button.setAttribute(
        'aria-current',
        String(!desk.shelfId && button.textContent.trim() === desk.scene.name),
      );
  }
  const showSoon = () => nextFrame(show);
  editor.onChange.add(showSoon);
  desk.shelf.onChange.add(showSoon);
  addEventListener('storage', showSoon);
  find(panel, '[data-do=copy]').onclick = () => editor.apply(() => desk.copy());
}

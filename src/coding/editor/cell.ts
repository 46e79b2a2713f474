/** Turns a listing into an editor with Run and Reset. Steps, exercises and the clinic all use it. */
import { isolateHistory } from '@codemirror/commands';
import type { EditorView } from '@codemirror/view';
import { element, find, findAll, showAlert } from '../../base/dom.ts';
import { LANGUAGE_CHANGE, shownVersion } from '../listing/connect.ts';
import { LANGUAGES, type Language } from '../listing/languages.ts';
import { CodeError, type Program } from '../sandbox/protocol.ts';
import { runnerFor, type Runner } from '../sandbox/runner.ts';
import { sandbox, warmUp } from '../sandbox/sandbox.ts';
import { codeView, markLine, scrollToLine } from './code-view.ts';
import { loadDraft, saveDraft } from './drafts.ts';
import { withCode } from './elements.ts';
import { say } from './words.ts';

/** One press of Run. Once there is a later one, its reports go nowhere. */
export interface Attempt {
  code: string;
  runnerFor(program: Program): Runner;
  readonly current: boolean;
  say(...words: (Node | string)[]): void;
  fail(error: unknown): void;
}

interface CellOptions {
  action: string;
  run(attempt: Attempt): Promise<void>;
  /** Takes back whatever the last run did. */
  clear(): void;
}

/** The version that is shown, or if that cannot run here, the first. */
function runnableVersion(listing: HTMLElement): HTMLElement {
  const shown = shownVersion(listing);
  return shown?.dataset.version === 'typescript' ? shown : find(listing, '[data-version]');
}

export class Cell {
  /** What Reset goes back to. */
  original: string;
  #listing: HTMLElement;
  /** The version whose place the editor has taken. */
  #version: HTMLElement;
  #id: string;
  #options: CellOptions;
  #view: EditorView;
  #copy: HTMLElement;
  #attempts = 0;
  #beforeReset?: string;
  #reset = element('button', { onclick: () => this.#resetOrUndo() }, 'Reset');
  #heading = element('p', { className: 'listing-note cell-heading' });
  #status = element('span', {});
  #alert = element('div', {});
  #output = element('pre', { className: 'cell-output wrapped', hidden: true });

  constructor(listing: HTMLElement, options: CellOptions) {
    this.#listing = listing;
    this.#version = runnableVersion(listing);
    this.original = find(this.#version, 'pre').textContent;
    this.#status.setAttribute('role', 'status');
    this.#id = listing.dataset.draft ?? '';
    this.#options = options;
    this.#copy = find(listing, '[data-copy=""]');
    const draft = loadDraft(this.#id);
    const run = () => void this.run();
    const label = say.label(find(listing, '.file').textContent);
    this.#view = codeView(draft ?? this.original, label, run, (code) => this.#changed(code));
    const button = element(
      'button',
      { className: 'primary', onclick: run, title: 'Ctrl+Enter' },
      options.action,
    );
    const bar = element('div', { className: 'cell-bar' }, button, this.#reset, this.#status);
    const parts = [this.#heading, this.#view.dom, bar, this.#alert, this.#output];
    findAll(listing, '[data-version]')
      .at(-1)
      ?.after(element('div', { className: 'cell' }, ...parts));
    listing.classList.add('editing');
    for (const each of findAll(listing, '[data-unedited]')) each.hidden = true;
    this.#status.textContent = draft === undefined ? say.shortcut() : say.restored(options.action);
    this.#takePlace();
    document.addEventListener(LANGUAGE_CHANGE, () => {
      if (this.code === this.original && this.#followLanguage()) this.code = this.original;
      this.#takePlace();
    });
    warmUp();
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  set code(insert: string) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert };
    this.#view.dispatch({ changes, annotations: isolateHistory.of('full') });
  }

  focus(): void {
    this.#view.focus();
  }

  /** Underlines a line, and scrolls to it. */
  showLine(line: number, message: string): void {
    markLine(this.#view, line, message);
    scrollToLine(this.#view, line);
  }

  async run(): Promise<void> {
    const number = this.#startAfresh(say.running());
    const isCurrent = () => number === this.#attempts;
    const attempt: Attempt = {
      code: this.code,
      get current() {
        return isCurrent();
      },
      runnerFor: (program) =>
        runnerFor(program, sandbox, (lines) => isCurrent() && this.#print(lines)),
      say: (...words) =>
        isCurrent() && !this.#alert.firstChild && this.#status.replaceChildren(...words),
      fail: (error) => isCurrent() && this.#complain(error),
    };
    await this.#options.run(attempt).catch(attempt.fail);
  }

  /** Forgets the last run. */
  clear(status = ''): void {
    this.#startAfresh(status);
    this.#options.clear();
  }

  /** Makes the version now shown the original. Returns whether that is a change. */
  #followLanguage(): boolean {
    const version = runnableVersion(this.#listing);
    if (version === this.#version) return false;
    delete this.#version.dataset.inEditor;
    this.#version = version;
    this.original = find(version, 'pre').textContent;
    return true;
  }

  /** Any other version that the reader chooses stands above the editor, and is the one copied. */
  #takePlace(): void {
    const isShown = shownVersion(this.#listing) === this.#version;
    this.#version.dataset.inEditor = '';
    this.#heading.hidden = isShown;
    this.#heading.textContent = say.heading(
      LANGUAGES[this.#version.dataset.version as Language].name,
    );
    this.#copy.dataset.copy = isShown ? this.code : '';
  }

  #startAfresh(status: string): number {
    showAlert(this.#alert);
    markLine(this.#view);
    this.#output.hidden = true;
    this.#status.textContent = status;
    return ++this.#attempts;
  }

  #changed(code: string): void {
    this.#takePlace();
    this.#beforeReset = undefined;
    this.#reset.textContent = 'Reset';
    if (!saveDraft(this.#id, code === this.original ? undefined : code))
      this.#status.textContent = say.unstored();
  }

  #resetOrUndo(): void {
    const [code, undone] = [this.code, this.#beforeReset];
    const wasEdited = code !== this.original;
    this.clear(undone === undefined ? say.wasReset() : say.resetUndone(this.#options.action));
    this.#followLanguage();
    this.code = undone ?? this.original;
    if (undone !== undefined || !wasEdited) return;
    this.#beforeReset = code;
    this.#reset.textContent = 'Undo reset';
  }

  #complain(error: unknown): void {
    const message = error instanceof Error ? error.message : String(error);
    this.#status.textContent = '';
    showAlert(this.#alert, message);
    this.#alert.firstElementChild?.replaceChildren(...withCode(message));
    markLine(this.#view, error instanceof CodeError ? error.line : undefined, message);
  }

  #print(lines: string[]): void {
    if (!this.#output.hidden) return;
    this.#output.textContent = [say.logged(), ...lines].join('\n');
    this.#output.hidden = false;
  }
}

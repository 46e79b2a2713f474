/** Says how a recording was read, above its result, or asks how to read it. */
import { element, find, showAlert } from '../../../base/dom.ts';
import { quote } from '../../../base/text.ts';
import { counted } from '../../../base/words.ts';
import { htmlTable } from '../../../notebook/export/html-table.ts';
import type { Noun } from '../read/table.ts';
import type { LabResult } from '../result.ts';
import type { Reading } from '../understand/reading.ts';
import { KIND_NAMES } from '../wording/common.ts';
import { wordProblem } from '../wording/problems.ts';
import { columnName, NUMBERS_COUNT, wordNote, wordReading } from '../wording/reading.ts';
import type { Job, TableView } from '../worker.ts';
import { isAboutFit } from './parts.ts';
import { columnControls, tableControls } from './reading-editor.ts';
import { connectScales } from './scale-fields.ts';

const MOST_PREVIEWED = 16;

function preview({ headers, firstRows, rowCount, reading }: TableView): HTMLElement {
  const shown = [...headers.keys()].slice(0, MOST_PREVIEWED);
  return htmlTable(
    rowCount > firstRows.length ? `The first of its ${counted(rowCount, 'row')}` : 'Your numbers',
    {
      headers: shown.map((column) => columnName(headers, column, reading.isTurned)),
      rows: firstRows.map((cells) => shown.map((column) => (cells[column] ?? '').slice(0, 30))),
    },
  );
}

export function connectReading(root: HTMLElement, ask: (job: Job) => void) {
  const editor = find<HTMLDetailsElement>(root, 'details');
  const alertSlot = find(root, '.reading-alert');
  const showScales = connectScales(find(root, '.scales'), alertSlot);

  /** While there is a question, changes wait for the button, so half an answer gives no result. */
  function showControls(view: TableView, reading: Reading) {
    const change = (next: Reading) =>
      view.question ? showControls(view, next) : ask({ reading: next });
    const focused = root.querySelector(':focus')?.getAttribute('name');
    find(root, '.columns').replaceChildren(...columnControls(view, reading, change));
    find(root, '.whole').replaceChildren(...tableControls(view, reading, change, ask));
    showScales(reading, change);
    find(root, '[data-action=obey]').onclick = () => ask({ reading });
    if (focused) root.querySelector<HTMLElement>(`[name="${focused}"]`)?.focus();
  }

  const choiceButtons = ({ choices, question }: TableView) =>
    choices.map(({ kind, reading, headers }) =>
      element(
        'button',
        { onclick: () => ask({ reading }) },
        element(
          'b',
          {},
          question?.code === 'numbered' && reading.numbersCount
            ? NUMBERS_COUNT[reading.numbersCount]
            : KIND_NAMES[kind],
        ),
        ' ',
        element('span', {}, wordReading(reading, headers)),
      ),
    );

  return {
    showTable(view: TableView | undefined, noun: Noun, isNew: boolean): void {
      const question = view?.question;
      const wasAsking = root.hasAttribute('data-question');
      root.toggleAttribute('data-question', !!question);
      root.hidden = !question;
      editor.hidden = !view;
      showAlert(alertSlot);
      const isFault = question && 'place' in question && question.code !== 'decimalMark';
      showAlert(find(root, '.fault'), isFault ? wordProblem(question, noun) : '');
      find(root, '.why').textContent = question && !isFault ? wordProblem(question, noun) : '';
      find(root, '.scales').hidden = !view;
      for (const slot of root.querySelectorAll('.preview, .choices')) slot.replaceChildren();
      if (!view) return;
      find(root, question ? '.asking .preview' : 'details .preview').append(preview(view));
      find(root, question ? '.asking .choices' : 'details .choices').append(...choiceButtons(view));
      find(root, 'summary').textContent = !question
        ? 'Change how it is read'
        : view.choices.length
          ? 'Something else'
          : 'Say what each column is';
      if (question && !view.choices.length) editor.open = true;
      else if (isNew || wasAsking) editor.open = false;
      showControls(view, view.reading);
    },

    showResult(source: string, result: LabResult, noun: Noun, view?: TableView): void {
      root.hidden = false;
      const others =
        view?.tables.filter((name, i) => name && i !== view.reading.table).map(quote) ?? [];
      find(root, '.read-as').replaceChildren(
        element('b', {}, `The lab read ${source} as ${KIND_NAMES[result.kind]}. `),
        view ? wordReading(view.reading, view.headers) : '',
        others.length ? ` Not used: ${[...new Set(others)].join(', ')}.` : '',
      );
      const notes = result.notes.filter((note) => !isAboutFit(note));
      find(root, '.read-notes').replaceChildren(
        ...notes.map((note) => element('li', {}, wordNote(note, noun))),
      );
    },
  };
}

/** Brings `components/LabClass.astro` to life. */
import { element, find, showAlert } from '../../../base/dom.ts';
import { formatDigits } from '../../../base/show-number.ts';
import { counted } from '../../../base/words.ts';
import { saveCsv } from '../../../notebook/export/csv.ts';
import { scrollingTable } from '../../../notebook/export/html-table.ts';
import { byText } from '../answers.ts';
import { reportsInFile, type FoundReport } from '../notebook/files.ts';
import type { LabReport } from '../notebook/format.ts';
import { reportsLinkedIn } from '../notebook/link.ts';
import { addToClass, classShelf } from '../notebook/stored.ts';
import { classTable } from '../tables.ts';
import {
  NOT_STORED,
  REPORT_PROBLEMS,
  wordContents,
  wordDate,
  wordSetUp,
  wordStudent,
} from '../wording/notebook.ts';
import { classAnswers } from './answers-view.ts';
import { comparisonView } from './comparison.ts';
import { button, named, receiveFiles } from './parts.ts';
import { reportSheet } from './report-sheet.ts';

const LONGEST_CELL = 60;
const MOST_PROBLEMS_NAMED = 20;

type Entry = ReturnType<typeof classShelf.all>[number];

const entries = () => classShelf.all().sort((a, b) => byText(a.value.student, b.value.student));

/** The runs alone. Every row is shown, however large the class. Long texts are whole in the CSV and in each report. */
function tableView(reports: LabReport[]): HTMLElement {
  const { headers, rows } = classTable(reports, 'page');
  const textOf = (cell: number | string) =>
    typeof cell === 'number'
      ? formatDigits(cell)
      : cell.length > LONGEST_CELL
        ? `${cell.slice(0, LONGEST_CELL)}…`
        : cell;
  return scrollingTable(
    'Every run',
    headers.map((header) => [textOf(header)]),
    rows.map((row) => row.map((cell) => element('td', {}, textOf(cell)))),
  );
}

export function connectClass(root: HTMLElement): void {
  const status = find(root, '[role=status]');
  const linkBox = find<HTMLTextAreaElement>(root, 'textarea');

  function remove(removed: Entry[]) {
    for (const { id } of removed) classShelf.save(id);
    const undo = button('Undo', () => {
      for (const { id, value } of removed) classShelf.save(id, value);
      status.replaceChildren();
      show();
    });
    status.replaceChildren(`Removed ${counted(removed.length, 'report')}. `, undo);
    show();
    undo.focus();
  }

  function reportItem(entry: Entry): HTMLElement {
    const { student, runs, answers, date } = entry.value;
    const summary = element(
      'summary',
      {},
      element('span', { className: 'who' }, wordStudent(student)),
      ' ',
      element(
        'span',
        { className: 'aside' },
        `${wordContents(runs.length, answers.length)}, ${wordDate(date)}`,
      ),
    );
    const details = element('details', {}, summary);
    details.ontoggle = () =>
      details.children.length === 1 &&
      details.append(
        element(
          'p',
          { className: 'button-row' },
          named(
            `Remove the report of ${student}`,
            button('Remove', () => remove([entry])),
          ),
        ),
        reportSheet(entry.value),
      );
    return element('li', {}, details);
  }

  function show() {
    const all = entries();
    const reports = all.map(({ value }) => value);
    // Runs of the same ball on the same floor stand together, so that an odd one shows.
    const runs = reports
      .flatMap(({ student, runs }) =>
        runs.map((run) => ({ label: student, detail: wordSetUp(run) || run.name, run })),
      )
      .sort((a, b) => byText(a.detail, b.detail));
    find(root, '.class-results').hidden = !all.length;
    find(root, '.class-size').textContent =
      `${counted(all.length, 'report')}, with ${wordContents(runs.length, reports.flatMap(({ answers }) => answers).length)}`;
    find(root, '.compared').replaceChildren(comparisonView(runs));
    find(root, '.class-table').replaceChildren(runs.length ? tableView(reports) : '');
    find(root, '.class-answers').replaceChildren(...classAnswers(reports));
    find(root, '.runs').replaceChildren(...all.map(reportItem));
  }

  /** Returns whether all of them could be read. */
  function add(found: FoundReport[]): boolean {
    const added = addToClass(
      found.flatMap(({ opened }) => ('report' in opened ? opened.report : [])),
    );
    const problems = found.flatMap(({ name, opened }) =>
      'problem' in opened ? [`${name.slice(-80)} ${REPORT_PROBLEMS[opened.problem]}`] : [],
    );
    const countOf = (wanted: string) => added.filter(({ outcome }) => outcome === wanted).length;
    status.textContent = [
      `Added ${counted(countOf('added'), 'report')}.`,
      countOf('replaced') &&
        `Replaced ${counted(countOf('replaced'), 'report')} with a later one from the same student.`,
      countOf('known') &&
        `Already here, or older than one that is: ${counted(countOf('known'), 'report')}.`,
      problems.length && `Could not read ${problems.length}.`,
    ]
      .filter(Boolean)
      .join(' ');
    const isStored = added.every((each) => each.isStored);
    showAlert(
      find(root, '.class-alert'),
      [...problems.slice(0, MOST_PROBLEMS_NAMED), ...(isStored ? [] : [NOT_STORED])].join('\n'),
    );
    show();
    return !problems.length;
  }

  receiveFiles(find(root, '.lab-intake'), find(root, '[type=file]'), async (files) =>
    add((await Promise.all(files.map(reportsInFile))).flat()),
  );
  find(root, '[data-action=links]').onclick = () => {
    const found = reportsLinkedIn(linkBox.value).map((opened, i) => ({
      name: `Link ${i + 1}`,
      opened,
    }));
    if (add(found.length ? found : [{ name: 'That text', opened: { problem: 'notReport' } }]))
      linkBox.value = '';
  };
  find(root, '[data-action=csv]').onclick = () =>
    saveCsv('class-results', classTable(entries().map(({ value }) => value)));
  find(root, '[data-action=clear]').onclick = () => remove(entries());
  addEventListener('storage', show);
  show();
  root.dataset.state = 'ready';
}

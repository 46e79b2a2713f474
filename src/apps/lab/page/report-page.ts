/** Brings `components/LabReport.astro` to life: the student's own report, or one from a link or a file. */
import { find, findAll, showAlert } from '../../../base/dom.ts';
import { download } from '../../../base/download.ts';
import { freshId } from '../../../base/shelf.ts';
import { quote } from '../../../base/text.ts';
import { counted } from '../../../base/words.ts';
import { reportToText, type LabReport, type OpenedReport } from '../notebook/format.ts';
import { reportsInFile } from '../notebook/files.ts';
import { fragmentOf, LONGEST_LINK, reportsLinkedIn } from '../notebook/link.ts';
import { addToClass, coverRecord, loadCover, ownReport, runShelf } from '../notebook/stored.ts';
import { NOT_STORED, REPORT_PROBLEMS, wordUntitled } from '../wording/notebook.ts';
import { receiveFiles } from './parts.ts';
import { reportSheet, sheetConclusion, sheetHead } from './report-sheet.ts';

export function connectReport(root: HTMLElement): void {
  const alertSlot = find(root, '.report-alert');
  const status = find(root, '[role=status]');
  const linkField = find<HTMLInputElement>(root, '[name=link]');
  const fields = findAll<HTMLInputElement>(root, '.cover [name]');
  let cover = loadCover();
  /** Someone else's, which is shown and never changed. */
  let received: LabReport | undefined;
  const report = () => received ?? ownReport(cover);

  function tell(message = '', problem = '') {
    status.textContent = message;
    showAlert(alertSlot, problem);
    find(root, '.link').hidden = true;
  }

  function show() {
    const shown = report();
    for (const part of findAll(root, '[data-own]')) part.hidden = !!received;
    for (const part of findAll(root, '[data-received]')) part.hidden = !received;
    find(root, '.no-runs').hidden = !!received || shown.runs.length + shown.answers.length > 0;
    find<HTMLInputElement>(root, '[name=title]').placeholder = wordUntitled(shown);
    find(root, '.sheet-slot').replaceChildren(reportSheet(shown));
  }

  function receive(name: string, opened?: OpenedReport) {
    received = opened && 'report' in opened ? opened.report : undefined;
    tell(
      '',
      opened && 'problem' in opened
        ? `${name} ${REPORT_PROBLEMS[opened.problem]} Below is your own report.`
        : '',
    );
    show();
  }

  for (const field of fields) {
    const key = field.name as 'student' | 'title' | 'conclusion';
    field.value = cover[key];
    // Until now, on a slow connection, anything typed would have been written over.
    field.disabled = false;
    field.oninput = () => {
      cover = { ...cover, [key]: field.value };
      tell('', coverRecord.save(cover) ? '' : NOT_STORED);
      find(root, '.sheet-head').replaceChildren(...sheetHead(report()));
      find(root, '.conclusion').replaceChildren(...sheetConclusion(report()));
    };
  }

  /** A report without a name is no use to a teacher. */
  function isSigned(): boolean {
    if (received || cover.student.trim()) return true;
    tell('', 'Write your name first, so that your teacher knows whose report this is.');
    fields[0].focus();
    return false;
  }

  const actions: Record<string, () => unknown> = {
    // eslint-disable-next-line baseline/use-baseline -- Firefox for Android has its own Print before 114.
    print: () => print(),
    save() {
      if (!isSigned()) return;
      const words = report().student.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
      const name = [...words, 'lab-report.json'].join('-');
      download(name, reportToText(report()), 'application/json');
      tell(`Saved as ${name}. Hand in that file.`);
    },
    async link() {
      if (!isSigned()) return;
      const link = new URL(fragmentOf(report()), location.origin + location.pathname).href;
      if (link.length > LONGEST_LINK)
        return tell(
          '',
          'This report is too long for a link. Save it as a file, or leave out some runs.',
        );
      const isCopied = await navigator.clipboard?.writeText(link).then(
        () => true,
        () => false,
      );
      tell(
        `${isCopied ? 'Copied.' : 'Copy this link.'} It holds the whole report as it is now, so make a new one after any change.`,
      );
      linkField.value = link;
      find(root, '.link').hidden = false;
      linkField.select();
    },
    own() {
      if (location.hash) history.pushState(null, '', location.pathname);
      receive('');
    },
    'to-notebook'() {
      const have = new Set(runShelf.all().map(({ value }) => value.date + value.name));
      const fresh = report().runs.filter((run) => !have.has(run.date + run.name));
      const saved = fresh.map((run) => runShelf.save(freshId(), { ...run, isReported: true }));
      tell(
        `Added ${counted(fresh.length, 'run')} to your notebook.`,
        saved.includes(false) ? NOT_STORED : '',
      );
    },
    'to-class': () =>
      tell('It is in your class results.', addToClass([report()])[0].isStored ? '' : NOT_STORED),
  };
  for (const button of findAll(root, '[data-action]'))
    button.onclick = actions[button.dataset.action ?? ''];

  receiveFiles(root, find(root, '[type=file]'), async ([file]) => {
    if (file) receive(quote(file.name), (await reportsInFile(file))[0].opened);
  });
  const followLink = () => receive('This link', reportsLinkedIn(location.hash)[0]);
  addEventListener(
    'hashchange',
    () => (received || location.hash.startsWith('#report=')) && followLink(),
  );
  function showStored() {
    cover = loadCover();
    for (const field of fields) field.value = cover[field.name as keyof typeof cover];
    show();
  }
  // Back and Forward can bring this page back as it was, without the answers given since.
  addEventListener('pageshow', ({ persisted }) => persisted && showStored());
  addEventListener('storage', showStored);
  // A printed report has its own title and name, in place of the page's.
  document.body.classList.add('on-report-page');
  followLink();
  root.dataset.state = 'ready';
}

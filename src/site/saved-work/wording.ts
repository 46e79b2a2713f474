import { quote } from '../../base/text.ts';
import { counted } from '../../base/words.ts';
import { workLimits, type FileFault } from './file.ts';
import type { Merged } from './merge.ts';

const CAUSES: Record<FileFault, string> = {
  'too-large': `is over ${workLimits.bytes / 1e6} MB, which saved work never is`,
  'too-many': `holds over ${counted(workLimits.records, 'thing')}, which saved work never does`,
  damaged: 'is saved work, but it has been cut short or altered',
  'other-kind': 'was not made by “Save all my work”',
  'later-version': 'is from a newer version of this site',
};

const RECORD_NAMES = new Map([
  ['lab-typed', 'the numbers typed in the lab'],
  ['lab-report', 'the lab report'],
  ['mystery-class', 'the class list'],
]);

function nameOf(key: string): string {
  const last = quote(key.replace(/^.*[:/]/, ''));
  if (key.startsWith('lab-answer:')) return `the answer to ${last}`;
  return RECORD_NAMES.get(key) ?? (key.startsWith('edit:') ? `the code of ${last}` : last);
}

const things = (count: number) => counted(count, 'thing');

export const sayRefused = (fileName: string, fault: FileFault): string =>
  `${quote(fileName)} ${CAUSES[fault]}. Nothing was changed.`;

export const saySaved = (count: number): string =>
  count
    ? `Saved ${things(count)}. Open the file in any browser to carry on there.`
    : 'There is nothing to save yet. Edits, progress, scenes and lab runs will all go in one file.';

export function sayMerged({ added, unkept, clashes }: Merged): string {
  const names = clashes.slice(0, 5).map(([key]) => nameOf(key));
  const sentences = [
    added && `Added ${things(added)} to this browser.`,
    unkept && `Storage is blocked or full, so ${things(unkept)} could not be kept. Keep the file.`,
    clashes.length &&
      `This browser has its own version of ${things(clashes.length)} (${names.join(', ')}${clashes.length > names.length ? ', …' : ''}), and has kept it. If you use the file’s, this browser’s work is saved to a file first.`,
  ];
  return sentences.filter(Boolean).join(' ') || 'Everything in the file is here already.';
}

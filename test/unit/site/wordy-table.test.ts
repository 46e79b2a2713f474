import { expect, test } from 'vitest';
import { wordyRows } from '../../../src/site/wordy-table.ts';

const SENTENCE = 'A sentence that would run to many lines in a narrow column, &lt;b&gt; and all.';
const row = (tag, cells) => `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join('')}</tr>`;
const table = (headings, cells) => row('th', headings) + row('td', cells);

test('a table of figures keeps its columns', () => {
  expect(wordyRows(table(['Ball', 'e'], ['Tennis', '0.75']))).toBeUndefined();
});

test('a wordy table’s cells carry their headings, and keep their text', () => {
  const rows = wordyRows(table(['Field', '<code>Default</code>', 'Is'], ['x', '0', SENTENCE]));
  expect(rows).toContain(
    `<td>x</td><td data-heading="Default" class="brief">0</td><td data-heading="Is">${SENTENCE}</td>`,
  );
});

test('two columns need no headings in their cells', () => {
  expect(wordyRows(table(['Option', 'Meaning'], ['x', SENTENCE]))).toContain(
    `<td>${SENTENCE}</td>`,
  );
});

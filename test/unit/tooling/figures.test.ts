import { expect, test } from 'vitest';
import { toMarkdown, withFigures } from '../../bench/figures.ts';

test('a table has every column, and its cells stay text', () => {
  expect(toMarkdown({ rows: [{ Scene: 'a|b' }, { Scene: '<1', Lead: 2 }] })).toBe(
    '| Scene | Lead |\n| --- | --- |\n| a\\|b | – |\n| \\<1 | 2 |',
  );
});

test('figures have commas and true minus signs, and a column of words has a capital', () => {
  expect(toMarkdown({ rows: [{ balls: 12000, ms: -0.25, 'drift, J': -1e-14, e: 0 }] })).toBe(
    '| Balls | ms | Drift, J | e |\n| --- | --- | --- | --- |\n| 12,000 | −0.25 | −1e−14 | 0 |',
  );
});

test('new figures replace their own part’s, and nothing else', () => {
  const write = (page, lab) => withFigures(withFigures(page, 'lab', lab), 'game', 'Fifty');
  expect(write(write('The method.\n', 'Old'), 'New $&')).toBe(write('The method.\n', 'New $&'));
});

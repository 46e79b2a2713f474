import { expect, test } from 'vitest';
import { readProject } from '../../../src/apps/clinic/read/files.ts';
import { isScript } from '../../../src/apps/clinic/read/parse.ts';

const scriptsIn = (...lines) =>
  readProject(lines.join('\n'), isScript).scripts.map(({ text }) => text.trim());

test('only the program is taken from an answer with prose, commands and named blocks', () => {
  const block = (language, ...lines) => ['```' + language, ...lines, '```'];
  expect(
    scriptsIn(
      'First:',
      ...block('bash', 'npx serve .'),
      ...block('js', '// file: ball.js', 'let y = 0;'),
      'And then this:',
      ...block('js', 'y++;'),
      'That is all.',
    ),
  ).toEqual(['let y = 0;', 'y++;']);
});

test('of several pages, the index is the one that runs', () =>
  expect(
    scriptsIn(
      '// file: about.html',
      '<body>Hello</body>',
      '// file: draft.html',
      '<script>old();</script>',
      '// file: index.html',
      '<script>play();</script>',
    ),
  ).toEqual(['play();']));

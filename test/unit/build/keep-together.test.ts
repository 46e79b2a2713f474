import { expect, test } from 'vitest';
import { keepTogether } from '../../../src/tooling/build/keep-together.ts';

/** A paragraph in which `@Name` stands for a tag, with brackets round what may not break. */
function kept(source) {
  const children = source
    .split(/@(\w+)/)
    .map((value, i) =>
      i % 2 ? { type: 'mdxJsxTextElement', name: value } : { type: 'text', value },
    );
  const show = (node) =>
    node.children ? `[${node.children.map(show).join('')}]` : (node.value ?? `@${node.name}`);
  let shown;
  keepTogether.paragraph({ children }, { setField: (_, __, nodes) => (shown = nodes.map(show)) });
  return shown.join('');
}

test.each([
  'Try [@Preset,] and then @Preset too.',
  'It is (here [@Param).] So [@Formula:] @Term, at last.',
  'At [0.6 m/s] for [10 ms], under [9.81 m/s²].',
  'From [0.73–0.76].',
  'Take 4 steps, 2 more and 3 units.',
])('%s', (expected) => {
  expect(kept(expected.replace(/[[\]]/g, ''))).toBe(expected);
});

test('short code is kept whole, and long code may wrap', () => {
  const children = ['speed * dt', '{ gravity: 9.81, restitution: 0.8 }'].map((value) => ({
    type: 'inlineCode',
    value,
  }));
  let types;
  keepTogether.paragraph(
    { children },
    { setField: (_, __, nodes) => (types = nodes.map(({ type }) => type)) },
  );
  expect(types).toEqual(['mdxJsxTextElement', 'inlineCode']);
});

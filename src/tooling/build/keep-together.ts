/** Browsers will start a line with the comma after a button or a formula, or with a number's unit. */
import type { SatteriProcessorOptions } from '@astrojs/markdown-satteri';
import type { PhrasingContent } from 'mdast';

const BOXES = ['Formula', 'Param', 'Preset'];
const PUNCTUATION = /^[.,:;?!)”]+/;
const UNIT = /(?:[mck]?m|m?s|k?g|m?J|N|K|Hz|px|u|[kM]B)(?:\/\w+[²³]?)?(?![\w’])/;
/** A range, or a number with its unit. */
const MEASURE = new RegExp(`(\\d[\\d.,]*(?:–[\\d.]*\\d| ${UNIT.source}))`);

const text = (value: string): PhrasingContent => ({ type: 'text', value });

const unbroken = (...children: PhrasingContent[]): PhrasingContent => ({
  type: 'mdxJsxTextElement',
  name: 'span',
  attributes: [{ type: 'mdxJsxAttribute', name: 'class', value: 'unbroken' }],
  children,
});

const isBox = (node?: PhrasingContent) =>
  node?.type === 'mdxJsxTextElement' && BOXES.includes(node.name ?? '');

/** Code that fits on a phone's line, such as `speed * dt`. */
const isSnippet = (node: PhrasingContent) => node.type === 'inlineCode' && node.value.length < 25;

function joined(nodes: PhrasingContent[]): PhrasingContent[] {
  const line: PhrasingContent[] = [];
  for (const node of nodes) {
    if (node.type !== 'text') {
      line.push(node);
      continue;
    }
    const [mark = ''] = (isBox(line.at(-1)) && PUNCTUATION.exec(node.value)) || [];
    if (mark) line.push(unbroken(...line.splice(-1), text(mark)));
    const pieces = node.value.slice(mark.length).split(MEASURE);
    line.push(...pieces.map((piece, i) => (i % 2 ? unbroken(text(piece)) : text(piece))));
  }
  return line;
}

export const keepTogether: NonNullable<SatteriProcessorOptions['mdastPlugins']>[number] = {
  name: 'keep-together',
  paragraph(node, context) {
    const children = node.children.map((child) => (isSnippet(child) ? unbroken(child) : child));
    context.setField(node, 'children', joined(children));
  },
  tableCell: (node, context) => context.setField(node, 'children', joined(node.children)),
};

/** Writes the benchmark's tables into the manual, each between its part's two marks. */
import { readFileSync, writeFileSync } from 'node:fs';

const PAGE = 'content/manual/figures.mdx';

const shown = (value) =>
  typeof value === 'number'
    ? (Math.abs(value) < 1e-6 && value
        ? value.toExponential()
        : value.toLocaleString('en', { maximumFractionDigits: 6 })
      ).replaceAll('-', '−')
    : String(value ?? '–');
const cell = (value) => shown(value).replace(/[|<{*_$\\]/g, '\\$&');
const row = (cells) => `| ${cells.map(cell).join(' | ')} |`;

export function toMarkdown({ title, rows }) {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const lines = [
    columns.map((name) => name.replace(/^[a-z](?=[a-z]{2,}\b)/, (first) => first.toUpperCase())),
    columns.map(() => '---'),
    ...rows.map((each) => columns.map((name) => each[name])),
  ];
  return `${title ? `**${cell(title)}**\n\n` : ''}${lines.map(row).join('\n')}`;
}

/** A part with no marks yet gets a section at the end, for its author to add the method to. */
export function withFigures(page, part, markdown) {
  const [start, end] = [`{/* Written by the benchmark: ${part} */}`, '{/* End */}'];
  const block = `${start}\n\n${markdown}\n\n${end}`;
  const from = page.indexOf(start);
  if (from < 0) return `${page}\n## ${part}\n\n${block}\n`;
  return page.slice(0, from) + block + page.slice(page.indexOf(end, from) + end.length);
}

export const writeFigures = (part, markdown) =>
  writeFileSync(PAGE, withFigures(readFileSync(PAGE, 'utf8'), part, markdown));

import katex from 'katex';
import type { Quantities } from '../../notebook/params/params.ts';
import { quantityClasses, quantityNamed, type Page } from './lookup.ts';

/** KaTeX's HTML, where `\val{name}` is a live number and `\q{name}{x}` is x in that quantity's colour. */
export function typeset(
  page: Page,
  quantities: Quantities,
  tex: string,
  displayMode: boolean,
): string {
  const expanded = tex.replace(/\\(val|q)\{([^{}]*)\}/g, (_, macro: string, name: string) => {
    const { colour = 'ink', label, text } = quantityNamed(page, quantities, name);
    const coloured = String.raw`\htmlClass{${quantityClasses(name, colour).join(' ')}}`;
    if (macro === 'q') return coloured;
    // Only the HTML half is kept current, so screen readers get the quantity's name instead.
    const spoken = label.replace(/[^a-z\d ]/gi, '');
    return String.raw`{\html@mathml{${coloured}{\htmlData{value=${name}}{${text.replace(/[%#&]/g, '\\$&')}}}}{\text{${spoken}}}}`;
  });
  try {
    return katex.renderToString(expanded, {
      displayMode,
      strict: 'ignore',
      trust: ({ command }) => command === '\\htmlClass' || command === '\\htmlData',
    });
  } catch (error) {
    throw new Error(`${page.file}: bad formula "${tex}". ${(error as Error).message}`, {
      cause: error,
    });
  }
}

/** Small pieces of English that sentences share. */
import { formatCount } from './show-number.ts';

export const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** `exactFall` for `exact-fall`. */
export const camelCase = (name: string): string =>
  name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** As in “a, b and c”, or “a, b or c”. */
export const listed = (items: string[], type: Intl.ListFormatType = 'conjunction'): string =>
  new Intl.ListFormat('en-GB', { type }).format(items);

export const pluralOf = (noun: string): string => (noun === 'entry' ? 'entries' : `${noun}s`);

export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${count === 1 ? noun : pluralOf(noun)}`;

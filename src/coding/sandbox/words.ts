/** What the reader is told when their code cannot be run. */
import { closest, distance } from 'fastest-levenshtein';
import { formatCount, formatDigits } from '../../base/show-number.ts';
import { listed } from '../../base/words.ts';
import type { Failure, Site } from './protocol.ts';

export type Kind = 'missing' | 'list' | 'object' | 'number' | 'string' | 'boolean';

const kinds: Record<Kind, string> = {
  missing: 'missing',
  list: 'a list',
  object: 'an object',
  number: 'a number',
  string: 'a string',
  boolean: 'true or false',
};

/** A value in a call: a field of that name, or else an argument or the result. */
export type Place = { field: string } | 'argument' | 'result';

const nameOf = (place: Place) =>
  typeof place === 'string'
    ? { argument: 'An argument', result: 'The result' }[place]
    : `“${place.field}”`;

export const say = {
  tooLong: (length: number, limit: number) =>
    `The code has ${formatCount(length)} characters, and the limit is ${formatCount(limit)}.`,
  imports: () => 'Code here cannot import. Paste in what it needs.',
  noFunction: (name?: string) =>
    `There is no function to run. Write one${name ? ` named ${name}` : ''}.`,
  unreadable: () => 'The code sent back something that cannot be read.',
  noSandbox: () => 'The sandbox did not start. Reload the page to try again.',
  endless: (seconds: number) =>
    `Stopped after ${formatDigits(seconds)} seconds. Is there a loop that never ends? Your code is kept.`,
  notFinite: (place: Place, value: number) =>
    Number.isNaN(value)
      ? `${nameOf(place)} became NaN. Look for a division by zero, or the root of a negative number.`
      : `${nameOf(place)} became ${value < 0 ? '−' : ''}Infinity. Look for a division by zero, or a number that grows in every frame.`,
  wrongKind: (place: Place, due: Kind, found: Kind) =>
    `${nameOf(place)} should be ${kinds[due]}, but it is ${kinds[found]}.`,
  unusedResult: (kind: Kind) =>
    `The function returned ${kind === 'object' ? 'some other object' : kinds[kind]}. It should change its first argument, or return a new one of the same shape.`,
};

/** The name that was most likely meant, unless none is close. */
function nearest(name: string, names: string[]): string | undefined {
  const [typed, lower] = [name.toLowerCase(), names.map((each) => each.toLowerCase())];
  if (!names.length) return;
  // As in "velocityY" for "vy", or "r" for "radius".
  const shortened = (short: string, long: string) =>
    long.startsWith(short) || (short.length === 2 && short === long[0] + long.at(-1));
  const best = closest(typed, lower);
  const meant =
    distance(typed, best) <= Math.ceil(typed.length / 3) && typed.length > 1
      ? best
      : lower.find((each) => shortened(typed, each) || (each.length > 1 && shortened(each, typed)));
  return meant && names[lower.indexOf(meant)];
}

function sayMissing({ owner, name }: Site, fields: string[], others: string[]): string {
  const meant = nearest(name, [...fields, ...others]);
  const lack = owner ? `\`${owner}\` has no \`${name}\`.` : `The argument has no \`${name}\`.`;
  if (meant) return `${lack} Did you mean \`${meant}\`?`;
  const known = listed(fields.map((field) => `\`${field}\``));
  return fields.length ? `${lack} ${owner ? 'It has' : 'The arguments have'} ${known}.` : lack;
}

const sayKept = (name: string) =>
  `${name ? `\`${name}\` is` : 'Something is'} kept between calls, outside the function. A demo rewinds, and moves several bodies with one step, so that would go wrong. Declare it inside the function, or keep it on the body that the step moves, as in \`ball.count = (ball.count ?? 0) + 1\`.`;

export function sayFailure(failure: Failure, sites: Site[]): { message: string; line?: number } {
  switch (failure.code) {
    case 'error':
      return { message: failure.text, line: failure.line };
    case 'thrown':
      return { message: `It threw ${failure.text}.` };
    case 'kept':
      return { message: sayKept(failure.text) };
    case 'noOwner': {
      const { owner, name, line } = sites[failure.site];
      return { message: `\`${owner}\` is ${failure.text}, so it has no \`${name}\`.`, line };
    }
    case 'noProperty': {
      const site = sites[failure.site];
      return { message: sayMissing(site, failure.fields, failure.others), line: site.line };
    }
    case 'tooMuchData':
      return { message: 'The function hands back far more data than a step needs.' };
    case 'circular':
      return { message: 'The function hands back an object that contains itself.' };
    case 'flood':
      return { message: 'Stopped a flood of output: over 1,000 lines in one call.' };
  }
}

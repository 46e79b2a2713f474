/** Everything that Listen says. */
import { formatCount, formatNumber, withUnit } from '../../../base/show-number.ts';
import { listed } from '../../../base/words.ts';
import { LIMITS } from './hearing.ts';
import type { SoundMark } from './marks.ts';
import type { SoundProblem } from './problem.ts';

const INSTEAD = 'Or record the drop with a voice recorder app, and choose that file here.';

export function explainProblem({ code, amount }: SoundProblem): string {
  return {
    refused: `The microphone is not allowed for this page. Allow it from the icon beside the page’s address, and try again. ${INSTEAD}`,
    'no-microphone': `No microphone was found. Plug one in, and try again. ${INSTEAD}`,
    'microphone-busy': `The microphone would not start. Close any call or app that is using it, and try again. ${INSTEAD}`,
    insecure: `A browser lends its microphone only to a page whose address starts with https. Open this page that way. ${INSTEAD}`,
    'too-large': `That file is ${formatCount(Math.ceil(amount))} MB, and Listen takes up to ${LIMITS.megabytes} MB. Trim it to the drop, and choose it again.`,
    'too-long': `That sound lasts ${formatCount(Math.ceil(amount))} seconds, and Listen takes up to ${LIMITS.fileSeconds}. Trim it to the drop, and choose it again.`,
    unreadable:
      'This browser could not read any sound in that file. Save it as WAV or MP3, and choose it again.',
    'not-loaded': 'Listen could not be loaded. Check the connection, and reload the page.',
  }[code];
}

export const STATUS = {
  asking: 'Asking for the microphone…',
  reading: 'Reading the sound…',
  waiting: 'Listening. Drop the ball, and keep quiet until it is still.',
  hearing: 'Listening. It will stop when the ball does.',
};

export const KIND_NAMES: Record<SoundMark['kind'], string> = {
  tap: 'tap',
  missed: 'missed',
  echo: 'echo',
  stray: 'stray',
};

const showTime = (time: number): string => withUnit(formatNumber(time, 3), 's');

export const nameMark = ({ time, kind }: SoundMark): string =>
  `${showTime(time)}, ${KIND_NAMES[kind]}`;

const some = (count: number, one: string, many: string) => `${count} ${count === 1 ? one : many}`;

/** `misfits` is how many of the counted taps the fit had to leave out. */
export function summarise(marks: SoundMark[], misfits: number): string {
  const count = (test: (mark: SoundMark) => boolean) => marks.filter(test).length;
  const heard = count(({ counted, kind }) => counted && kind !== 'missed');
  const missed = count(({ counted, kind }) => counted && kind === 'missed');
  const unused = (wanted: string) => count(({ counted, kind }) => !counted && kind === wanted);
  const leftOut = [
    unused('echo') && some(unused('echo'), 'echo', 'echoes'),
    unused('stray') && some(unused('stray'), 'stray sound', 'stray sounds'),
    unused('tap') && some(unused('tap'), 'tap', 'taps'),
  ].filter((part) => part !== 0);
  return [
    `${some(heard, 'tap', 'taps')} counted.`,
    missed && `${some(missed, 'tap was', 'taps were')} missed, and allowed for.`,
    leftOut.length && `Left out: ${listed(leftOut)}.`,
    misfits &&
      `${some(misfits, 'tap does', 'taps do')} not fit the rest, so the result is without ${misfits === 1 ? 'it' : 'them'}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const CLOSER = 'or try again with a hard floor, a quiet room and the microphone nearer.';

export const QUESTIONS = {
  silent: `No taps were heard. Check that the microphone is not muted, ${CLOSER}`,
  'no-drop': `These sounds do not quicken as a bouncing ball’s do. Touch the ball’s taps to count them, ${CLOSER}`,
  'too-few':
    'It takes three taps in a row to measure a bounce. Touch the ball’s taps to count them.',
  'few-taps':
    'Only three taps fit a bouncing ball, and any three knocks could. Are these the ball’s, one after another?',
  irregular:
    'These taps may be the ball’s, but other sounds are mixed in or the rhythm is uneven. Are the right ones counted?',
  'two-readings':
    'These sounds fit a bouncing ball in more than one way. Are the right ones counted?',
};

/** The rest of the report, and the controls round it. */
import { formatDigits, formatNumber, withUnit } from '../../../base/show-number.ts';
import { counted, listed } from '../../../base/words.ts';
import type { Diagnosis, Measures, Source } from '../diagnosis.ts';
import type { Check, Finding } from '../judge/finding.ts';
import type { Path } from '../judge/path.ts';
import type { Callable, Gesture } from '../sandbox/trial.ts';
import { checkWords } from './checks.ts';
import { asCode, surfaces, unitOf } from './phrases.ts';

export function headline({ verdict, findings }: Diagnosis): string {
  const count = (grade: Finding['grade']) => findings.filter((each) => each.grade === grade).length;
  if (verdict === 'unknown') return 'Could not tell.';
  if (verdict === 'faulty') return `${counted(count('fault'), 'fault')} found.`;
  return count('caution')
    ? `No fault found, and ${counted(count('caution'), 'caution')}.`
    : 'A clean bill of health.';
}

const calledAs = ({ name, owner }: Callable) =>
  name.startsWith('$')
    ? 'your code'
    : asCode(owner ? `${owner.name.replace('$unnamed', 'default')}.${name}` : name);

function gestureWords(gesture: Gesture, buttons: string[]): string {
  if (gesture.type === 'hover') return 'put the pointer over it';
  if (gesture.type === 'button' && buttons[gesture.index])
    return `pressed its “${buttons[gesture.index]}” button`;
  if (gesture.type === 'key')
    return `pressed ${gesture.key === ' ' ? 'the space bar' : gesture.key}`;
  return gesture.type === 'set' ? 'gave it a push' : 'clicked in it';
}

const columnNames = {
  time: 'the time',
  frame: 'a frame count',
  x: 'x',
  y: 'y',
  unused: 'something that was left out',
};

/** How the paste was run or read. */
export function sourceWords(source: Source): string {
  if (source.kind === 'log') {
    const { paths, columns, timed, skipped } = source.log;
    return [
      `The clinic read ${counted(paths[0].t.length, 'frame')}${paths.length > 1 ? ` of ${counted(paths.length, 'thing')}` : ''}, taking each line’s numbers as ${listed(columns.map((column) => columnNames[column]))}.`,
      skipped ? `It passed over ${counted(skipped, 'other line')}.` : '',
      timed ? '' : 'The log has no times, so its seconds assume 60 frames in each.',
    ].join(' ');
  }
  const { drive, gestures, buttons, supplied, givenTime } = source;
  const steps = [
    ...(drive?.once.length ? [`called ${listed(drive.once.map(calledAs))}`] : []),
    drive?.everyFrame.length
      ? `ran ${drive.everyFrame.map(calledAs).join(', then ')} on every frame${givenTime ? `, with time in ${drive.time}` : ''}`
      : drive
        ? 'let it run'
        : 'ran your program',
    ...(drive?.glide ? ['moved the balls for it'] : []),
    ...new Set(gestures.map((gesture) => gestureWords(gesture, buttons))),
  ];
  const standIns = supplied.map((name) => (name === '<img>' ? 'its pictures' : asCode(name)));
  return `The clinic ${listed(steps)}.${standIns.length ? ` It supplied ${listed(standIns)}.` : ''}`;
}

export function measureWords({
  kind,
  pixels,
  perFrame,
  gravity,
  restitution,
  sides,
}: Measures): string {
  if (kind === 'chaser')
    return 'It moved the target from place to place, and found something that answers to it.';
  const unit = `${unitOf(pixels)}/${perFrame ? 'frame' : 's'}²`;
  const about = (exact: boolean) => (exact ? '' : 'about ');
  const named = (met: string) =>
    sides
      .filter((side) => side.met === met && !(restitution && side.surface === 'floor'))
      .map(({ surface }) => surfaces[surface]);
  const facts = [
    ...(gravity
      ? [
          `gravity of ${about(gravity.exact)}${withUnit(formatDigits(perFrame ? gravity.perFrame : gravity.perSecond, gravity.exact ? 3 : 2), unit)}`,
        ]
      : []),
    ...(restitution
      ? [
          `a floor with restitution ${about(restitution.exact)}${formatNumber(restitution.value, 2)}`,
        ]
      : []),
    ...named('surface').map((name) => `a ${name}`),
  ];
  const lacks = [...named('nothing'), ...named('jump')];
  return [
    facts.length ? `It found ${listed(facts)}.` : '',
    lacks.length ? `It met no ${listed(lacks, 'disjunction')}.` : '',
  ]
    .join(' ')
    .trim();
}

export const untriedWords = (untried: Check[]): string =>
  untried.length
    ? `Not tried, because it did not come up or could not be set up: ${listed(untried.map((check) => checkWords[check].topic))}.`
    : '';

const looks: Record<Path['look'], string> = {
  round: 'Ball',
  box: 'Box',
  image: 'Picture',
  shape: 'Shape',
  text: 'Text',
  element: 'Element',
  values: 'Position',
};

export const thingName = ({ look, name }: Path, index: number): string =>
  name || `${looks[look]} ${index + 1}`;

export const pageWords = {
  grades: { fault: 'Fault', caution: 'Caution', passed: '' },
  unchecked: 'No check could be made, so this says nothing against your code.',
  replay: 'Show me',
  fix: 'See the fix',
  line: (line: number) => `Line ${line}`,
  time: (seconds: number) => withUnit(formatNumber(seconds, 2), 's'),
  opened: ({ names, large, left }: Record<'names' | 'large' | 'left', string[]>) =>
    [
      names.length ? `Opened ${listed(names)}. Undo in the editor brings back what was there.` : '',
      large.length
        ? `Too large to read: ${listed(large)}. Of a log, paste the part in which the trouble shows.`
        : '',
      names.length + large.length ? '' : 'None of those is a script, page, style sheet or log.',
      left.length ? `Left out: ${listed(left)}.` : '',
    ]
      .filter(Boolean)
      .join(' '),
  play: 'Play',
  pause: 'Pause',
  plot: {
    time: 'time',
    height: 'height',
    x: 'x',
    y: 'y',
    angle: 'angle',
    moment: 'where it goes wrong',
  },
  hint: (canPick: boolean, canClick: boolean) =>
    [
      canPick ? 'Tap a thing to follow it.' : '',
      canClick ? 'Tap the picture to click there in your program.' : '',
    ]
      .join(' ')
      .trim(),
};

/** A scene's quantities, and why a scene is refused, in the words that the playground's panels use. */
import { formatCount, formatDigits, withUnit } from '../../base/show-number.ts';
import { quote } from '../../base/text.ts';
import { capital, counted } from '../../base/words.ts';
import type { Refusal } from '../../core/index.ts';

const labels = {
  gravity: { label: 'Gravity', unit: 'm/s²' },
  restitution: { label: 'Restitution' },
  friction: { label: 'Friction' },
  drag: { label: 'Air drag', unit: 's⁻¹' },
  bounceLoss: { label: 'Bounce loss' },
  rampSpeed: { label: 'Ramp speed', unit: 'm/s' },
  rollingResistance: { label: 'Rolling resistance' },
  width: { label: 'Width', unit: 'm' },
  height: { label: 'Height', unit: 'm' },
  radius: { label: 'Radius', unit: 'm' },
  mass: { label: 'Mass', unit: 'kg' },
  inertia: { label: 'Inertia', unit: 'mr²' },
  x: { label: 'x', unit: 'm' },
  y: { label: 'y', unit: 'm' },
  vx: { label: 'Velocity x', unit: 'm/s' },
  vy: { label: 'Velocity y', unit: 'm/s' },
  spin: { label: 'Spin', unit: 'rad/s' },
  angle: { label: 'Angle', unit: 'rad' },
  length: { label: 'Length', unit: 'm' },
  tilt: { label: 'Tilt', unit: '°' },
  viewLeft: { label: 'Left edge of the view', unit: 'm' },
  viewRight: { label: 'Right edge of the view', unit: 'm' },
  viewTop: { label: 'Top of the view', unit: 'm' },
};

export type Quantity = keyof typeof labels;
export const quantities: Record<Quantity, { label: string; unit?: string }> = labels;

export type Countable = 'ball' | 'obstacle' | 'point';

/** The way to a value, as the core gives it: `['balls', 1, 'radius']` or `['scene', 'gravity']`. */
export type ScenePath = Refusal['path'];

const quantityAt = (path: ScenePath) => {
  const name = String(path.at(-1));
  return Object.hasOwn(quantities, name) ? quantities[name as Quantity] : { label: name };
};

function ownerOf([list, id, , point]: ScenePath): string {
  if (list === 'balls') return `ball ${id}`;
  if (list !== 'obstacles') return 'the scene';
  return point === undefined ? `obstacle ${id}` : `obstacle ${id}, point ${point}`;
}

function subjectOf(path: ScenePath): string {
  const isWhole = path.length === 1 || typeof path.at(-1) === 'number';
  const subject = isWhole
    ? ownerOf(path)
    : `${ownerOf(path)}’s ${quantityAt(path).label.toLowerCase()}`;
  return capital(subject);
}

function shown(value: unknown): string {
  if (typeof value === 'number') return formatDigits(value, 12);
  return quote(typeof value === 'string' ? value : String(JSON.stringify(value)));
}

const metres = (value: number) => withUnit(formatDigits(value, 6), 'm');

const must = (path: ScenePath, accepted: string, value: unknown) =>
  value === undefined
    ? `${subjectOf(path)} must be given.`
    : `${subjectOf(path)} must be ${accepted}, not ${shown(value)}.`;

const sentences = {
  range(path: ScenePath, value: unknown, [min, max]: readonly [number, number]) {
    const range = `${formatDigits(min, 12)} to ${formatDigits(max, 12)}`;
    if (typeof value === 'string' && value.trim() && Number.isFinite(Number(value)))
      return `${subjectOf(path)} must be written with no quotation marks.`;
    return must(path, `a number from ${withUnit(range, quantityAt(path).unit)}`, value);
  },
  notAnObject: (path: ScenePath, value: unknown) => must(path, 'a set of values in { }', value),
  notAList: (path: ScenePath, value: unknown) => must(path, 'a list', value),
  notASwitch: (path: ScenePath, value: unknown) => must(path, 'true or false', value),
  tooFewPoints: (path: ScenePath, least: number) =>
    `${subjectOf(path.slice(0, 2))} needs at least ${counted(least, 'point')}.`,
  notOneOf: (path: ScenePath, value: unknown, options: readonly string[]) =>
    must(path, `one of ${options.join(', ')}`, value),
  unknownField: (path: ScenePath) =>
    `${subjectOf(path.slice(0, -1))} has ${quote(String(path.at(-1)))}, which the playground does not know.`,
  badName: (letters: number) => `A scene’s name must be text of at most ${letters} letters.`,
  tooMany: (thing: Countable, count: number, most: number) =>
    `That makes ${counted(count, thing)}, and the playground takes at most ${formatCount(most)}.`,
  tooLarge: (path: ScenePath, radius: number, side: 'width' | 'height', room: number) =>
    `${subjectOf(path.slice(0, -1))} is ${metres(2 * radius)} across, so it cannot fit a box ${metres(room)} ${side === 'width' ? 'wide' : 'high'}.`,
  twoFrictions: () => 'A scene can have friction or bounce loss, but not both.',
  noRoom: (width: number, height: number, balls: number) =>
    `A box of ${metres(width)} by ${metres(height)} has no room for these ${counted(balls, 'ball')}.`,
  tooFast: (impacts: number) =>
    `That is too fast to play live, at over ${formatCount(impacts)} impacts a second. Use fewer or slower balls, a larger box or less gravity.`,
  crowded: () => 'Too many balls would start inside one another.',

  newer: (holder: 'link' | 'file', version: number, known: number) =>
    `This ${holder} is from a newer playground: it has format ${version}, and this one reads up to ${known}.`,
  linkTooLong: (letters: number) =>
    `This link is too long: the most is ${formatCount(letters)} letters.`,
  linkHeadless: () => 'This link is damaged: it does not start with a format number.',
  linkCutShort: (end: string) =>
    `This link is damaged: it does not finish with “*${end}”, so it may have been cut short.`,
  fileTooLarge: (bytes: number) => `It is too large: the most is ${bytes / 1e6} MB.`,
  fileNotJson: (cause: string) => `It is damaged or is not JSON: ${cause}.`,
  fileNotAScene: (format: string) =>
    `It is not a playground scene, which has "format": "${format}", a "version" and a "scene".`,
  fileVersionless: () => 'Its "version" must be a whole number from 1 up, with no quotation marks.',
};

type Sentences = typeof sentences;

/** Throws an error that has the `code`, and a message for the reader. */
export function refuseScene<Code extends keyof Sentences>(
  code: Code,
  ...values: Parameters<Sentences[Code]>
): never {
  const sentence = sentences[code] as (...values: Parameters<Sentences[Code]>) => string;
  throw Object.assign(new Error(sentence(...values)), { code });
}

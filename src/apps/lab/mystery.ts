/**
 * A hidden ball on a hidden world, made from a seed. Links that teachers have handed out
 * depend on this recipe, so a change to it needs a new parameter name in the address.
 */
import { roundToDecimals } from '../../base/number.ts';
import { formatNumber } from '../../base/show-number.ts';
import { parseNumber } from '../../base/read-number.ts';
import { seededRandom } from '../../base/random.ts';

export interface Mystery {
  restitution: number;
  gravity: number;
}

const LONGEST_SEED = 40;

/** A seed is any short text. Letter case and spacing do not matter. */
export function parseSeed(text: string): string {
  const seed = text.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();
  if (!seed || seed.length > LONGEST_SEED)
    throw new Error(
      `A seed has 1 to ${LONGEST_SEED} letters or digits, and this has ${seed.length}.`,
    );
  return seed;
}

export const numberOf = (seed: string): number =>
  [...seed].reduce((hash, letter) => (Math.imul(hash, 131) + (letter.codePointAt(0) ?? 0)) | 0, 7);

export function mysteryOf(seed: string): Mystery {
  const random = seededRandom(numberOf(seed));
  return {
    restitution: roundToDecimals(0.5 + 0.42 * random(), 3),
    gravity: roundToDecimals(2 + 10 * random(), 2),
  };
}

/** What careful work with the ruler and the clock can reach. */
const toleranceOf = ({ gravity }: Mystery): Mystery => ({
  restitution: 0.02,
  gravity: 0.05 * gravity,
});

/** Says whether a typed answer is right, and names a likely slip without giving it away. Throws if it is no number. */
export function checkAnswer(mystery: Mystery, quantity: keyof Mystery, text: string) {
  const truth = mystery[quantity];
  const isGravity = quantity === 'gravity';
  const limits = isGravity ? { unit: 'm/s²', min: 0, max: 100 } : { min: 0, max: 1 };
  const answer = parseNumber(text, limits);
  const near = (value: number) => Math.abs(answer - value) <= toleranceOf(mystery)[quantity] + 1e-9;
  if (near(truth))
    return {
      right: true,
      message: `Right. It is ${isGravity ? `${formatNumber(truth, 2)} m/s²` : formatNumber(truth, 3)}.`,
    };
  const slip = isGravity
    ? near(truth / 2) && 'That is h / t². A fall covers ½gt², so there is a 2 to put back.'
    : near(truth ** 2) &&
      'That is the share of the height that it keeps. Speed goes as the square root of height.';
  return {
    right: false,
    message: `Not yet. ${slip || `That is too ${answer > truth ? 'high' : 'low'}. Measure again, from a higher drop.`}`,
  };
}

/** Two letters and four digits: easy to read aloud, and never taken for a number by a spreadsheet. */
export function freshSeed(): string {
  const pick = (from: string) => from[Math.floor(Math.random() * from.length)];
  return [...'aa0000']
    .map((slot) => pick(slot === 'a' ? 'bcdfghjkmnpqrstvwxz' : '23456789'))
    .join('');
}

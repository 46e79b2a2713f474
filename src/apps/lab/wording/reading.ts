/** How a recording was read, and what was left out of it. */
import { formatCount, formatDigits, withUnit } from '../../../base/show-number.ts';
import { quote } from '../../../base/text.ts';
import { capital, listed, pluralOf } from '../../../base/words.ts';
import type { Note, Omission, Span } from '../codes.ts';
import type { Noun } from '../read/table.ts';
import { columnsWith, ROLES, type Reading, type Role } from '../understand/reading.ts';
import { USUAL, ROLE_NAMES } from './common.ts';
import { wordProblem } from './problems.ts';

export const ROLE_GROUPS: Record<string, Role[]> = {
  'Not a measurement': ['unused', 'label', 'trial', 'bounceNumber'],
  'Each row is a separate drop': [
    'drop',
    'rebound',
    'nextPeak',
    'speedIn',
    'speedOut',
    'flightIn',
    'flightOut',
  ],
  'Each row is the next bounce': ['peak', 'impact', 'flight', 'speed'],
  'Each row is a moment of a recording': ['time', 'height', 'loudness'],
};

export const NUMBERS_COUNT = {
  trials: 'trials, measured together',
  balls: 'different balls or floors',
};

const OMISSIONS: Record<Omission, string> = {
  outside: 'outside the table',
  summary: 'a total or an average',
  incomplete: 'a number is missing',
  sameTime: 'the same time as the one before',
  stopped: 'the moment when phyphox was stopped',
  stray: 'out of step with the bounces, as an echo or a knock is',
  mistracked: 'far from the ball’s path',
  beforeRelease: 'before the first fall that is fitted',
  afterBounces: 'after the last clear flight',
  onFloor: 'zero, so on the floor',
  outlier: 'far from all the other bounces',
  pastLimit: 'past the last bounce that the lab fits',
};
const MOST_SPANS = 8;

function wordSpans(spans: Span[], count: number, noun: Noun): string {
  const shown = spans.slice(0, MOST_SPANS);
  const rest = count - shown.reduce((total, [from, to]) => total + to - from + 1, 0);
  const names = shown.map(([from, to]) => (from === to ? `${from}` : `${from} to ${to}`));
  return `${count === 1 ? noun : pluralOf(noun)} ${listed(rest ? [...names, `${formatCount(rest)} more`] : names)}`;
}

export function wordNote(note: Note, noun: Noun): string {
  switch (note.code) {
    case 'leftOut':
      return `Left out: ${wordSpans(note.spans, note.count, note.inRows ? 'row' : noun)} (${OMISSIONS[note.why]}).`;
    case 'otherSheets':
      return `Left out: ${listed(note.names.map((name) => quote(name)))}, with other columns. “Change how it is read” chooses another table.`;
    case 'missedImpact':
      return `An impact was missed just before ${noun} ${note.place}. The fit allows for it.`;
    case 'missedPeak':
      return `A peak seems to be missing before ${noun} ${note.place}, so that step is not counted as a bounce.`;
    case 'severalDrops':
      return `The list breaks or starts again, so it is taken as ${note.count} runs of one ball.`;
    case 'failedSeries':
      return `Left out: ${quote(note.name)}. ${wordProblem(note.problem, noun)}`;
    case 'fitted':
      return `The ${formatCount(note.samples)} samples in the fit lie about ${withUnit(formatDigits(note.scatter, 2), note.unit || 'units')} from the model.`;
    case 'turnedOver':
      return 'The numbers grow as the ball falls, so the lab turned them the right way up.';
    case 'assumedUnits':
      return `Units are missing, so the lab took ${listed([note.time && 'times in seconds', note.length && 'heights in metres'].filter((each) => each !== false))}.`;
    case 'assumedGravity':
      return `Speeds and energies assume that g is ${USUAL}.`;
    case 'evenRows':
      return 'There is no time column, so the rows are taken as evenly spaced frames.';
    case 'pattern':
      return 'The residuals make a pattern, so the model is missing something, such as a soft floor or a tilted camera. The margins are widened for it.';
    case 'oddGravity':
      return `On Earth, a g of ${withUnit(formatDigits(note.gravity), 'm/s²')} means a wrong unit, scale or frame rate. None of those changes e.`;
  }
}

export const columnName = (headers: string[], column: number, isTurned = false): string =>
  headers[column]?.slice(0, 60) || `${isTurned ? 'row' : 'column'} ${column + 1}`;

/** As in: “Drop (m)” is the drop height, in m. */
export function wordReading(reading: Reading, headers: string[]): string {
  const { columns, isTurned, decimalMark, numbersCount } = reading;
  const nameOf = (column: number) =>
    headers[column]
      ? quote(headers[column])
      : headers.length > 1
        ? columnName(headers, column, isTurned)
        : 'each number';
  const namesOf = (indices: number[]) =>
    listed(
      indices.length > 6
        ? [...indices.slice(0, 5).map(nameOf), `${indices.length - 5} more`]
        : indices.map(nameOf),
    );
  const roles = [...new Set(columns.map(({ role }) => role))].sort(
    (a, b) => +(a === 'unused') - +(b === 'unused'),
  );
  const parts = roles.map((role) => {
    const own = columnsWith(reading, role);
    const units = new Set(own.map((column) => columns[column].unit));
    const unit = ROLES[role].dimension && !units.has('') ? `, in ${listed([...units])}` : '';
    return `${capital(namesOf(own))}: ${ROLE_NAMES[role]}${unit}.`;
  });
  const mark =
    decimalMark &&
    (decimalMark === ','
      ? '1,234 is about one, and 1.234 over a thousand.'
      : '1.234 is about one, and 1,234 over a thousand.');
  const numbered = numbersCount && `Numbered names are ${NUMBERS_COUNT[numbersCount]}.`;
  return [mark, numbered, ...parts].filter(Boolean).join(' ');
}

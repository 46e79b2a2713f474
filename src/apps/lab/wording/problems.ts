/** Why the lab refused something, or has a question. */
import { formatCount, formatDigits, formatNumber } from '../../../base/show-number.ts';
import { quote } from '../../../base/text.ts';
import { capital, counted } from '../../../base/words.ts';
import type { Problem } from '../codes.ts';
import type { Noun } from '../read/table.ts';
import { ROLE_NAMES } from './common.ts';

const megabytes = (bytes: number) => `${formatDigits(Math.ceil(bytes / 1e5) / 10)} MB`;
const plain = (value: number) => formatDigits(value, 6);

export function wordProblem(problem: Problem, noun: Noun = 'row'): string {
  const at = 'place' in problem && problem.place ? `In ${noun} ${problem.place}, ` : '';
  const cell = 'text' in problem ? at + quote(problem.text) : '';
  switch (problem.code) {
    case 'empty':
      return 'There is nothing to read: it is empty.';
    case 'notText':
      return 'This is not a table, a sound or a video that the lab knows. Export the measurements as CSV or as a workbook.';
    case 'unreadable':
      return 'It could not be opened. Is it a folder?';
    case 'projectFile':
      return 'This is a program’s project file, not a table. Open it in that program and export the table: in Tracker, choose File, Export, Data.';
    case 'savedReport':
      return 'This is a saved report. Open it on the Lab report page, or on the Class results page.';
    case 'tooManyFiles':
      return `That is ${problem.count} files. Give one at a time.`;
    case 'tooLarge':
      return `That is ${megabytes(problem.bytes)}, and the lab reads a table of up to ${megabytes(problem.most)}. Export only the drop.`;
    case 'tooLargeUnpacked':
      return `It unpacks to more than ${megabytes(problem.most)}. Export only the drop, as CSV.`;
    case 'tooManySheets':
      return `It holds more than ${problem.most} sheets or files. Save the one that you want by itself.`;
    case 'damagedArchive':
      return 'This workbook or zip could not be read: it is damaged, or of a very old kind. Save it again as .xlsx or CSV.';
    case 'lockedWorkbook':
      return 'This file has a password, or is not a workbook. Save the table as CSV, or copy its cells and paste them here.';
    case 'noTableInArchive':
      return 'There is no CSV or text table inside. Unpack it, and choose the file with the measurements.';
    case 'tooManyRows':
      return `The lab reads up to ${formatCount(problem.most)} rows. Export only the drop.`;
    case 'tooManyColumns':
      return `The table has ${problem.count} columns, and the lab reads up to ${problem.most}. Put each sample on its own row.`;
    case 'tooManySeries':
      return `That makes ${problem.count} different balls and floors, and the lab measures up to ${problem.most} at once.`;
    case 'tooManyTaps':
      return `That is ${formatCount(problem.count)} bounces in one list, and the lab reads up to ${problem.most}.`;
    case 'openQuote':
      return `Row ${problem.place} opens a quotation mark that never closes.`;
    case 'noNumbers':
      return `No column of numbers was found. Row ${problem.place} reads ${quote(problem.text)}.`;
    case 'notNumber':
      return `${cell} is not a number. Mend it, or leave the cell empty.`;
    case 'hugeNumber':
      return `${cell} is too large to be a measurement.`;
    case 'wrongUnit':
      return `${cell} has a unit that does not go with the rest. Give every number the same unit.`;
    case 'decimalMark':
      return `${cell} could be ${problem.text.replace(',', '.')} or ${problem.text.replace(/[.,]/, '')}: its mark may stand for decimals or for thousands.`;
    case 'noRoles':
      return 'No column is marked as a height, a speed or the time of an impact.';
    case 'mixedRoles':
      return 'The columns are marked as two different experiments. Keep one, and mark the rest as not used.';
    case 'missingRole':
      return `No column is marked as the ${ROLE_NAMES[problem.role]}.`;
    case 'unlikeUnits':
      return 'The columns are in units that cannot be compared without a scale or a frame rate.';
    case 'tooFew':
      return `There is too little to measure. The lab needs at least ${counted(problem.least, noun === 'tap' || noun === 'frame' ? noun : 'number')} here, and has ${problem.found}.`;
    case 'timeGoesBack':
      return `${at}time goes back from ${plain(problem.from)} to ${plain(problem.to)}. Give one recording at a time, in order.`;
    case 'noFall':
      return 'No fall was found: nowhere does the height gather speed as a dropped ball does, for five samples or more.';
    case 'notShrinking':
      return 'The gaps between these times do not shrink steadily, so they are not one ball bouncing.';
    case 'notPositive':
      return `${at}${plain(problem.value)} is below zero. Measure each height from the floor to the bottom of the ball.`;
    case 'grows':
      return `${at}${plain(problem.value)} is higher than the one before it, so these are not one ball’s bounces in order.`;
    case 'aboveOne':
      return `${capital(`${at}the ball leaves faster than it landed`)}, which no real ball does. Are the numbers the wrong way round, or in different units?`;
    case 'nearOne':
      return 'These numbers hardly shrink. Are they repeats of one measurement, with the drop height missing?';
    case 'nearZero':
      return 'Read this way, the ball hardly bounces. Are the columns in different units?';
    case 'uneven':
      return `Read this way, e runs from ${formatNumber(problem.low, 2)} to ${formatNumber(problem.high, 2)}, which is a lot for one ball on one floor. Is a number mistyped, or is this more than one experiment?`;
    case 'mixed':
      return 'The trials differ too much to be one ball on one floor.';
    case 'mostlyLeftOut':
      return 'Fewer than half of these times fit one bouncing ball.';
    case 'severalReadings':
      return 'These numbers can be read in more than one way, and each gives a different e.';
    case 'numbered':
      return `Are ${quote(problem.names[0])} and ${quote(problem.names[1])} trials of one ball on one floor, or are they different?`;
    case 'noDropHeight':
      return 'Each row seems to be a separate drop, but nothing says how high it began. Add a column for the drop height.';
    case 'unnamed':
      return 'Nothing here says for certain what these numbers are, and e depends on it.';
    case 'noReading':
      return 'The lab could not find a bouncing ball in these numbers by itself.';
    case 'crashed':
      return 'The lab could not measure this. If it happens with every recording, check the connection and reload the page.';
  }
}

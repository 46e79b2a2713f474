/** Finds the lines of a log that hold its numbers, among whatever else a console prints. */
import { Refusal } from '../refusal.ts';

/** Lines that differ only in their numbers. */
export interface Table {
  rows: number[][];
  /** Its first line, and the one above that, which may name the columns. */
  sample: string;
  header?: string;
}

export const LEAST_FRAMES = 20;
export const NUMBER =
  /(?<![\w.])[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|nan\b|inf(?:inity)?\b)/gi;
/** Dates, times of day and places in a source file. */
const CLUTTER =
  /\d{4}-\d\d-\d\dT?|\d\d?:\d\d:\d\d(?:[.,:]\d+)?Z?|\b[\w-]{1,60}\.[a-z]{1,4}:\d+(?::\d+)?|\bVM\d+:\d+/g;
/** A declaration, and not just a word that a message might use. */
const CODE =
  /\bfunction\b[\s\w*$]*\(.*\).*\{|\b(const|let|var)\s+(\w+\s*[=;:]|[[{])|^\s*(def|func) \w+\(.*:|^[\s\w]*void \w+\(.*\)\s*\{?\s*$|\)\s*=>|<script/;
const LONGEST_LINE = 400;

const valueOf = (text: string) =>
  /inf/i.test(text) ? Infinity * (text[0] === '-' ? -1 : 1) : Number(text);

/** A comma that cannot be parting two numbers: something else does that, a zero follows it, or it is in a lone y. */
const DECIMAL_COMMAS = [
  /\d,\d+(;|,?\s)\s*[a-z=: ]*-?\d/i,
  /\d,0\d/,
  /^[^x]*\by\s*[=:]\s*-?\d+,\d+\s*$/i,
];

function withDecimalPoints(lines: string[]): string[] {
  const hasCommas =
    !lines.some((line) => /\d\.\d/.test(line)) &&
    lines.some((line) => DECIMAL_COMMAS.some((sign) => sign.test(line)));
  return hasCommas ? lines.map((line) => line.replace(/(\d),(\d)/g, '$1.$2')) : lines;
}

/** The longest first. None, if the text is not a log. */
export function tablesIn(text: string): { tables: Table[]; lineCount: number } {
  const lines = withDecimalPoints(
    text
      .replaceAll('−', '-')
      .split(/\r\n?|\n/)
      .filter((line) => line.trim())
      .map((line) => line.slice(0, LONGEST_LINE).replace(CLUTTER, ' ')),
  );
  const kinds = new Map<string, string[]>();
  for (const line of lines) {
    const kind = line.replace(NUMBER, '#').replace(/\s+/g, '');
    if (!kinds.get(kind)?.push(line)) kinds.set(kind, [line]);
  }
  const varied = [...kinds]
    .flatMap(([kind, each]) => (kind.includes('#') && new Set(each).size > 2 ? [each] : []))
    .sort((a, b) => b.length - a.length);
  const [longest] = varied;
  const none = { tables: [], lineCount: lines.length };
  if (!longest || /[-+*]=|[;{]\s*$/.test(longest[0])) return none;
  if ([...kinds.values()].some((each) => each.length < LEAST_FRAMES && CODE.test(each[0])))
    return none;
  if (longest.length < LEAST_FRAMES) {
    if (longest.length < lines.length / 2) return none;
    throw new Refusal({ code: 'short-log', frames: longest.length, least: LEAST_FRAMES });
  }
  const tables = varied
    .filter(({ length }) => length >= Math.max(LEAST_FRAMES, longest.length / 2))
    .map((each) => {
      const above = lines[lines.indexOf(each[0]) - 1];
      return {
        rows: each.map((line) => (line.match(NUMBER) ?? []).map(valueOf)),
        sample: each[0],
        header: above?.match(NUMBER) ? undefined : above,
      };
    });
  return { ...none, tables };
}

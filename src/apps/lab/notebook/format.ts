/**
 * Runs and reports, as they are stored, saved and sent. They hold findings rather than recordings,
 * so a report says in every later release what it said when it was handed in.
 */
import * as v from 'valibot';
import { answerSchema } from '../../../coding/exercises/answers.ts';

const FORMAT = 'fall-and-bounce-report';
export const VERSION = 1;

export const LIMITS = {
  name: 80,
  note: 500,
  conclusion: 5000,
  runs: 100,
  answers: 500,
  points: 200,
  bytes: 4_000_000,
};

const text = (most: number) => v.pipe(v.string(), v.maxLength(most));
const listOf = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(v.array(item), v.maxLength(most));
const number = v.pipe(v.number(), v.minValue(-1e18), v.maxValue(1e18));
const date = v.pipe(
  v.string(),
  v.check((written) => !Number.isNaN(Date.parse(written))),
);
const estimate = v.object({ value: number, margin: v.optional(number) });
const finding = v.union([
  estimate,
  v.object({
    unknown: v.picklist([
      'noBounce',
      'onlyTimes',
      'onlyHeights',
      'onlySpeeds',
      'noRate',
      'noScale',
      'noRateOrScale',
      'noUnits',
    ]),
  }),
]);
const points = listOf(v.object({ x: number, y: number }), 5 * LIMITS.points);

const findings = v.object({
  kind: v.picklist(['track', 'impacts', 'flights', 'peaks', 'drops', 'speeds']),
  restitution: finding,
  isRounding: v.optional(v.boolean()),
  spread: v.optional(v.object({ low: number, high: number, isReal: v.optional(v.boolean()) })),
  gravity: finding,
  dropHeight: v.optional(estimate),
  air: v.optional(
    v.object({
      isFitted: v.boolean(),
      floorAlone: number,
      withAir: number,
      terminalSpeed: v.optional(estimate),
    }),
  ),
  bounces: listOf(
    v.object({
      restitution: estimate,
      speed: number,
      follows: v.boolean(),
      time: v.optional(number),
    }),
    LIMITS.points,
  ),
  hasSpeeds: v.boolean(),
  chart: v.object({
    shape: v.picklist(['track', 'decay', 'pairs']),
    xUnit: text(10),
    yUnit: text(10),
    data: points,
    model: points,
  }),
});

export const runSchema = v.object({
  name: text(LIMITS.name),
  ball: text(LIMITS.name),
  floor: text(LIMITS.name),
  note: text(LIMITS.note),
  /** The file or instrument that it came from. */
  source: text(LIMITS.name),
  date,
  /** Kilograms. */
  mass: v.optional(number),
  /** How many bounces were measured, which may be more than `findings` lists. */
  bounceCount: number,
  findings,
});

/** What the student writes. `id` is the same in every version of their report. */
export const coverSchema = v.object({
  id: text(LIMITS.name),
  student: text(LIMITS.name),
  title: text(LIMITS.name),
  conclusion: text(LIMITS.conclusion),
});

export const reportSchema = v.object({
  ...coverSchema.entries,
  date,
  runs: listOf(runSchema, LIMITS.runs),
  answers: v.optional(listOf(answerSchema, LIMITS.answers), []),
});

export type LabRun = v.InferOutput<typeof runSchema>;
export type Cover = v.InferOutput<typeof coverSchema>;
export type LabReport = v.InferOutput<typeof reportSchema>;

export type OpenedReport =
  { report: LabReport } | { problem: 'notReport' | 'damaged' | 'later' | 'tooLarge' };

export const reportToText = (report: LabReport): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...report });

export function reportFromText(written: string): OpenedReport {
  if (written.length > LIMITS.bytes) return { problem: 'tooLarge' };
  let fields;
  try {
    fields = Object(JSON.parse(written));
  } catch {
    return { problem: written.slice(0, 200).includes(FORMAT) ? 'damaged' : 'notReport' };
  }
  if (fields.format !== FORMAT) return { problem: 'notReport' };
  if (fields.version > VERSION) return { problem: 'later' };
  const parsed = v.safeParse(reportSchema, fields, { abortEarly: true });
  return parsed.success ? { report: parsed.output } : { problem: 'damaged' };
}

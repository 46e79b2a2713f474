/** The student's runs and report, and the teacher's class, as the browser keeps them. */
import * as v from 'valibot';
import { roundToDigits } from '../../../base/number.ts';
import { storedRecord, type RecordFormat } from '../../../base/record.ts';
import { freshId, storedShelf } from '../../../base/shelf.ts';
import { answerSchema, answerShelf } from '../../../coding/exercises/answers.ts';
import { markUnsolved } from '../../../coding/exercises/solving.ts';
import { inOrderAsked } from '../answers.ts';
import { thinned, type Findings } from '../result.ts';
import {
  coverSchema,
  LIMITS,
  reportSchema,
  runSchema,
  VERSION,
  type Cover,
  type LabReport,
  type LabRun,
} from './format.ts';

const formatOf = <Value>(schema: v.GenericSchema<unknown, Value>): RecordFormat<Value> => ({
  version: VERSION,
  read(fields) {
    const parsed = v.safeParse(schema, fields);
    return parsed.success ? parsed.output : undefined;
  },
});

export type KeptRun = LabRun & { isReported: boolean };

export const runShelf = storedShelf<KeptRun>(
  'lab-run',
  formatOf(v.object({ ...runSchema.entries, isReported: v.boolean() })),
);
export const classShelf = storedShelf<LabReport>('lab-class', formatOf(reportSchema));
export const coverRecord = storedRecord<Cover>('lab-report', formatOf(coverSchema));

/** Six digits are more than any measurement has, and keep a link short. */
const rounded = <Value>(value: Value, digits: number): Value =>
  JSON.parse(
    JSON.stringify(value, (_, each) =>
      typeof each !== 'number'
        ? each
        : Number.isFinite(each)
          ? roundToDigits(each, digits)
          : undefined,
    ),
  );

/** What a run keeps of a result. */
export function measuredPart(result: Findings): Pick<LabRun, 'findings' | 'bounceCount'> {
  const {
    kind,
    restitution,
    isRounding,
    spread,
    gravity,
    dropHeight,
    air,
    bounces,
    hasSpeeds,
    chart,
  } = result;
  const plotted = (points: typeof chart.data) =>
    points.map(({ x, y }) => ({ x: roundToDigits(x, 5), y: roundToDigits(y, 3) }));
  const findings = {
    ...rounded({ kind, restitution, isRounding, spread, gravity, dropHeight, air, hasSpeeds }, 6),
    bounces: rounded(bounces.slice(0, LIMITS.points), 5),
    chart: {
      ...chart,
      data: plotted(thinned(chart.data, LIMITS.points / 2)),
      model: plotted(chart.model),
    },
  };
  return { findings, bounceCount: bounces.length };
}

export const loadCover = (): Cover =>
  coverRecord.load() ?? { id: freshId(), student: '', title: '', conclusion: '' };

const reportedRuns = (): LabRun[] =>
  runShelf
    .all()
    .filter(({ value }) => value.isReported)
    .map(({ value }) => v.parse(runSchema, value));

export const ownReport = (cover: Cover): LabReport => ({
  ...cover,
  date: new Date().toISOString(),
  runs: reportedRuns().slice(-LIMITS.runs),
  answers: answerShelf
    .all()
    .map(({ value }) => v.parse(answerSchema, value))
    .sort(inOrderAsked),
});

/** For the next student on a shared device. The new report has a new id, so it replaces nobody's. */
export function startNewReport(): void {
  const answered = answerShelf.all().map(({ id }) => id);
  for (const id of answered) answerShelf.save(id);
  markUnsolved(answered);
  for (const { id, value } of runShelf.all()) runShelf.save(id, { ...value, isReported: false });
  coverRecord.save();
}

/** What the later report leaves out altogether, such as an activity or every run, was handed in all the same. */
function joined(later: LabReport, earlier: LabReport): LabReport {
  const activities = new Set(later.answers.map(({ activity }) => activity));
  const others = earlier.answers.filter(({ activity }) => !activities.has(activity));
  return {
    ...later,
    conclusion: later.conclusion || earlier.conclusion,
    runs: later.runs.length ? later.runs : earlier.runs,
    answers: [...later.answers, ...others].slice(0, LIMITS.answers).sort(inOrderAsked),
  };
}

/**
 * A student who hands in again replaces their earlier report. Students who share a browser share
 * an id, so the name must match too.
 */
export function addToClass(reports: LabReport[]) {
  const authorOf = ({ id, student }: LabReport) =>
    JSON.stringify([id, student.trim().toLowerCase()]);
  const held = new Map(classShelf.all().map((entry) => [authorOf(entry.value), entry]));
  return reports.map((report) => {
    const { id = freshId(), value: own } = held.get(authorOf(report)) ?? {};
    const isLatest = !own || own.date < report.date;
    const value = !own ? report : isLatest ? joined(report, own) : joined(own, report);
    held.set(authorOf(report), { id, value });
    const outcome: 'added' | 'replaced' | 'known' = !own
      ? 'added'
      : isLatest
        ? 'replaced'
        : 'known';
    return { outcome, isStored: classShelf.save(id, value) };
  });
}

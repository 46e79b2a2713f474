import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { answerShelf } from '../../../src/coding/exercises/answers.ts';
import { energiesOf } from '../../../src/apps/lab/energy.ts';
import { nearestBall } from '../../../src/apps/lab/fitted-scene.ts';
import { measureCaptured } from '../../../src/apps/lab/measure/captured.ts';
import { reportsInFile } from '../../../src/apps/lab/notebook/files.ts';
import { reportFromText, reportToText } from '../../../src/apps/lab/notebook/format.ts';
import { fragmentOf, reportsLinkedIn } from '../../../src/apps/lab/notebook/link.ts';
import {
  addToClass,
  coverRecord,
  loadCover,
  startNewReport,
  classShelf,
  measuredPart,
  ownReport,
  runShelf,
} from '../../../src/apps/lab/notebook/stored.ts';
import { samples } from '../../../src/apps/lab/samples.ts';
import { classTable } from '../../../src/apps/lab/tables.ts';
import { measureTyped } from '../../../src/apps/lab/understand/typed.ts';
import { formatEstimate } from '../../../src/apps/lab/wording/common.ts';
import { headlinesOf, wordRestitution } from '../../../src/apps/lab/wording/headlines.ts';
import { wordNote } from '../../../src/apps/lab/wording/reading.ts';
import { csv, drop, dropThroughAir, measure } from '../../support/lab.ts';

const date = '2027-01-03T10:00:00.000Z';
const runOf = (text, name = 'Run') => ({
  name,
  ball: '',
  floor: '',
  note: '',
  source: 'a test',
  date,
  ...measuredPart(measure(text)),
});
const reportOf = (runs, more = {}) => ({
  id: 'a',
  student: 'Student 1',
  title: '',
  conclusion: '',
  date,
  runs,
  answers: [],
  ...more,
});

test.each(samples)('the $label sample gives the e that it was made with', ({ text, label }) => {
  const { restitution, notes, air } = measure(text);
  expect(restitution.value).toBeCloseTo(+text.match(/^Generated: e = ([\d.]+)/)[1], 2);
  expect(notes).not.toContainEqual({ code: 'pattern' });
  expect(air).toBeUndefined();
  if (label !== 'Marble') expect(nearestBall(restitution.value).label).toBe(label.toLowerCase());
});

test('an answer shows no more digits than its margin supports', () => {
  expect(formatEstimate({ value: 9.0723, margin: 0.269 }, 3)).toBe('9.07 ± 0.27');
  expect(formatEstimate({ value: 9.0723, margin: 0.51 }, 3)).toBe('9.1 ± 0.6');
  expect(formatEstimate({ value: 0.8, margin: 0 }, 4)).toBe('0.8000 ± 0.0001');
});

test('rows that are left out are named, and a long list of them is counted', () => {
  const spans = Array.from({ length: 10 }, (_, i) => [10 * i + 1, 10 * i + 2]);
  expect(wordNote({ code: 'leftOut', why: 'stray', spans, count: 20 }, 'entry')).toMatch(
    /entries 1 to 2, .* 71 to 72 and 4 more/,
  );
});

test('a drop brings mgh to the floor, and the heat of its impacts and flights accounts for it', () => {
  const [first] = energiesOf(measure(csv(drop({ noise: 0, height: 2, e: 0.6 }))), 0.5).energies;
  expect(first.arriving).toBeCloseTo(0.5 * 9.81 * 2, 3);
  expect(first.heat).toBeCloseTo(0.64 * 0.5 * 9.81 * 2, 3);
  const { energies } = energiesOf(measure(csv(dropThroughAir({}).rows)), 0.0027);
  expect(energies[1].airHeat).toBeGreaterThan(0);
  for (const { start, leaving, heatSoFar } of energies)
    expect((leaving + heatSoFar) / start).toBeCloseTo(1, 9);
});

test('a typed rebound above its drop is refused, with its row', () => {
  const rows = [
    { drop: '100', rebound: '64', surface: '' },
    { drop: '32', rebound: '50', surface: '' },
  ];
  expect(() => measureTyped({ unit: 'cm', rows })).toThrow(
    expect.objectContaining({ problem: { code: 'aboveOne', place: 2 } }),
  );
});

test('a tap that was only worked out is no measurement, and a video without a scale has no speeds', () => {
  const times = [0, 1, 1.83, 2.44, 2.952, 3.3616];
  expect(
    measureCaptured({ kind: 'impacts', times, inferred: [2] }).result.restitution.value,
  ).toBeCloseTo(0.8, 6);
  const points = drop().map(([x, y]) => ({ x: 8 * x, y: 500 * y }));
  const { result, fit } = measureCaptured({
    kind: 'track',
    points,
    frames: points.map((_, k) => 41 + k),
  });
  expect(result).toMatchObject({
    hasSpeeds: false,
    dropHeight: undefined,
    gravity: { unknown: 'noScale' },
  });
  expect(fit.curve[0].x / 8).toBeCloseTo(0.3, 2);
  expect(result.notes.find(({ why }) => why === 'beforeRelease').spans[0][0]).toBe(41);
});

test('a report of every kind of run comes back whole from a file and from a link', () => {
  const texts = [
    ...samples.map(({ text }) => text),
    csv(dropThroughAir({}).rows),
    csv(drop({ seconds: 0.75 })),
    '100 64',
    'v in,v out\n5,4\n4,3',
  ];
  const report = JSON.parse(JSON.stringify(reportOf(texts.map((text) => runOf(text, '“球” <b>')))));
  expect(reportFromText(reportToText(report))).toEqual({ report });
  expect(reportsLinkedIn(`see https://example.org/${fragmentOf(report)}, thanks`)).toEqual([
    { report },
  ]);
});

test('a link that a mail program has wrapped in another still opens', () => {
  const report = reportOf([]);
  const wrapped = `https://example.org/?url=${encodeURIComponent(fragmentOf(report))}&data=1`;
  expect(reportsLinkedIn(wrapped)).toEqual([{ report }]);
});

test('a file and a link of version 1 still open', () => {
  const read = (name) => readFileSync(new URL(`tables/${name}`, import.meta.url), 'utf8');
  const { report } = reportFromText(read('report-1.json'));
  expect(reportsLinkedIn(read('report-1-link.txt'))).toEqual([{ report }]);
  expect(report).toMatchObject({
    student: 'Student 1',
    conclusion: 'Wood wins.',
    answers: [{ answer: 'Both' }],
  });
  expect(headlinesOf(report.runs[0].findings)[0].value).toMatch(/^0\.80\d* ± /);
});

test('what is not a whole report of a known version says which it is', () => {
  const text = reportToText(reportOf([runOf('100 64')]));
  const problems = [
    text.slice(0, -9),
    text.replace('"version":1', '"version":2'),
    text.replace('"peaks"', '"<b>"'),
    '{}',
    'x'.repeat(4_000_001),
  ];
  expect(problems.map((each) => reportFromText(each).problem)).toEqual([
    'damaged',
    'later',
    'damaged',
    'notReport',
    'tooLarge',
  ]);
  expect(reportsLinkedIn(fragmentOf(reportOf([runOf('100 64')])).slice(0, -20))).toEqual([
    { problem: 'damaged' },
  ]);
});

test('a zip of a class gives each report, and names what is not one', async () => {
  const files = {
    'a/report.json': strToU8(reportToText(reportOf([]))),
    'b/essay.txt': strToU8('words'),
  };
  const found = await reportsInFile(new File([zipSync(files)], 'class.zip'));
  expect(found.map(({ opened }) => opened.problem)).toEqual([undefined, 'notReport']);
});

test('handing in again replaces a report, but another student at the same browser does not', () => {
  const later = { date: '2027-01-04T10:00:00.000Z' };
  const reports = [
    reportOf([]),
    reportOf([], later),
    reportOf([]),
    reportOf([], { student: 'Student 2' }),
  ];
  expect(addToClass(reports).map(({ outcome }) => outcome)).toEqual([
    'added',
    'replaced',
    'known',
    'added',
  ]);
  expect(classShelf.all()).toHaveLength(2);
});

test('ticked runs and shelved answers reach the teacher’s table', () => {
  runShelf.save('a', { ...runOf('100 64', 'In'), isReported: true });
  runShelf.save('b', { ...runOf('100 25', 'Out'), isReported: false });
  answerShelf.save('q', { activity: 'Falling', question: 'Which lands first?', answer: 'Both' });
  const { headers, rows } = classTable([
    ownReport({ id: 'a', student: 'Student 1', title: '', conclusion: '' }),
  ]);
  expect(
    rows.map((row) => Object.fromEntries(headers.map((header, i) => [header, row[i]]))),
  ).toMatchObject([{ run: 'In', e: 0.8, 'Falling: Which lands first?': 'Both' }]);
});

test('the teacher’s page words e as the student’s report does', () => {
  const run = runOf('100 57 31 18 10', 'Wood');
  const { headers, rows } = classTable([reportOf([run])], 'page');
  expect(rows[0][headers.indexOf('e')]).toBe(wordRestitution(run.findings));
  expect(headers).not.toContain('margin on e');
});

test('the next student on a device inherits nothing, and no run is deleted', () => {
  const first = { id: 'first', student: 'Student 1', title: 'Mine', conclusion: 'It fell.' };
  coverRecord.save(first);
  runShelf.save('shared', { ...runOf('100 64', 'Wood'), isReported: true });
  answerShelf.save('class/energy/a', { activity: 'Energy', question: 'Why?', answer: 'Heat' });
  startNewReport();
  const next = ownReport(loadCover());
  expect(next).toMatchObject({ student: '', title: '', conclusion: '', runs: [], answers: [] });
  expect(next.id).not.toBe(first.id);
  expect(runShelf.load('shared').name).toBe('Wood');
});

test('a name retyped in another case is one student, whose conclusion is kept', () => {
  const id = 'retyped';
  addToClass([
    reportOf([], { id, date: '2026-01-01', student: 'student 1 ', conclusion: 'It fell.' }),
    reportOf([], { id, date: '2026-01-02', student: 'Student 1', conclusion: '' }),
  ]);
  expect(classShelf.all().filter(({ value }) => value.id === id)).toMatchObject([
    { value: { student: 'Student 1', conclusion: 'It fell.' } },
  ]);
});

test.each([
  [0, 1],
  [1, 0],
])('a second activity handed in does not lose the first, or its runs (%d, %d)', (...order) => {
  const answerIn = (activity, answer) => ({ activity, question: 'Why?', answer });
  const id = order.join();
  const reports = [
    reportOf([runOf('100 64', 'Wood')], {
      id,
      date: '2026-01-01',
      answers: [answerIn('A', 'kept'), answerIn('B', 'old')],
    }),
    reportOf([], { id, date: '2026-01-02', answers: [answerIn('B', 'new')] }),
  ];
  addToClass(order.map((i) => reports[i]));
  expect(classShelf.all().filter(({ value }) => value.id === id)).toMatchObject([
    { value: { runs: [{ name: 'Wood' }], answers: [{ answer: 'kept' }, { answer: 'new' }] } },
  ]);
});

import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { describe, expect, test } from 'vitest';
import { exercises } from '../../../src/coding/exercises/catalogue.ts';
import { judgeMending } from '../../../src/coding/exercises/judge.ts';
import { judgeQuestion, numbersOf, rightGuess } from '../../../src/coding/exercises/questions.ts';
import { picturesOf, posterRun } from '../../../src/notebook/page/poster.ts';
import { replayDemo } from '../../../src/coding/probes/replay.ts';
import { toSvg } from '../../../src/draw/svg.ts';
import { runnerOf } from '../../support/in-process.ts';

const drawn = (demo, values) =>
  picturesOf(posterRun(demo, values))
    .map((picture) => toSvg(picture))
    .join('');

const ordersOf = (names) =>
  names.length
    ? names.flatMap((name) =>
        ordersOf(names.filter((other) => other !== name)).map((rest) => [name, ...rest]),
      )
    : [[]];

for (const [id, load] of Object.entries(exercises)) {
  const exercise = await load();

  describe(id, () => {
    test('is on its page, with hints unless it is a round', () => {
      const page = readFileSync(`content/${posix.dirname(id)}/index.mdx`, 'utf8');
      const tag = exercise.round ? 'Round' : 'Exercise';
      expect(page).toContain(`<${tag} name="${posix.basename(id)}"`);
      if (!exercise.round) expect(exercise.hints?.length ?? 0).toBeGreaterThan(0);
    });

    if (exercise.kind === 'mend') {
      const failures = async (code) =>
        (await judgeMending(exercise, runnerOf(code, exercise.solutions[0]))).flatMap(
          ({ title, finding }) => (finding ? { title, ...finding } : []),
        );

      test('the starter fails, and its replays can be drawn', async () => {
        const found = await failures(exercise.starter);
        expect(found).not.toEqual([]);
        for (const { replay } of found)
          if (replay)
            expect(
              drawn(
                replayDemo(() => replay),
                {},
              ),
            ).not.toContain('NaN');
      });

      for (const { flaw, code, fails } of exercise.mistakes ?? [])
        test(`refuses an answer that ${flaw}`, async () => {
          const found = await failures(code);
          expect(found.map(({ title }) => title)).toContain(fails);
          const { evidence, replay } = found.find(({ title }) => title === fails);
          expect(evidence).toMatch(/\d/);
          expect(evidence).not.toContain('undefined');
          if (replay)
            expect(
              drawn(
                replayDemo(() => replay),
                {},
              ),
            ).not.toContain('NaN');
        });

      test('a function that does nothing fails', async () => {
        await expect(
          failures('function nothing() {}').then((found) => found.length > 0),
        ).resolves.toBe(true);
      });

      test('two different solutions pass', async () => {
        expect(
          new Set(exercise.solutions.map((code) => code.replace(/\s/g, ''))).size,
        ).toBeGreaterThan(1);
        for (const code of exercise.solutions)
          expect((await failures(code)).map(({ evidence }) => evidence)).toEqual([]);
      });
    } else {
      const values = numbersOf(exercise);
      const verdictOn = (guess) => judgeQuestion(exercise, values, guess);
      const refusal = (say) => ({ right: false, words: expect.stringContaining(say) });

      test('the answer passes as it is shown, and each wrong one gets its reply', () => {
        const right = rightGuess(exercise, values);
        expect(verdictOn(right).right).toBe(true);
        if (exercise.kind === 'choose') {
          for (const [name, { say }] of Object.entries(exercise.choices))
            if (name !== right) expect(verdictOn(name)).toEqual(refusal(say));
        } else if (exercise.kind === 'rank') {
          const wrong = ordersOf(Object.keys(exercise.items)).map((order) =>
            verdictOn(order.join(' ')),
          );
          for (const { say } of exercise.mistakes ?? []) expect(wrong).toContainEqual(refusal(say));
          expect(verdictOn(right.split(' ').reverse().join(' ')).right).toBe(false);
        } else {
          expect(verdictOn((2 * Math.abs(exercise.answer(values)) + 1).toFixed(4)).right).toBe(
            false,
          );
          for (const { answer, say } of exercise.mistakes ?? [])
            expect(verdictOn(answer(values).toFixed(6))).toEqual(refusal(say));
        }
      });

      test('its run can be drawn', () => {
        expect(drawn(exercise.watch, values)).not.toContain('NaN');
      });
    }
  });
}

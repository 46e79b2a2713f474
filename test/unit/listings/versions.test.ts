/** `src/tooling/languages/check.ts` runs the translations. These tests need none of their languages. */
import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { transformSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { moduleVersions, stepVersions } from '../../../src/coding/translate/versions.ts';

const read = (file) => readFileSync(file, 'utf8');
const shared = read('src/steps/types.ts');
const versionsOf = async (code) =>
  Object.fromEntries((await stepVersions(code, shared)).map((each) => [each.language, each]));

/** The statements of a module without its types, imports, comments or layout. */
const essence = (code, loader = 'js') =>
  transformSync(code.replace(/^export (?!default)/gm, ''), { loader, minifyWhitespace: true })
    .code.replace(/import(?![.(]).*?".*?";/g, '')
    .trim();

const fixes = [...read('content/clinic/index.mdx').matchAll(/fix="(.*?)"/g)].map(
  ([, name]) => name,
);

test.each(globSync('src/steps/*.ts').filter((file) => !file.endsWith('types.ts')))(
  '%s is listed as the code that runs, with its comments',
  async (file) => {
    const code = read(file);
    const { javascript, typescript, ...translations } = await versionsOf(code);
    expect(essence(javascript.code)).toBe(essence(code, 'ts'));
    expect(essence(typescript.code, 'ts')).toBe(essence(code, 'ts'));
    expect(javascript.code + typescript.code).not.toMatch(/^(import|export) /m);
    if (fixes.includes(basename(file, '.ts'))) expect(translations.python.missing).toBeUndefined();
    const comments = [...code.matchAll(/\/\/ ([^`\n]+)$/gm)].map(([, words]) => words);
    for (const version of [javascript, typescript, ...Object.values(translations)])
      for (const words of version.missing ? [] : comments) expect(version.code).toContain(words);
  },
);

test('a class is the same in every step, so that several can be pasted together', async () => {
  const classes = {};
  for (const file of globSync('src/steps/*.ts')) {
    const { code = '' } = (await versionsOf(read(file))).csharp;
    for (const [text, name] of code.matchAll(/^public class (\w+)\n[^]*?^}/gm))
      expect(text, file).toBe((classes[name] ??= text));
  }
  expect(classes).toHaveProperty('Ball');
});

test('every demo is listed as the code that runs, with its imports last', async () => {
  for (const file of globSync('content/**/*.demo.ts')) {
    const [javascript] = await moduleVersions(read(file));
    expect(javascript.code, file).not.toMatch(/^(import|type|interface) /);
    expect(javascript.code, file).toMatch(/\nimport [^;]*;$/);
    expect(essence(javascript.code), file).toBe(essence(read(file), 'ts'));
  }
});

describe('a translation', () => {
  test('has the names, maths and types of its language', async () => {
    const { typescript, csharp, python, gdscript } = await versionsOf(`
      import type { Ball } from './types.ts';
      export function slowDown(ball: Ball, { topSpeed }: { topSpeed: number }) {
        // Keep under \`topSpeed\`.
        ball.vx = Math.min(topSpeed, Math.sqrt(ball.vx ** 2) / 2);
      }`);
    expect(typescript.code).toMatch(/^function slowDown.*interface Ball.*interface Point/s);
    expect(csharp.code).toContain(
      'ball.Vx = MathF.Min(topSpeed, MathF.Sqrt(ball.Vx * ball.Vx) / 2f);',
    );
    expect(python.code).toContain(
      '# Keep under `top_speed`.\n    ball.vx = min(top_speed, math.sqrt(ball.vx ** 2) / 2)',
    );
    expect(gdscript.code).toContain('\tball.vx = min(top_speed, sqrt(ball.vx * ball.vx) / 2.0)');
  });

  test.each([
    'if (ball.vx) ball.x = 0;',
    'ball.x = ball.vx || 1;',
    'ball.x = Math.random();',
    'ball.x = ball.y | 0;',
    'ball.x = ball.y = 0;',
    'ball.x = ball.y++;',
    'ball.mass = 1;',
    'const move = () => ball.x++;',
    'const [a, b] = [1];',
    'const name = "ball";',
    'if (ball.x > 0) { const dt = 1; }',
    'if (ball === ball) return;',
    'for (let i = 0; i < 3; i++) continue;',
    'switch (dt) {}',
    'step(ball, dt);',
    'var x = 1;',
  ])('is refused for %s, with the line', async (line) => {
    const { javascript, csharp, python, gdscript } = await versionsOf(
      `import type { Ball } from './types.ts';\nexport function step(ball: Ball, dt: number) { ${line} }`,
    );
    expect(javascript.code).toMatch(/^function step\(ball, dt\)/);
    for (const version of [csharp, python, gdscript])
      expect(version.missing).toContain('On line 2, “');
  });

  test.each([
    'let count = 0; export function step(a: number) { count += a; }',
    'export function step(a: number) { if (a > 0) return a; }',
    'export function step(a: { name: string }) { return 1; }',
    'export function step(a: { drag?: number }) { return a.drag; }',
    'export function step(a: { k?: number }) { const { k = 0 } = a, { k: j = 1 } = a; }',
    'export const step = (a: number) => a;',
    'type Link = { next: Link }; export function step(a: Link) { return 1; }',
  ])('is refused for %s', async (code) => {
    expect((await versionsOf(code)).python.missing).toContain('On line 1');
  });
});

/** Diagnoses in the real sandbox, with no editor to fill and no picture to play. */
import { buildSync } from 'esbuild';
import { cures, programs, remedies, styles } from '../support/clinic-programs.ts';
import { expect, test } from './fixtures.ts';

const CLINIC = `
import { diagnose } from './diagnose.ts';
import { record } from './sandbox/sandbox.ts';

window.diagnose = async (code) => {
  const { verdict, findings } = await diagnose(code, record);
  const graded = (wanted) => findings.filter(({ grade }) => grade === wanted).map(({ check }) => check);
  return { outcome: graded('fault').join() || verdict, cautions: graded('caution') };
};`;

test.beforeEach(async ({ page, baseURL }) => {
  test.slow();
  const { outputFiles } = buildSync({
    stdin: { contents: CLINIC, resolveDir: 'src/apps/clinic' },
    define: { 'import.meta.env.BASE_URL': JSON.stringify(new URL(baseURL).pathname) },
    bundle: true,
    write: false,
  });
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<!doctype html><body>' }),
  );
  await page.goto('blank');
  await page.addScriptTag({ content: outputFiles[0].text });
});

/** Several faults have one cure, which need be judged only once. */
const judged = new Map();
async function diagnose(page, code) {
  if (!judged.has(code))
    judged.set(code, await page.evaluate((code) => window.diagnose(code), code));
  return judged.get(code);
}

async function expectCure(page, check, broken, cured, grade = 'fault') {
  const before = await diagnose(page, broken);
  if (grade === 'caution') expect.soft(before.cautions).toContain(check);
  else expect.soft(before.outcome).toBe(check);
  const after = await diagnose(page, cured);
  expect.soft(after.outcome, check).toBe('clean');
  expect.soft(after.cautions, check).not.toContain(check);
}

for (const [style, write] of Object.entries(styles))
  test(`following the advice cures each fault in a ${style}`, async ({ page }) => {
    for (const cure of cures)
      await expectCure(page, cure.fault, write(cure, cure.broken), write(cure, cure.cured));
  });

test('following the advice cures the faults of some styles', async ({ page }) => {
  for (const remedy of remedies) await expectCure(page, ...remedy);
});

// In parts, so that the workers finish together.
const PARTS = 3;
for (let part = 0; part < PARTS; part++)
  test(`judges programs of other kinds, part ${part + 1}`, async ({ page }) => {
    const some = Object.entries(programs).filter((_, i) => i % PARTS === part);
    for (const [name, [outcome, code]] of some)
      expect.soft((await diagnose(page, code)).outcome, name).toBe(outcome);
  });

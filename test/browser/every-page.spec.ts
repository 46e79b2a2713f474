/** What must hold on every page, whoever wrote it. */
import { lessons, pages } from '../support/content.ts';
import { readPage } from '../support/reading.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const SCRIPT_BUDGET = 45_000;

test.use({ viewport: { width: 360, height: 740 }, reducedMotion: 'reduce' });

/** Most of a lesson's elements are the colouring of code that is put away, and posters under live demos. Axe judges none of them, but is slow to find that out. */
function dropUnseenMarks() {
  const putAway = [...document.querySelectorAll('details:not([open]), [data-version]')].filter(
    (holder) => holder.matches('details') || getComputedStyle(holder).display === 'none',
  );
  for (const holder of putAway)
    for (const code of holder.querySelectorAll('pre')) code.replaceChildren(code.textContent);
  for (const poster of document.querySelectorAll('.poster'))
    if (getComputedStyle(poster).visibility === 'hidden') poster.replaceChildren();
}

for (const entry of pages) {
  test(`${entry.id} fits a phone, holds still and passes axe in both themes`, async ({ page }) => {
    const { scripts, scriptBytes, shifts } = await readPage(page, entry.path);
    if (lessons.includes(entry))
      expect.soft(scriptBytes, JSON.stringify(scripts)).toBeLessThanOrEqual(SCRIPT_BUDGET);
    expect.soft(shifts, 'layout shifts').toEqual([]);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect.soft(await page.getByRole('alert').allTextContents()).toEqual([]);
    await page.evaluate(dropUnseenMarks);
    await expectAccessible(page);

    await page.setViewportSize({ width: 1280, height: 900 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await expectAccessible(page);
  });
}

test('an unknown address gets the 404 page', async ({ page, expectedErrors }) => {
  expectedErrors.push(/404.*no\/such\/page/);
  expect((await page.goto('no/such/page/')).status()).toBe(404);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'home page' }).click();
  await expect(page).toHaveURL('/');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('every demo is on its page as a drawn poster', async ({ page }) => {
    for (const { path, demos } of pages.filter(({ demos }) => demos.length)) {
      await page.goto(path);
      for (const name of demos) {
        const poster = page.locator(`[data-demo="${name}"] .stage-picture .poster svg`).first();
        await expect.soft(poster).toBeVisible();
        const drawing = await poster.innerHTML();
        expect.soft(drawing, `${path} ${name}`).toMatch(/<(circle|poly|path)/);
        expect.soft(drawing, `${path} ${name}`).not.toMatch(/NaN|Infinity|(?<!clip-)undefined/);
      }
    }
  });
});

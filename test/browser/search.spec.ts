import { expect, expectAccessible, test } from './fixtures.ts';

test('search loads on opening, and leads to the section that matches', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto('/manual/tags/');
  expect(requests.filter((url) => url.includes('pagefind'))).toEqual([]);

  await page.getByRole('button', { name: 'Search' }).click();
  await page.keyboard.type('semi-implicit Euler');
  const hit = page.getByRole('dialog').locator('a[href^="/lessons/falling/#"]').first();
  await expect(hit.locator('mark').first()).toBeVisible();
  await expectAccessible(page, 'dialog.search');
  await hit.click();
  await expect(page.locator('h2:target')).toBeInViewport();
});

test('search says when it finds nothing, and markup in a query stays text', async ({ page }) => {
  await page.goto('/manual/tags/');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill('"<img src=zzyzx>"');
  await expect(page.getByRole('dialog')).toContainText('No pages found.');
  await expect(page.getByRole('dialog').locator('img')).toHaveCount(0);
});

async function search(page, words) {
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill(words);
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('status')).toContainText('found');
  return dialog;
}

test('search finds what the page shows, and knows game programmers’ words', async ({ page }) => {
  await page.goto('/lessons/falling/');
  const button = await page.locator('[data-preset]').first().textContent();
  const gravity = await page.locator('[data-param=gravity]').first().inputValue();
  for (const [words, path, shown] of [
    [`"${button}"`, '/lessons/falling/', button],
    [gravity, '/lessons/falling/', gravity],
    ['enemy jitters', '/lessons/jitter/'],
    ['Why does my bullet go through the wall?', '/lessons/overrun/'],
    ['Unity', '/clinic/'],
  ]) {
    await page.goto('/manual/tags/');
    const hits = (await search(page, words)).locator(`a[href^="${path}"]`);
    await expect(hits.filter({ hasText: shown }).first(), words).toBeAttached();
  }
});

test('search puts lessons first, mends spelling, and says what it left out', async ({ page }) => {
  for (const [words, said, first] of [
    ['colision', '“colision” was read as “collision”', /^Collisions/],
    ['kinetic energy formula', /found\.$/, /^Energy/],
    ['game runs faster on 144hz monitor', /found\.$/, /144 Hz|^The timestep/],
    ['bullet goes through wall', /found\.$/, /passes through a wall/],
    ['inclined plane', /found\.$/, /^Slopes/],
    ['jellyfish zeppelin', 'No page has “zeppelin”', /^Jitter/],
    ['jellyfish restitution nginx', 'only part of your search', /^Jitter/],
  ]) {
    await page.goto('/manual/tags/');
    const dialog = await search(page, words);
    await expect(dialog.getByRole('status')).toContainText(said);
    await expect(dialog.locator('a b').first(), words).toHaveText(first);
  }
  await page.getByRole('searchbox').fill('zeppelin');
  await expect(page.getByRole('dialog')).toContainText('No pages found.');
});

test('search lists all that it counts, and works by keyboard', async ({ page }) => {
  await page.goto('/manual/tags/');
  const dialog = await search(page, 'ball');
  const count = parseInt(await dialog.getByRole('status').textContent());
  expect(count).toBeGreaterThan(12);
  await expect(dialog.getByRole('listitem')).toHaveCount(count);
  const links = dialog.getByRole('link');
  for (const [key, focused] of [
    ['ArrowDown', links.nth(0)],
    ['ArrowDown', links.nth(1)],
    ['ArrowUp', links.nth(0)],
    ['ArrowUp', page.getByRole('searchbox')],
  ]) {
    await page.keyboard.press(key);
    await expect(focused).toBeFocused();
  }
  await page.getByRole('searchbox').fill('jellyfish');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/lessons\/jitter\//);
});

test('a result in the open lesson is a jump that keeps the reader’s numbers', async ({ page }) => {
  await page.goto('/lessons/falling/?height=3');
  const dialog = await search(page, 'semi-implicit Euler');
  await dialog
    .getByRole('link', { name: /^Falling: / })
    .first()
    .click();
  await expect(page.locator(':target')).toBeInViewport();
  await expect(page).toHaveURL(/\?height=3#/);
  await expect(page.locator('[data-param=height]').first()).toHaveValue('3.0');
});

import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, expectAccessible, liveDemo, seek, test } from './fixtures.ts';

const HEAVY =
  'function step(ball, dt) { ball.x += ball.vx * dt; ball.y += ball.vy * dt; ball.vy -= 14 * dt; }';
const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
const codeIn = (within) => within.getByRole('textbox', { name: /^Code of/ });

async function edit(page, selector = '[data-step=explicit-euler]') {
  await page.goto('lessons/falling/');
  const cell = page.locator(selector);
  await press(cell, 'Edit');
  await expect(codeIn(cell)).toBeFocused();
  return cell;
}

async function run(cell, code) {
  await codeIn(cell).fill(code);
  await codeIn(cell).press('Control+Enter');
}

test('a demo follows an edit, which survives a reload unrun and a reset', async ({ page }) => {
  const cell = await edit(page);
  const picture = async () => {
    const demo = await liveDemo(page, 'three-steps');
    await seek(demo, 1.5);
    await expect(demo.locator('.clock')).toHaveText('1.50 s');
    return demo.locator('canvas.stage').evaluate((canvas) => canvas.toDataURL());
  };
  const original = await picture();
  await run(cell, HEAVY);
  await expect(cell.getByRole('status')).toContainText('Your code now runs in');
  expect(await picture()).not.toBe(original);
  await expectAccessible(page, '[data-step=explicit-euler]');
  await codeIn(cell).press('Tab');
  await expect(cell.getByRole('button', { name: 'Run', exact: true })).toBeFocused();

  await page.reload();
  await expect(codeIn(cell)).toHaveText(HEAVY);
  const demo = await liveDemo(page, 'three-steps');
  await expect(demo).not.toHaveAttribute('data-edited');
  await press(cell, 'Run');
  await expect(demo).toHaveAttribute('data-edited');
  await press(cell, 'Reset');
  await expect(codeIn(cell)).toContainText('explicitEuler');
  await expect(demo).not.toHaveAttribute('data-edited');
  await press(cell, 'Undo reset');
  await expect(codeIn(cell)).toHaveText(HEAVY);
});

test('a step opens on JavaScript, and the chosen language is copied, edited and remembered', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('lessons/falling/');
  const cell = page.locator('[data-step=explicit-euler]');
  const shown = cell.locator('[data-version] pre:visible');
  const copied = async () => {
    await press(cell, 'Copy');
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await expect(shown).toHaveText(/^function explicitEuler\(ball, dt/);
  await press(cell, 'GDScript');
  expect(await copied()).toMatch(/^func explicit_euler.*\n\tvar gravity/);

  await page.goto('lessons/jitter/');
  await expect(page.locator('[data-step=clamp-stride] pre:visible')).toHaveText(
    /^func clamp_stride/,
  );
  await page.goto('lessons/falling/');
  await expect(cell.getByRole('button', { name: 'GDScript' })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await press(cell, 'Edit as JavaScript');
  await expect(codeIn(cell)).toContainText('explicitEuler(ball, dt');
  await expect(shown).toHaveText(/^func /);

  await press(cell, 'TypeScript');
  await expect(codeIn(cell)).toContainText('ball: Ball');
  await expect(shown).toHaveCount(0);
  await press(cell, 'Run');
  await expect(cell.getByRole('status')).toContainText('Your code now runs in');
  await codeIn(cell).fill(HEAVY);
  await press(cell, 'Python');
  await press(cell, 'TypeScript');
  expect(await copied()).toBe(HEAVY);
});

test('errors point at their line, and an endless loop is stopped with the edit kept', async ({
  page,
}) => {
  const cell = await edit(page);
  await run(cell, 'function step(ball) {\nball.y += nothing;\n}');
  await expect(cell.getByRole('alert')).toHaveText('Line 2: nothing is not defined');
  await expect(cell.locator('.cm-lintRange-error')).toContainText(['ball.y']);

  await run(cell, 'function step(ball) {\nif (ball.y < ball.raduis) ball.y = 0;\n}');
  await expect(cell.getByRole('alert')).toHaveText(
    'Line 2: ball has no raduis. Did you mean radius?',
  );
  await run(cell, 'let frames = 0;\nfunction step(ball) { ball.x = ++frames; }');
  await expect(cell.getByRole('alert')).toContainText('frames is kept between calls');

  const endless = 'function step() { while (true) {} }';
  await run(cell, endless);
  await expect(cell.getByRole('alert')).toContainText('Stopped after 1.5 seconds');
  await expect(codeIn(cell)).toHaveText(endless);
  await run(cell, HEAVY);
  await expect(cell.getByRole('status')).toContainText('Your code now runs in');
});

test('code cannot reach the page, its storage or a server', async ({ page, expectedErrors }) => {
  expectedErrors.push(/Content Security Policy/);
  const heard = [];
  const server = createServer((request, response) => {
    heard.push(request.url);
    response
      .writeHead(200, { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' })
      .end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  try {
    const cell = await edit(page);
    await run(
      cell,
      `const tries = {
        page: () => document.title, parent: () => parent.location,
        storage: () => localStorage.length, database: () => indexedDB.open('test'),
        request() { const request = new XMLHttpRequest(); request.open('GET', '${url}/request', false); request.send(); },
        script: () => importScripts('${url}/script'),
      };
      function step() {
        fetch('${url}/fetch').catch(() => {});
        const reached = Object.keys(tries).filter((name) => { try { tries[name](); return true; } catch { return false; } });
        throw new Error('origin ' + origin + ', reached [' + reached + ']');
      }`,
    );
    await expect(cell.getByRole('alert')).toContainText('origin null, reached []');
    await page.evaluate((url) => fetch(`${url}/from-the-page`).then(() => {}), url);
    expect(heard).toEqual(['/from-the-page']);
  } finally {
    server.close();
    server.closeAllConnections();
  }
});

test('with storage full, a phone can still edit and run', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  const cell = await edit(page);
  await codeIn(cell).fill(HEAVY);
  await expect(cell.getByRole('status')).toContainText('will not store');
  await press(cell, 'Run');
  await expect(cell.getByRole('status')).toContainText('Your code now runs in');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('exercises are judged, hinted, counted and printed without answers', async ({ page }) => {
  const mend = await edit(page, '[data-exercise$=same-jump]');
  const tally = page.locator('[data-page="lessons/falling"] .progress');
  await press(mend, 'Run');
  await expect(mend.locator('.verdict')).toContainText('The true arc gives 1.75 m');
  await expect(mend.locator('.watch')).toHaveAttribute('data-state');
  for (const name of ['Hint', 'Another hint', 'Another hint', 'Show the solution'])
    await press(mend, name);
  await expectAccessible(page, '.exercise');
  await run(mend, await mend.locator('.help pre').textContent());
  await expect(mend).toHaveAttribute('data-solved');
  await expect(tally).toHaveText('1/2');

  const predict = page.locator('[data-exercise$=four-times]');
  for (const [guess, words] of [
    ['soon', 'not a number'],
    ['2.55', 'too high'],
    ['1,28 s', 'Right'],
  ]) {
    await predict.getByLabel('Your prediction').fill(guess);
    await page.keyboard.press('Enter');
    await expect(predict).toContainText(words);
  }
  await expect(predict).not.toContainText('not a number');
  await expect(predict.locator('.watch')).toHaveAttribute('data-state');
  await page.emulateMedia({ media: 'print' });
  for (const part of await page
    .locator('.exercise :is(.help, .verdict, .watch, .cell, .guess)')
    .all())
    await expect(part).toBeHidden();
  await expect(mend.locator('[data-version] pre')).toContainText('gravity / 60');
  await expect(mend.locator('[data-version] pre')).toBeVisible();
  await page.emulateMedia({ media: 'screen' });
  await page.locator('[data-param=height]').first().press('ArrowUp');
  await expect(predict.locator('.verdict')).toBeEmpty();

  await page.goto('./');
  await expect(tally).toHaveText('✓');
});

test('an exercise whose own file does not arrive says so', async ({ page, expectedErrors }) => {
  expectedErrors.push(/Failed to load/);
  await page.route('**/four-times.exercise*', (route) => route.abort());
  await page.goto('lessons/falling/');
  const exercise = page.locator('[data-exercise$=four-times]');
  await press(exercise, 'Hint');
  await expect(exercise.getByRole('alert')).toContainText('could not be loaded');
});

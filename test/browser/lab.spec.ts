import { readFile } from 'node:fs/promises';
import { strToU8, zipSync } from 'fflate';
import { writeXlsx } from 'hucre';
import { mysteryOf } from '../../src/apps/lab/mystery.ts';
import { csv, drop } from '../support/lab.ts';
import { expect, expectAccessible, liveDemo, test } from './fixtures.ts';
import { chooseLarge, openLab } from './recording.ts';

const result = (page, name) => page.locator(`[data-result=${name}]`);
const expectResult = (page, name, value, digits = 2) =>
  expect
    .poll(async () => parseFloat(await result(page, name).textContent()))
    .toBeCloseTo(value, digits);
const press = (within, name) => within.getByRole('button', { name }).click();

const choose = (page, content, name = 'drop.csv') =>
  page
    .getByLabel('Choose a file')
    .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });

async function saved(page, within, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(within, name)]);
  return readFile(await download.path());
}

test('a sample gives answers, plots, a table and a ball for the playground', async ({ page }) => {
  await openLab(page);
  await press(page, /^Tennis ball/);
  await expectResult(page, 'restitution', 0.75);
  await expectResult(page, 'gravity', 9.81, 1);
  await expect(result(page, 'ball')).toHaveText('tennis ball');
  await expect(page.locator('.lab-picture svg')).toHaveCount(4);
  await page.getByLabel('Mass of the ball').fill('0.1 kg');
  // mgh is 1.18 J, and a bounce of 0.75 turns 7/16 of it to heat.
  await expect(page.getByRole('table', { name: 'Each bounce' })).toContainText(
    /heat \(J\).*1\.17\d0\.51/,
  );
  await expect(page.locator('.energy-bar')).toContainText(/heat 0\.51\d* J/);
  await expectAccessible(page, '[data-lab]');

  await page.goto(
    await page.getByRole('link', { name: 'Open this ball' }).evaluate(({ href }) => href),
  );
  const demo = await liveDemo(page, 'playground');
  await expect
    .poll(() =>
      demo.evaluate(
        ({ live }) =>
          Object.values(live.player.run.timeline.recording.impacts)[0]?.map(
            ({ rebound, speed }) => rebound / speed,
          )[0],
      ),
    )
    .toBeCloseTo(0.75, 2);
});

test('pixels give no g until the reader gives a frame rate and a scale', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openLab(page);
  await press(page, /^Marble/);
  await expectResult(page, 'restitution', 0.62);
  await expect(result(page, 'gravity')).toHaveText('Not known');
  await expect(result(page, 'restitution')).toBeInViewport();
  const enter = async (label, text) => {
    await page.getByLabel(label).fill(text);
    await page.keyboard.press('Enter');
  };
  await enter('Frames a second', 'fast');
  await expect(page.getByRole('alert')).toContainText('“fast” is not a number');
  // The first field's result arrives while the second is being typed.
  await page.getByLabel('Frames a second').fill('240,0');
  await page.getByLabel('Pixels in a metre').fill('12');
  await expect(page.getByLabel('Frames a second')).toHaveValue('240');
  await page.keyboard.type('00\n');
  await expectResult(page, 'gravity', 9.81, 1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await choose(
    page,
    csv(
      drop().map(([, y], i) => [i, Math.round(500 * y)]),
      'Frame,Y',
    ),
  );
  await expectResult(page, 'restitution', 0.75);
  await enter('Frames a second', '60');
  await expect(result(page, 'gravity')).toHaveText('Not known');
  await expect(page.locator('[data-lab]')).toHaveAttribute('data-state', 'ready');
  await enter('Pixels in a metre', '500');
  await expectResult(page, 'gravity', 9.81, 1);
});

test('takes typing, a long paste, a dropped file and UTF-16', async ({ page }) => {
  await openLab(page);
  const box = page.getByLabel('Paste or type');
  await box.fill('100, 64, 41');
  await expectResult(page, 'restitution', 0.8);

  const send = (type, text) =>
    box.evaluate(
      (target, [type, text]) => {
        const data = new DataTransfer();
        if (type === 'paste') data.setData('text', text);
        else data.items.add(new File([text], 'dropped.csv'));
        const options = { clipboardData: data, dataTransfer: data, bubbles: true };
        target.dispatchEvent(new (type === 'paste' ? ClipboardEvent : DragEvent)(type, options));
      },
      [type, text],
    );
  await send('paste', csv(drop({ e: 0.6, rate: 25_000, seconds: 4 })));
  await expectResult(page, 'restitution', 0.6);
  await expect(page.getByText('will not outlast a reload')).toBeVisible();
  await send('drop', csv(drop({ e: 0.7 })));
  await expectResult(page, 'restitution', 0.7);
  await choose(page, Buffer.from(`\ufeff${csv(drop({ e: 0.85 }), 't\ty', '\t')}`, 'utf16le'));
  await expectResult(page, 'restitution', 0.85);
  await expect(box).toHaveValue('100, 64, 41');
});

test('bad files are named, lose nothing, and their text stays text', async ({ page }) => {
  await openLab(page);
  await choose(page, csv(drop(), 'time (s),<img src=x> height (m)'), '<b>.csv');
  await expectResult(page, 'restitution', 0.75);
  await expect(page.locator('.read-as')).toContainText('“<img src=x> height (m)”');
  await chooseLarge(page, 'long.csv', 21);
  await expect(page.getByRole('alert')).toContainText('up to 20 MB');
  await choose(page, 'only words');
  await expect(page.getByRole('alert')).toContainText(/No column of numbers.*still from “<b>.csv”/);
  await page.getByText('Change how it is read').click();
  await page.getByLabel('Unit of <img').selectOption('cm');
  await expectResult(page, 'gravity', 0.098);
  await choose(page, csv(drop().with(9, [0.15, 'oops'])));
  await expect(page.getByRole('alert')).toContainText('row 11, “oops”');
  await expect(result(page, 'restitution')).toBeHidden();
});

async function dataDrawer(page, path, name) {
  await page.goto(path);
  const demo = await liveDemo(page, name);
  await demo.getByText('Data', { exact: true }).click();
  await expect(demo.getByRole('table', { name: 'Bounces' })).toBeVisible();
  return demo;
}

test('the lab reads a demo’s trace and bounces back, lane by lane', async ({ page }) => {
  const demo = await dataDrawer(page, 'lessons/bouncing/', 'real');
  await expect(demo.getByRole('columnheader', { name: 'speed in (m/s)' })).toBeVisible();
  const trace = await saved(page, demo, 'Trace CSV');
  const bounces = await saved(page, demo, 'Bounces CSV');
  await openLab(page);
  await choose(page, trace);
  await expectResult(page, 'restitution', 0.75, 4);
  await expectResult(page, 'gravity', 9.81, 3);
  await press(page, /^golf/);
  await expectResult(page, 'restitution', 0.9, 4);
  await choose(page, bounces);
  await expectResult(page, 'restitution', 0.75, 4);
  await press(page, /^golf ball 0/);
  await expectResult(page, 'restitution', 0.9, 4);
});

test('a demo’s picture is saved as an SVG that stands alone, and as the same PNG', async ({
  page,
}) => {
  const demo = await dataDrawer(page, 'lessons/bouncing/', 'endless');
  const [svg, png] = [await saved(page, demo, 'SVG'), await saved(page, demo, 'PNG')];
  expect(String(svg)).toContain('src:url(data:font/woff2');
  expect(String(svg)).not.toContain('var(--');
  const sharp = (await import('sharp')).default;
  const { width, height } = await sharp(svg).metadata();
  expect(await sharp(png).metadata()).toMatchObject({ width: 3 * width, height: 3 * height });
  for (const picture of [svg, png])
    expect((await sharp(picture).stats()).channels[0].stdev).toBeGreaterThan(10);
});

test('a class link hides a ball that can be measured, and checks the answer', async ({ page }) => {
  await page.goto('lab/mystery/');
  await expect(page.locator('[data-mystery]')).toHaveAttribute('data-state', 'ready');
  await page.getByLabel('Number of students').fill('3');
  await press(page, 'Make links');
  const key = String(await saved(page, page, 'Save with answers')).split('\r\n');
  expect(key).toHaveLength(4);
  const [, seed, link, e, g] = key[2].split(',');
  expect(mysteryOf(seed)).toEqual({ restitution: +e, gravity: +g });

  await page.goto(`${link}&height=3`);
  await press(page, 'Reset all numbers');
  await expect(page.locator('.seed')).toHaveText(seed);
  const verdict = async (label, text) => {
    await page.getByRole('textbox', { name: label }).fill(text);
    await page.keyboard.press('Enter');
    return page
      .locator('[data-mystery] form', { hasText: label })
      .locator('.verdict')
      .textContent();
  };
  expect(await verdict('Restitution', 'bouncy')).toContain('not a number');
  expect(await verdict('Restitution', '0.99')).toContain('too high');
  expect(await verdict('Restitution', e.replace('.', ','))).toContain('Right');
  expect(await verdict('Gravity', g)).toContain('Right');

  const recording = await saved(page, page, 'Save its recording');
  await openLab(page);
  await choose(page, recording);
  await expectResult(page, 'restitution', +e);
  await expectResult(page, 'gravity', +g, 1);
});

test('what is typed outlasts a reload', async ({ page }) => {
  await openLab(page);
  await page.getByLabel('Paste or type').fill('100, 64, 41');
  await page.reload();
  await expect(page.getByLabel('Paste or type')).toHaveValue('100, 64, 41');
  await expectResult(page, 'restitution', 0.8);
});

test('typing in a second tab keeps what was typed in the first', async ({ page, context }) => {
  const second = await context.newPage();
  await openLab(page);
  await openLab(second);
  await page.getByLabel('Drop, row 1').fill('100');
  await page.getByLabel('Paste or type').fill('100, 64');
  await expect(second.getByLabel('Paste or type')).toHaveValue('100, 64');
  await second.getByLabel('Rebound, row 1').fill('49');
  await page.reload();
  await expectResult(page, 'restitution', 0.7);
});

test('a class keeps its balls through a reload and a smaller class', async ({ page }) => {
  await page.goto('lab/mystery/');
  const links = page.locator('.links td:last-child');
  const make = async (size) => {
    await page.getByLabel('Number of students').fill(String(size));
    await press(page, 'Make links');
    await expect(links).toHaveCount(size);
    return links.allTextContents();
  };
  const twelve = await make(12);
  await make(10);
  await page.reload();
  await expect(links).toHaveText(twelve.slice(0, 10));
  expect(await make(12)).toEqual(twelve);
});

test('Back returns to an assigned ball, whose checked answers do not print', async ({ page }) => {
  await page.goto('lab/mystery/?seed=nz7864');
  await expect(page.locator('[data-mystery]')).toHaveAttribute('data-state', 'ready');
  await press(page, 'Another ball');
  await expect(page).not.toHaveURL(/nz7864/);
  await page.goBack();
  await expect(page.locator('.seed')).toHaveText('nz7864');
  await expect(page).toHaveURL(/seed=nz7864/);

  const answer = page.getByRole('textbox', { name: 'Gravity' });
  await answer.fill('8.14 N/kg');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Right. It is 8.14')).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('Right. It is 8.14')).toBeHidden();
  await expect(answer).toHaveCSS('color', 'rgba(0, 0, 0, 0)');
});

test('an unclear table gets a question, and no result until it is answered', async ({ page }) => {
  await openLab(page);
  await press(page, /^Basketball/);
  await page.getByLabel('Paste or type').fill('50 32\n100 64\n150 96');
  const question = page.locator('[data-question]');
  await expect(question.getByRole('table')).toContainText('150');
  await expect(result(page, 'restitution')).toBeHidden();
  await expectAccessible(page, '[data-lab]');
  await press(question, /^speeds at each bounce/);
  await expectResult(page, 'restitution', 0.64);
  await expect(question).toHaveCount(0);

  await choose(page, 'Energy (J)\n100\n64\n41');
  await question.getByLabel('Energy (J)').selectOption('peak');
  await expect(result(page, 'restitution')).toBeHidden();
  await press(question, 'Read it this way');
  await expectResult(page, 'restitution', 0.8);

  await choose(page, 'Drop (cm),Tennis 1,Tennis 2\n100,47,51\n200,94,102');
  await press(question, /^trials/);
  await expectResult(page, 'restitution', 0.7);
});

test('opens a workbook and phyphox’s zip', async ({ page }) => {
  await openLab(page);
  const rows = [
    ['Drop (m)', 'Rebound (cm)'],
    [1, 49],
    [2, 98],
  ];
  await choose(page, await writeXlsx({ sheets: [{ name: 'Results', rows }] }), 'drops.xlsx');
  await expectResult(page, 'restitution', 0.7);
  const all = 'Event time (s),Interval (s)\n0,1\n1,0.8\n1.8,0.64\n2.44,3\n5.44,NaN';
  await choose(page, zipSync({ 'All.csv': strToU8(all) }), 'Acoustic Stopwatch.zip');
  await expectResult(page, 'restitution', 0.8);
  await expect(page.locator('.read-notes')).toContainText(
    'row 6 (the moment when phyphox was stopped)',
  );
});

test('typed drops go through the notebook and a report to the teacher’s table', async ({
  page,
  browser,
}) => {
  const [name, floor] = ['=1+1 <b>', '<img src=x>'];
  await openLab(page);
  const drops = [
    ['100', '64', 'wood'],
    ['50', '32', ''],
    ['1 m', '25,0', floor],
  ];
  for (const [i, row] of drops.entries())
    for (const [k, column] of ['Drop', 'Rebound', 'Surface'].entries())
      await page.getByLabel(`${column}, row ${i + 1}`).fill(row[k]);
  await page.reload();
  await expectResult(page, 'restitution', 0.8);
  await press(page, 'Keep all 2');
  await page.reload();
  const notebook = page.locator('[data-lab-notebook]');
  await expect(notebook.locator('.lab-comparison li')).toHaveText([
    /wood.*0\.80/,
    /<img src=x>.*0\.50/,
  ]);
  await notebook.locator('summary').first().click();
  await notebook.getByLabel('Ball', { exact: true }).first().fill('golf ball');
  await press(notebook, 'Delete');
  await press(notebook, 'Undo');
  await expectAccessible(page, '[data-lab-notebook]');

  await page.getByRole('link', { name: 'Write the report' }).click();
  await expect(page.locator('[data-lab-report]')).toHaveAttribute('data-state', 'ready');
  await press(page, 'Save as a file');
  await expect(page.getByRole('alert')).toContainText('Write your name');
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel('Conclusion').fill('Wood wins.');
  await page.reload();
  await expect(page.locator('.lab-sheet')).toContainText(/<b>.*golf ball on wood.*Wood wins/s);
  const file = await saved(page, page, 'Save as a file');
  await page.getByLabel('Your name').fill('Second student');
  await press(page, 'Copy a link');
  await expect(page.getByLabel('Link to this report')).toBeVisible();
  const link = await page.getByLabel('Link to this report').inputValue();
  await expectAccessible(page, '[data-lab-report]');

  const teacher = await browser.newPage();
  await teacher.goto(link);
  await expect(teacher.locator('.lab-sheet')).toContainText(/Second student.*Wood wins/s);
  await teacher.goto(new URL('../class/', link).href);
  await expect(teacher.locator('[data-lab-class]')).toHaveAttribute('data-state', 'ready');
  await teacher.getByLabel('Choose the reports').setInputFiles([
    { name: 'report.json', mimeType: 'application/json', buffer: file },
    { name: 'again.json', mimeType: 'application/json', buffer: file },
    { name: 'essay.txt', mimeType: 'text/plain', buffer: Buffer.from('words') },
  ]);
  await expect(teacher.getByRole('alert')).toContainText('essay.txt is not a lab report');
  await teacher.getByLabel('paste their links').fill(`Here is mine: ${link}`);
  await press(teacher, 'Add the links');
  await teacher.reload();
  await expect(teacher.getByRole('table', { name: 'Every run' }).locator('tbody tr')).toHaveCount(
    4,
  );
  await expect(teacher.locator('.lab img')).toHaveCount(0);
  expect(String(await saved(teacher, teacher, 'Save as CSV'))).toContain(
    `"'${name}",wood,golf ball,wood,0.8,`,
  );
  await teacher.close();
});

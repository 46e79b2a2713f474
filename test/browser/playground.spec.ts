import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, seek, test } from './fixtures.ts';
import { button, enter, field, open, pixelOf, STILL, summary, valueOf } from './playground-page.ts';

test('balls are added, resized and removed, with undo and redo', async ({ page }) => {
  await open(page, STILL);
  await page.mouse.click(...(await pixelOf(page, 3, 2)));
  await expect(summary(page)).toHaveText('Still 2 balls');
  await page.mouse.click(...(await pixelOf(page, 3, 2)));
  await expect(page.locator('.ball-name')).toHaveText('Ball 1');
  expect(await valueOf(page, 'x')).toBeCloseTo(3, 1);
  await enter(page, 'Radius', '0,35 m');
  await expect(page).toHaveURL(/_0\.35_/);
  await expectAccessible(page, '.workbench');
  await button(page, 'Remove').click();
  await expect(summary(page)).toHaveText('Still 1 ball');
  await button(page, 'Undo').click();
  await expect(page).toHaveURL(/_0\.35_/);
  await page.keyboard.press('Control+Shift+Z');
  await expect(summary(page)).toHaveText('Still 1 ball');
});

test('a paused ball is moved without losing its velocity', async ({ page }) => {
  await open(page, '1**gravity0_width4_height3*1_1_0.2_0.5*end');
  await seek(page.locator('fb-demo'), 2);
  await page.mouse.click(...(await pixelOf(page, 2, 1)));
  await expect(field(page, 'Velocity x')).toHaveValue('0.5');
  await expect(page.locator('.clock')).toHaveText('2.00 s');
  await page.locator('canvas.stage').focus();
  for (const key of ['Enter', 'ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('.clock')).toHaveText('2.00 s');
  expect(await valueOf(page, 'y')).toBeGreaterThan(1.1);
  await expect(field(page, 'Velocity x')).toHaveValue('0.5');
  await expect(button(page, 'Play')).toBeVisible();
});

test('the keyboard adds, grows, throws and removes, and a throw is kept', async ({ page }) => {
  await open(page, STILL);
  await page.locator('canvas.stage').focus();
  await page.keyboard.press('a');
  await expect(summary(page)).toHaveText('Still 2 balls');
  await page.keyboard.press('Delete');
  await page.keyboard.press(']');
  await expect(page).toHaveURL(/\*1_1_0\.24\*end/);
  await pixelOf(page, 0, 0);
  await page.keyboard.press('ArrowRight');
  await expect(page).toHaveURL(/\*1_1_0\.24_[1-9][\d.]*\*end/);
});

test('a mouse drag carries a ball', async ({ page }) => {
  await open(page, STILL);
  await page.mouse.move(...(await pixelOf(page, 1, 1)));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, 2.55, 2.55)), { steps: 4 });
  await page.mouse.up();
  await expect(page).toHaveURL(/\*2\.5\d*_2\.5\d*_0\.2/);
});

test('settings take effect, and a bad one changes nothing', async ({ page }) => {
  await open(page, STILL);
  await button(page, 'World').click();
  await enter(page, 'Gravity', '1');
  await enter(page, 'Restitution', '1.5');
  await expect(page.getByRole('alert')).toContainText('“1.5” is outside 0 to 1');
  await expect(field(page, 'Restitution')).toHaveValue('0.8');
  await enter(page, 'Width', '0.1');
  await expect(page.getByRole('alert')).toContainText('cannot fit');
  await expectAccessible(page, '.playground');
  await page.getByLabel('Ceiling').uncheck();
  await expect(field(page, 'Height')).toBeDisabled();
  await button(page, 'Ball').click();
  await seek(page.locator('fb-demo'), 1);
  await expect(page.locator('.ball-now')).toContainText('(1.00, 0.50) m');
});

test('arrows and trails switch without restarting', async ({ page }) => {
  await open(page);
  await seek(page.locator('fb-demo'), 1);
  const picture = () => page.locator('canvas.stage').evaluate((canvas) => canvas.toDataURL());
  for (const name of ['Velocities', 'Trails']) {
    const before = await picture();
    await page.getByLabel(name).click();
    await expect.poll(picture).not.toBe(before);
  }
  await expect(page.locator('.clock')).toHaveText('1.00 s');
});

test('each ball of a crowd is painted in its place and colour, in a room that follows the theme', async ({
  page,
}) => {
  const place = (i) => [0.2 + 0.1 * (i % 30), 0.2 + 0.1 * Math.floor(i / 30)];
  const balls = Array.from({ length: 600 }, (_, i) => `${place(i).join('_')}_0.02____red`);
  await open(page, `2**gravity0_width4_height3*${balls.join('*')}*end`);
  const colourAt = async (x, y) =>
    page.locator('canvas.stage').evaluate(
      (canvas, [x, y]) => {
        const { left, top } = canvas.getBoundingClientRect();
        return [...canvas.getContext('2d').getImageData(x - left, y - top, 1, 1).data];
      },
      await pixelOf(page, x, y),
    );
  expect(await colourAt(1.2, 1.2)).toEqual([0xec, 0x5a, 0x63, 255]);
  expect(await colourAt(1.25, 1.25)).toEqual([0, 0, 0, 0]);

  const wallRed = async () => (await colourAt(4.03, 2.5))[0];
  expect(await wallRed()).toBeGreaterThan(160);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(wallRed).toBeLessThan(96);
  expect(await wallRed()).toBeGreaterThan(0);
});

test('a scene outlasts a reload, a bad link and a good one', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page);
  await button(page, 'Backspin').click();
  await button(page, 'Pour 2,000').click();
  await page.reload();
  await expect(summary(page)).toHaveText('Backspin 2,001 balls');

  await page.goto('about:blank');
  await open(page, STILL.slice(0, -6));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await expect(summary(page)).toHaveText('Backspin 2,001 balls');
  await open(page, '3*Later');
  await expect(page.getByRole('alert')).toContainText('newer');

  await page.goto('about:blank');
  await open(page, '1*<img src=x><b>Hi**end');
  await expect(summary(page)).toHaveText('<img src=x><b>Hi 0 balls');
  await button(page, 'Undo').click();
  await expect(summary(page)).toHaveText('Backspin 2,001 balls');
});

test('changing, adding and throwing balls leave the others’ start alone', async ({ page }) => {
  await open(page);
  await button(page, 'Heavy and light').click();
  await expect(page).toHaveURL(/Heavy/);
  await pixelOf(page, 0, 0);
  await seek(page.locator('fb-demo'), 3);
  await button(page, 'Add ball').click();
  await expect(page.locator('.clock')).toHaveText('3.00 s');
  await page.locator('canvas.stage').press('ArrowRight');
  await button(page, 'Ball').click();
  await button(page, 'Next ball').click();
  await enter(page, 'Mass', '3');
  await page.getByRole('radio', { name: 'green' }).check();
  await expect(page).toHaveURL(/\*1\.3_2\.6_0\.35___3_green\*2\.7_2\.35_0\.1___0\.5\*/);

  await pixelOf(page, 0, 0);
  await seek(page.locator('fb-demo'), 3);
  const height = await page
    .locator('fb-demo')
    .evaluate(({ live }) => live.player.run.timeline.state.ball(0).y);
  expect(height).toBeLessThan(1);
  await button(page, 'Start from now').click();
  expect(await valueOf(page, 'y')).toBeCloseTo(height, 3);
  await enter(page, 'x', '10');
  await expect(field(page, 'x')).toHaveValue('3.65');
  await expect(page).toHaveURL(/\*3\.65_0\./);
  await field(page, 'Mass').press('ArrowUp');
  await expect(field(page, 'Mass')).not.toHaveValue('3');
});

test('the shelf outlasts presets and links, and renames, deletes and brings back', async ({
  page,
}) => {
  const names = page.locator('.shelf [data-row=kept] b');
  await open(page, STILL);
  await button(page, 'Add ball').click();
  await button(page, 'Backspin').click();
  await open(page, STILL);
  await button(page, 'Add ball').click();
  await page.reload();
  await expect(names).toHaveText(['Still 2', 'Still']);

  await button(page, 'Rename Still').click();
  await enter(page, 'New name for Still', '<b>First');
  await button(page, 'Delete Still 2').dblclick();
  await expect(names).toHaveText(['<b>First']);
  await expectAccessible(page, '.workbench');
  await button(page, 'Bring back Still 2').press('Enter');
  await page.reload();
  await expect(names).toHaveText(['Still 2', '<b>First']);
  await button(page, '<b>First 2 balls').click();
  await expect(summary(page)).toHaveText('<b>First 2 balls');
});

test('the unchanged Toy box outlasts a reload and the skip link', async ({ page }) => {
  await open(page, STILL);
  await button(page, 'Add ball').click();
  await button(page, 'Toy box').click();
  await expect(page).toHaveURL(/Toy/);
  const link = page.url();
  await page.goto('about:blank');
  await page.goto(link);
  await page.waitForSelector('[data-ready]');
  await page.locator('.skip').press('Enter');
  await expect(page).toHaveURL(link);
  await page.reload();
  await expect(summary(page)).toHaveText('Toy box 6 balls');
  await page.goto('about:blank');
  await open(page);
  await expect(summary(page)).toHaveText('Still 2 balls');
});

test('a scene is shared as a link, a file and code', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await open(page, STILL);
  await button(page, 'Share').click();
  await enter(page, 'Name', 'My own');
  await expectAccessible(page, '.workbench');
  await button(page, 'Copy code').click();
  await expect.poll(clipboard).toContain('{ x: 1, y: 1, radius: 0.2 }');
  await button(page, 'Copy link').click();
  await expect.poll(clipboard).toContain('/playground/#scene=2*My+own*gravity0');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save file').click(),
  ]);
  expect(download.suggestedFilename()).toBe('my-own.json');
  const saved = await readFile(await download.path());
  const choose = (buffer) =>
    page
      .locator('.playground [type=file]')
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await button(page, 'Clear').click();
  await choose(saved);
  await expect(summary(page)).toHaveText('My own 1 ball');
  await choose(saved.subarray(0, 50));
  await expect(page.getByRole('alert')).toContainText('“a.json” was not opened. It is damaged');
  await expect(summary(page)).toHaveText('My own 1 ball');
});

test('an embed carries the scene', async ({ page }) => {
  await open(page, STILL);
  await page.getByText('Embed', { exact: true }).click();
  await page.goto(
    await page.getByRole('link', { name: 'Open the embed page' }).getAttribute('href'),
  );
  await page.waitForSelector('[data-state]');
  const ids = await page
    .locator('fb-demo')
    .evaluate(({ live }) => live.player.run.timeline.state.ids());
  expect(ids).toEqual([0]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('with storage blocked, a tap adds a ball and a reload keeps it', async ({ page }) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      }),
    );
    await open(page, STILL);
    await page.touchscreen.tap(...(await pixelOf(page, 3, 2)));
    await expect(summary(page)).toHaveText('Still 2 balls');
    await expect(page.getByRole('alert')).toContainText('storage is full or blocked');
    await page.reload();
    await expect(summary(page)).toHaveText('Still 2 balls');
    await button(page, 'Backspin').click();
    await expect(page.getByRole('alert')).toContainText('storage is full or blocked');
    await expect(button(page, 'Still Not stored')).toBeVisible();
  });

  test('the stage stays in sight, clear of the number that is being changed', async ({ page }) => {
    await open(page, STILL);
    await button(page, 'Ball').click();
    const stage = page.locator('canvas.stage');
    for (const name of ['Angle', 'Radius']) {
      await field(page, name).focus();
      await expect(field(page, name)).toBeInViewport();
      await expect(stage).toBeInViewport({ ratio: 1 });
      const gap = async () => {
        const { y, height } = await stage.boundingBox();
        return (await field(page, name).boundingBox()).y - y - height;
      };
      await expect.poll(gap).toBeGreaterThan(0);
    }
  });
});

import { readFileSync } from 'node:fs';
import { FONT } from '../../src/draw/pen.ts';
import { textWidth } from '../../src/draw/text-width.ts';
import { expect, liveDemo, seek, test } from './fixtures.ts';

async function open(page, name = 'toy-box', path = './?count=1') {
  await page.goto(path);
  return liveDemo(page, name);
}
const press = (demo, name) => demo.getByRole('button', { name, exact: true }).click();
const timeOf = (demo) => demo.evaluate(({ live }) => live.player.run.timeline.time);
const ballOf = (demo) => demo.evaluate(({ live }) => live.player.run.timeline.state.ball(0));
const externalOf = (demo) =>
  demo.evaluate(({ live }) => live.player.run.timeline.state.energy().external);
const pixels = (demo) => demo.locator('.stage').evaluate((canvas) => canvas.toDataURL());

/** Where the ball is painted, in the window's coordinates. */
const ballOnScreen = (demo) =>
  demo.evaluate(async ({ live: { stage, player } }) => {
    await new Promise(requestAnimationFrame);
    const { canvas } = stage.surface;
    const [scale, , , , left, top] = stage.picture.matrix;
    const { x, y } = player.run.timeline.state.ball(0);
    const box = canvas.getBoundingClientRect();
    const zoom = box.width / canvas.offsetWidth;
    return {
      x: box.x + zoom * (canvas.clientLeft + left + scale * x),
      y: box.y + zoom * (canvas.clientTop + top - scale * y),
    };
  });

const framesInHalfASecond = (page) =>
  page.evaluate(async () => {
    const request = window.requestAnimationFrame;
    let frames = 0;
    window.requestAnimationFrame = (callback) => (frames++, request(callback));
    await new Promise((resolve) => setTimeout(resolve, 500));
    window.requestAnimationFrame = request;
    return frames;
  });

test('plays, pauses, steps, scrubs back through bounces and restarts', async ({ page }) => {
  const demo = await open(page);
  await expect.poll(() => timeOf(demo)).toBeGreaterThan(0.05);
  await press(demo, 'Pause');
  await seek(demo, 0.5);
  const early = await pixels(demo);
  await press(demo, 'Step forward');
  await expect.poll(() => timeOf(demo)).toBeCloseTo(0.5 + 1 / 60, 9);
  expect(await pixels(demo)).not.toBe(early);
  await press(demo, 'Step back');
  await expect.poll(() => pixels(demo)).toBe(early);
  await seek(demo, 7);
  await seek(demo, 0.5);
  expect(await pixels(demo)).toBe(early);
  await press(demo, 'Restart');
  await expect.poll(() => timeOf(demo)).toBe(0);
});

test('dragging along a plot goes to that moment', async ({ page }) => {
  const demo = await open(page, 'terminal', 'embed/lessons/air/terminal/');
  const plot = demo.locator('.panel-picture:not(.bar) canvas').first();
  await plot.hover();
  await page.mouse.down();
  const { x, y, width, height } = await plot.boundingBox();
  const duration = await demo.evaluate(({ live }) => live.player.run.timeline.duration);
  for (const [end, time] of [
    [x + width - 2, duration],
    [x + 2, 0],
  ])
    await expect(async () => {
      await page.mouse.move(end, y + height / 2);
      expect(await timeOf(demo)).toBeCloseTo(time, 6);
    }).toPass();
  await expect(demo).toHaveAttribute('data-state', 'paused');
});

test('slow motion scales time, and a frame that lasts a minute makes no jump', async ({ page }) => {
  await page.addInitScript(() => {
    const request = window.requestAnimationFrame;
    let frame = 0;
    window.requestAnimationFrame = (callback) => request(() => callback(60_000 * frame++));
  });
  const demo = await open(page, 'compass', 'embed/lessons/rotation/compass/');
  await demo.getByLabel('Playback speed').selectOption('¼×');
  const stride = await demo.evaluate(
    ({ live }) =>
      new Promise((resolve) => {
        const times = [];
        live.onShow.add(
          ({ timeline }) => times.push(timeline.time) === 4 && resolve(times[3] - times[2]),
        );
      }),
  );
  expect(stride).toBeCloseTo(0.1 * 0.25, 9);
});

test('asks for no frames when paused, off screen or at rest', async ({ page }) => {
  const demo = await open(page, 'toy-box', './?count=1&gravity=0');
  await expect.poll(() => framesInHalfASecond(page)).toBeGreaterThan(0);
  await page.locator('footer').scrollIntoViewIfNeeded();
  await expect.poll(() => framesInHalfASecond(page)).toBe(0);
  await press(demo, 'Pause');
  await expect.poll(() => framesInHalfASecond(page)).toBe(0);
  const area = await open(page, 'area', 'embed/lessons/falling/area/');
  await expect.poll(() => timeOf(area)).toBeGreaterThanOrEqual(1);
  await expect(area).toHaveAttribute('data-state', 'paused');
  expect(await framesInHalfASecond(page)).toBe(0);
});

test('the grabbed point stays under the mouse on a scaled, bordered canvas', async ({ page }) => {
  const demo = await open(page);
  await page.addStyleTag({
    content: '.pictures { scale: 0.8 } canvas.stage { border: 9px solid }',
  });
  await seek(demo, 0.3);
  const from = await ballOnScreen(demo);
  await page.mouse.move(from.x + 3, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 203, from.y + 40, { steps: 4 });
  const to = await ballOnScreen(demo);
  expect([to.x - from.x, to.y - from.y]).toEqual([expect.closeTo(200, 0), expect.closeTo(40, 0)]);
  await page.mouse.up();
  await expect(demo).toHaveAttribute('data-state', 'playing');
  expect(await externalOf(demo)).not.toBe(0);
});

test('the keyboard carries and throws', async ({ page }) => {
  const demo = await open(page, 'toy-box', './?count=1&gravity=0&restitution=1');
  await seek(demo, 0);
  const { x } = await ballOf(demo);
  for (const key of ['Enter', 'ArrowRight', 'ArrowRight']) await demo.locator('.stage').press(key);
  await expect.poll(async () => (await ballOf(demo)).x).toBeGreaterThan(x + 0.15);
  await demo.locator('.stage').press('Shift+ArrowRight');
  await expect.poll(async () => Math.abs((await ballOf(demo)).vx)).toBeGreaterThan(2);
});

test('a key that comes before its script is not lost, and scrolls nothing', async ({ page }) => {
  const held = Promise.withResolvers();
  await page.route('**/stage-keys*', (route) => held.promise.then(() => route.continue()));
  const demo = await open(page, 'race', 'lessons/falling/');
  await demo.locator('.stage').focus();
  const [state, top] = [await demo.getAttribute('data-state'), await page.evaluate(() => scrollY)];
  await page.keyboard.press(' ');
  held.resolve();
  await expect(demo).not.toHaveAttribute('data-state', state);
  expect(await page.evaluate(() => scrollY)).toBeLessThan(top + 300);
});

test('the wheel scrolls the page until the view is clicked', async ({ page }) => {
  const demo = await open(page);
  const stage = demo.locator('.stage');
  const reset = demo.getByRole('button', { name: 'Reset view' });
  await stage.hover();
  await page.mouse.wheel(0, 60);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(reset).toBeHidden();
  await stage.click({ position: { x: 5, y: 200 } });
  await page.mouse.wheel(0, -60);
  await reset.click();
  await expect(reset).toBeHidden();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, deviceScaleFactor: 1.5 });

  async function swipe(page, { x, y }, rise) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', [{ x, y }]);
    for (let part = 1; part <= 6; part++)
      await touch('touchMove', [{ x, y: y - (rise * part) / 6 }]);
    await touch('touchEnd', []);
  }

  test('a swipe on a ball drags it, and any other scrolls', async ({ page }) => {
    const demo = await open(page);
    await seek(demo, 0.4);
    const ball = await ballOnScreen(demo);
    await swipe(page, ball, 50);
    await expect.poll(() => externalOf(demo)).not.toBe(0);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await seek(demo, 0);
    await swipe(page, { x: 300, y: ball.y }, 120);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  });

  test('a finger leads a chaser upward without scrolling the page', async ({ page }) => {
    const demo = await open(page, 'jelly', 'lessons/jitter/');
    const { x, y, width, height } = await demo.locator('.stage').boundingBox();
    const scrolled = await page.evaluate(() => scrollY);
    await swipe(page, { x: x + width / 2, y: y + height - 20 }, 120);
    await expect
      .poll(() => demo.evaluate(({ live }) => live.player.run.timeline.lastInput))
      .toBeGreaterThanOrEqual(0);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  });

  test('the canvas has a pixel for each of the screen’s, through a resize', async ({ page }) => {
    const stage = (await open(page)).locator('.stage');
    const backing = () => stage.evaluate(({ width, height }) => [width, height]);
    const style = await page.addStyleTag({
      content: '.stage-picture { width: 400px; height: 300px !important }',
    });
    await expect.poll(backing).toEqual([600, 450]);
    await style.evaluate(
      (sheet) => (sheet.textContent = '.stage-picture { width: 200px; height: 100px !important }'),
    );
    await expect.poll(backing).toEqual([300, 150]);
  });
});

test('reduced motion starts paused', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(await open(page)).toHaveAttribute('data-state', 'paused');
});

test('3D orbits, and gives way to 2D again', async ({ page }) => {
  const demo = await open(page);
  await seek(demo, 0.3);
  await press(demo, '3D');
  await expect(demo).toHaveAttribute('data-view', '3d');
  const solid = demo.locator('canvas.solid');
  const before = await solid.screenshot();
  const { x, y } = await solid.boundingBox();
  await page.mouse.move(x + 500, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 560, y + 40);
  await page.mouse.up();
  expect((await solid.screenshot()).equals(before)).toBe(false);
  await press(demo, '3D');
  await expect(demo.locator('.stage')).toBeVisible();
});

test('without WebGL it says so, and 2D goes on', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind) {
      return kind === '2d' ? getContext.call(this, kind) : null;
    };
  });
  const demo = await open(page, 'toy-box', './?gravity=0');
  await press(demo, '3D');
  await expect(demo.getByRole('alert')).toContainText('WebGL');
  const time = await timeOf(demo);
  await expect.poll(() => timeOf(demo)).toBeGreaterThan(time);
});

test('full screen fills the window with larger labels', async ({ page }) => {
  const demo = await open(page);
  await press(demo, 'Full screen');
  await expect
    .poll(async () => (await demo.locator('.stage').boundingBox()).width)
    .toBe(page.viewportSize().width);
  await expect
    .poll(() => demo.evaluate(({ live }) => live.stage.surface.magnification))
    .toBeGreaterThan(1);
  await press(demo, 'Full screen');
  await expect(demo.locator('.filling')).toHaveCount(0);
});

test('the code is the demo’s own file, and copies', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const demo = await open(page);
  await demo.getByText('Code', { exact: true }).click();
  await press(demo, 'TypeScript');
  await press(demo, 'Copy');
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(readFileSync('content/home/toy-box.demo.ts', 'utf8').trimEnd());
});

test('the embed snippet carries the parameters to a page that runs', async ({ page }) => {
  const demo = await open(page, 'race', 'lessons/falling/?height=7');
  await demo.getByText('Embed', { exact: true }).click();
  await expect(demo.locator('.drawer pre')).toContainText('embed/lessons/falling/race/?height=7"');
  await open(
    page,
    'race',
    await demo.getByRole('link', { name: 'Open the embed page' }).getAttribute('href'),
  );
  await expect(page.getByRole('slider', { name: 'Drop height' })).toHaveValue('7');
});

test('a demo hands over its bounces as a table, and its picture as SVG and PNG', async ({
  page,
}) => {
  const demo = await open(page, 'race', 'lessons/falling/');
  await demo.getByText('Data', { exact: true }).click();
  await expect(
    demo.getByRole('table', { name: 'Bounces' }).getByRole('row', { name: /falling/ }),
  ).toContainText('6.264');
  for (const [name, start] of [
    ['SVG', /^<svg [^]*>falling<[^]*<\/svg>$/],
    ['PNG', /^.PNG/],
    ['Trace CSV', /time \(s\),steady: height \(m\)/],
  ]) {
    const [download] = await Promise.all([page.waitForEvent('download'), press(demo, name)]);
    expect(readFileSync(await download.path(), 'utf8')).toMatch(start);
  }
});

async function print(page) {
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
}

test('a printed lesson has posters that follow its numbers, and no controls', async ({ page }) => {
  await page.route('**/redraw-posters*', async (route) => {
    await new Promise((resolve) => setTimeout(resolve, 300));
    await route.continue();
  });
  const demo = await open(page, 'race', 'lessons/falling/?height=8');
  await print(page);
  await expect(demo.locator('.poster').getByText('8 m')).toBeVisible();
  await expect(demo.locator('.transport')).toBeHidden();
});

test('a poster that cannot be redrawn is not printed', async ({ page, expectedErrors }) => {
  expectedErrors.push(/Failed to load/);
  await page.route('**/redraw-posters*', (route) => route.abort());
  const demo = await open(page, 'race', 'lessons/falling/?height=8');
  await print(page);
  await expect(page.locator('[data-param=height]').first()).toHaveValue('8.0');
  await expect(demo.locator('.poster').first()).toBeHidden();
});

test('3D has Reset view and Space, keeps the 2D zoom, and gives way if WebGL is lost', async ({
  page,
}) => {
  const demo = await open(page, 'toy-box', './?count=1&gravity=0');
  const reset = demo.getByRole('button', { name: 'Reset view' });
  const solid = demo.locator('canvas.solid');
  await demo.locator('.stage').press('+');
  await expect(reset).toBeVisible();
  await press(demo, '3D');
  await expect(reset).toBeHidden();
  const scrolled = await page.evaluate(() => scrollY);
  await solid.press(' ');
  await expect(demo).toHaveAttribute('data-state', 'paused');
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  await solid.press('+');
  await reset.click();
  await expect(reset).toBeHidden();

  await solid.evaluate((canvas) =>
    canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
  );
  await expect(demo.getByRole('alert')).toContainText('2D view goes on');
  await expect(demo.locator('.stage')).toBeVisible();
  await expect(reset).toBeVisible();
  await press(demo, '3D');
  await expect(demo).toHaveAttribute('data-view', '3d');
  expect(await solid.evaluate((canvas) => canvas.getContext('webgl2').isContextLost())).toBe(false);
});

test('an embed’s link to its lesson carries the numbers', async ({ page }) => {
  await open(page, 'race', 'embed/lessons/falling/race/?height=7');
  await expect(page.getByRole('link', { name: /Read more/ })).toHaveAttribute(
    'href',
    /lessons\/falling\/\?height=7$/,
  );
});

test('the Data drawer counts bounces that it does not list', async ({ page }) => {
  const demo = await open(page, 'pi', 'lessons/collisions/?digits=5');
  await demo.getByText('Data', { exact: true }).click();
  await seek(demo, 60);
  await expect(demo.locator('caption')).toContainText('31,415, of which the file lists 2,000');
});

test('labels are no wider than the painter takes them to be', async ({ page }) => {
  await open(page);
  const labels = [
    'semi-implicit',
    'guess 1.60 m',
    '100% = mgh',
    'Warm Moon',
    '−0.25 m/s²',
    'sideways speed (m/s)',
  ];
  for (const [weight, bold] of [
    [450, false],
    [650, true],
  ]) {
    const widths = await page.evaluate(
      async ([labels, font]) => {
        await document.fonts.load(font);
        const context = Object.assign(document.createElement('canvas').getContext('2d'), { font });
        return labels.map((label) => context.measureText(label).width);
      },
      [labels, `${weight} 13px ${FONT}`],
    );
    labels.forEach((label, i) => {
      expect.soft(widths[i] / textWidth(label, 13, bold), label).toBeLessThan(1.02);
      expect.soft(widths[i] / textWidth(label, 13, bold), label).toBeGreaterThan(0.85);
    });
  }
});

test('a pile plays the same whether its solver comes early or late', async ({ page }) => {
  const pile = async () => {
    const demo = await open(page, 'toy-box', './');
    await seek(demo, 7);
    await expect.poll(() => timeOf(demo)).toBe(7);
    return ballOf(demo);
  };
  let delay = 0;
  let fetches = 0;
  await page.route(/\/solver\./, async (route) => {
    fetches++;
    await new Promise((resolve) => setTimeout(resolve, delay));
    await route.continue();
  });
  const early = await pile();
  delay = 800;
  expect(await pile()).toEqual(early);
  expect(fetches).toBe(2);
});

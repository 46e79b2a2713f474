import { once } from 'node:events';
import { createSocket } from 'node:dgram';
import { createServer } from 'node:http';
import { cures, logOf, styles } from '../support/clinic-programs.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();

async function openClinic(page) {
  // Only the first test needs the picture to play.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('clinic/#diagnose-your-own-code');
  const clinic = page.locator('[data-clinic]');
  await press(clinic, 'Paste your own');
  return clinic;
}

/** The faults found, or else the verdict. */
async function outcomeOf(clinic, code?) {
  if (code) {
    await clinic.getByRole('textbox').fill(code);
    await clinic.getByRole('textbox').press('Control+Enter');
  }
  const verdict = await clinic.locator('[data-verdict]').getAttribute('data-verdict');
  const faults = await clinic
    .locator('[data-fault]')
    .evaluateAll((all) => all.map((each) => each.dataset.fault));
  return faults.join() || verdict;
}

async function expectUnderRing(clinic, colour) {
  const canvas = clinic
    .frameLocator('.screen iframe:only-child')
    .frameLocator('iframe')
    .locator('canvas');
  const middle = await clinic.locator('.ring').evaluate((ring) => {
    const box = ring.getBBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  });
  const seen = () =>
    canvas
      .evaluate((each, at) => [...each.getContext('2d').getImageData(...at, 1, 1).data], middle)
      .catch(() => []);
  await expect.poll(seen).toEqual(colour);
}

test('shows a program going wrong, its line and its fix', async ({ page }) => {
  await page.goto('clinic/#diagnose-your-own-code');
  const clinic = page.locator('[data-clinic]');
  await expect(page.locator('iframe')).toHaveCount(0);
  await press(clinic, 'Diagnose this one');
  expect(await outcomeOf(clinic)).toBe('sinks');
  await expect(clinic.locator('.reading')).toContainText(
    'gravity of 0.4 px/frame², a floor with restitution 0.80',
  );
  await expect(clinic.getByRole('button', { name: 'Line 10' })).toBeVisible();

  // The picture is the program's own, so its ball is under the ring after scrubbing either way.
  const scrubber = clinic.getByRole('slider', { name: 'Time' });
  await scrubber.press('Home');
  for (const key of ['PageUp', 'PageUp', 'PageDown', 'Home']) {
    await scrubber.press(key);
    await expectUnderRing(clinic, [0xe2, 0x58, 0x3e, 255]);
  }
  await expectAccessible(page, '[data-clinic] .report');
  await clinic.locator('[data-fault]').getByRole('link', { name: 'See the fix' }).click();
  await expect(page.locator('#sinks-fix .listing')).toBeInViewport();
});

test('each example has its fault found', async ({ page }) => {
  const clinic = await openClinic(page);
  for (const [name, fault] of [
    ['a p5 sketch', 'overshoots'],
    ['one function', 'gains-height'],
    ['a log', 'never-rests'],
  ]) {
    await press(clinic, name);
    await expect(clinic.locator('[data-fault]')).toHaveAttribute('data-fault', fault);
  }
});

test('a sketch that is paused at its start shows its first frame', async ({ page }) => {
  const clinic = await openClinic(page);
  await outcomeOf(clinic, styles.sketch(cures[0], cures[0].broken));
  await clinic.getByRole('slider', { name: 'Time' }).press('Home');
  await expect(clinic.locator('.ring')).toHaveAttribute('d', /^M[\d.]+ 43\.4/);
  await expectUnderRing(clinic, [255, 255, 255, 255]);
});

test('takes several files, a click in the picture and another thing to follow', async ({
  page,
}) => {
  const clinic = await openClinic(page);
  const files = {
    'index.html':
      '<link rel="stylesheet" href="a.css"><canvas width="400" height="300"></canvas><script src="a.js"></script>',
    'a.css': 'body { margin: 0 }',
    'a.js': `const pen = document.querySelector('canvas').getContext('2d'), balls = [];
      onclick = (e) => e.clientX > 300 && balls.push({ x: 50, y: 9, vy: 0, lifts: false }, { x: 200, y: 9, vy: 0, lifts: true });
      setInterval(() => {
        pen.clearRect(0, 0, 400, 300);
        for (const b of balls) {
          b.y += b.vy += 0.5;
          if (b.y > 250) { b.vy *= -0.7; if (b.lifts) b.y = 250; }
          pen.fillRect(b.x, b.y, 9, 9);
        }
      }, 16);`,
  };
  await clinic.locator('[type=file]').setInputFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    })),
  );
  await expect(clinic.getByRole('textbox')).toContainText('// file: a.js');
  await press(clinic, 'Diagnose');
  expect(await outcomeOf(clinic)).toBe('unknown');
  const picture = clinic.locator('.picture');
  await picture.click({ position: { x: 0.9 * (await picture.boundingBox()).width, y: 20 } });
  await expect(clinic.locator('[data-fault=sinks]')).toBeVisible();
  await clinic.getByLabel('Follow', { exact: true }).selectOption({ index: 1 });
  await expect(clinic.locator('[data-verdict=clean]')).toBeVisible();
});

test('reads a log that PowerShell saved as UTF-16', async ({ page }) => {
  const clinic = await openClinic(page);
  const buffer = Buffer.from(`\ufeff${logOf(cures[0], cures[0].broken)}`, 'utf16le');
  await clinic.locator('[type=file]').setInputFiles({ name: 'out.txt', mimeType: '', buffer });
  await expect(clinic.getByRole('textbox')).toContainText('x=61');
  await press(clinic, 'Diagnose');
  expect(await outcomeOf(clinic)).toBe('sinks');
});

test('names what it lacks, and sends other languages to a log', async ({ page }) => {
  const clinic = await openClinic(page);
  for (const [code, words] of [
    ['function update(ball) {\n  ball.vy += GRAVITY;\n}', 'Line 2: GRAVITY is not defined'],
    [
      'function update(b) { b.x += b.vx; if (b.x + b.half > 400) b.vx *= -1; }',
      'b.half has no value',
    ],
    ['void Update() { speed.Y += 0.4f; }', 'This is C#'],
  ]) {
    expect(await outcomeOf(clinic, code)).toBe('unknown');
    await expect(clinic.getByRole('alert')).toContainText(words);
  }
  await expect(clinic.getByText('Debug.Log')).toBeVisible();
});

test('stops endless loops, and keeps the code unrun across a reload', async ({ page }) => {
  const clinic = await openClinic(page);
  const loops = [
    '(function again() { Promise.resolve().then(again); })()',
    'new Function("for(;;);")()',
    'for (;;) document.body.appendChild(document.createElement("p")).style.left = "1px";',
    'setTimeout(() => { for (;;) try { while (true); } catch {} })',
  ];
  for (const code of loops) {
    expect(await outcomeOf(clinic, code)).toBe('unknown');
    await expect(clinic.getByRole('alert')).toContainText('loop');
  }
  await page.reload();
  await expect(clinic.getByRole('textbox')).toHaveText(loops.at(-1));
  await expect(clinic.locator('[data-verdict]')).toHaveCount(0);
});

test('a program reaches no host, and neither the page nor its storage', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/Content Security Policy|sandboxed|Unsafe attempt|Failed to fetch/);
  let contacts = 0;
  const server = createServer((_, response) => response.end()).on('connection', () => contacts++);
  const datagrams = createSocket('udp4').on('message', () => contacts++);
  await Promise.all([
    once(server.listen(0, '127.0.0.1'), 'listening'),
    once(datagrams.bind(0, '127.0.0.1'), 'listening'),
  ]);
  const url = `http://127.0.0.1:${server.address().port}/`;
  const attempts = [
    `fetch('${url}')`,
    `navigator.sendBeacon('${url}')`,
    `new WebSocket('${url.replace('http', 'ws')}')`,
    `document.createElement('img').setAttribute('src', '${url}')`,
    `import('${url}')`,
    `open('${url}')`,
    `document.body.insertAdjacentHTML('beforeend', '<link rel=preconnect href=${url}><iframe src=${url}></iframe>')`,
    `const peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:127.0.0.1:${datagrams.address().port}' }] }); peer.createDataChannel(''); peer.setLocalDescription()`,
    `localStorage.setItem('reached', 1)`,
    `top.localStorage.setItem('reached', 1)`,
    `top.document.title = 'reached'`,
    `top.location = '${url}'`,
    `parent.location = '${url}'`,
    `location.href = '${url}'`,
  ];
  const clinic = await openClinic(page);
  const markup = `<link rel="stylesheet" href="${url}"><meta http-equiv="refresh" content="0;${url}"><body background="${url}"><img src="${url}">`;
  const ball = styles.function(cures[0], cures[0].broken);
  expect(
    await outcomeOf(
      clinic,
      `${markup}<script>${attempts
        .slice(0, -1)
        .map((each) => `try { ${each} } catch {}`)
        .join('\n')}\n${ball}</script>`,
    ),
  ).toBe('sinks');
  await outcomeOf(clinic, attempts.at(-1));
  await outcomeOf(clinic, `globalThis['loc' + 'ation'] = '${url}';`);
  expect(
    await page.evaluate(() => [localStorage.getItem('reached'), document.title]),
  ).not.toContain('reached');
  expect(await page.evaluate(() => localStorage.getItem('reached'))).toBeNull();
  expect(page.url()).toContain('clinic');
  expect(contacts).toBe(0);
  await fetch(url);
  expect(contacts).toBe(1);
  server.closeAllConnections();
  server.close();
  datagrams.close();
});

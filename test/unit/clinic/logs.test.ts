import { describe, expect, test } from 'vitest';
import { examples } from '../../../src/apps/clinic/examples.ts';
import { evidenceWords } from '../../../src/apps/clinic/words/evidence.ts';
import { diagnoseLog } from '../../support/clinic-logs.ts';
import { cures, logOf } from '../../support/clinic-programs.ts';

const outcomeOf = async (text) => {
  const { verdict, findings } = await diagnoseLog(text);
  return (
    findings
      .filter(({ grade }) => grade === 'fault')
      .map(({ check }) => check)
      .join() || verdict
  );
};

describe.each(cures.filter(({ chases }) => !chases))('a log of $fault', (cure) => {
  test('shows it', async () => expect(await outcomeOf(logOf(cure, cure.broken))).toBe(cure.fault));
  test('is clean once cured', async () =>
    expect(await outcomeOf(logOf(cure, cure.cured))).toBe('clean'));
});

test('a log shows a chaser shaking, and a position lost', async () => {
  const chaser = cures.find(({ fault }) => fault === 'overshoots');
  expect(await outcomeOf(logOf(chaser, chaser.broken))).toBe('overshoots');
  expect(await outcomeOf(logOf(cures[0], 'y += y < 200 ? 2 : NaN'))).toBe('nan');
});

const metres = (y) => ((280 - y) / 100).toFixed(4);
const consoles = {
  'bare heights': (t, x, y) => y,
  'commas, with the time first': (t, x, y) => `${t},${x},${y}`,
  'Unity, with y up and stack traces': (t, x, y) =>
    `[12:03:${String(Math.floor(t)).padStart(2, '0')}] (0.61, ${metres(y)}, 0.00)\nUnityEngine.Debug:Log (object)\nBall:FixedUpdate () (at Assets/Ball.cs:12)\n`,
  'decimal commas': (t, x, y) => `t=${t.toFixed(4)} x=0.61 y=${metres(y)}`.replaceAll('.', ','),
  'bare heights with decimal commas': (t, x, y) => metres(y).replace('.', ','),
  'a named height with a decimal comma': (t, x, y) => `y = ${y.toFixed(1).replace('.', ',')}`,
  'a browser’s console': (t, x, y) => `sketch.js:14 {x: ${x}, y: ${y}}`,
  'pygame, in milliseconds': (t, x, y) => `t=${Math.round(1000 * t)} x=${x} y=${y}`,
  'a message with the word function': (t, x, y) => `in function update let ball be at (${x}, ${y})`,
  'Unity’s Editor.log': (t, x, y) =>
    [
      `(0.61, ${metres(y)}, 0.00)`,
      'UnityEngine.Debug:ExtractStackTraceNoAlloc (byte*,int,string)',
      'UnityEngine.StackTraceUtility:ExtractStackTrace ()',
      'UnityEngine.Logger:Log (UnityEngine.LogType,object)',
      'UnityEngine.Debug:Log (object)',
      'Ball:FixedUpdate () (at Assets/Ball.cs:12)',
      '',
      '(Filename: Assets/Ball.cs Line: 12)',
    ].join('\n'),
  'Unity’s two decimal places': (t, x, y) => `(0.61, ${((280 - y) / 100).toFixed(2)})`,
  'Godot, with its banner and an error': (t, x, y) =>
    `${t ? '' : "Godot Engine v4.2.1.stable.official.b09f793f5 - https://godotengine.org\nVulkan API 1.3.260 - Forward+ - Using Vulkan Device #0\nInvalid call. Nonexistent function 'jump' in base 'Node2D'.\n"}(${x}, ${y.toFixed(4)})`,
  'pygame’s Rect, in whole pixels': (t, x, y) =>
    `${t ? '' : 'pygame 2.5.2 (SDL 2.28.3, Python 3.11.4)\n'}<rect(${x}, ${Math.trunc(y)}, 20, 20)>`,
  'pygame’s Vector2': (t, x, y) => `[${x}, ${y.toPrecision(6)}]`,
  'a velocity on a line of its own': (t, x, y) => `velocity (0, ${t % 1})\nposition (${x}, ${y})`,
  'x and y on lines of their own': (t, x, y) => `x: ${x + (t % 1)}\ny: ${y}`,
  'Windows line ends and a frame count': (t, x, y) =>
    `frame ${Math.round(60 * t)}: <Vector2(${x}, ${y})>\r`,
};

test.each(Object.entries(consoles))('%s give the same diagnosis', async (_, line) => {
  for (const cure of cures.slice(0, 3)) {
    expect(await outcomeOf(`Started.\n${logOf(cure, cure.broken, line)}`)).toBe(cure.fault);
    expect(await outcomeOf(logOf(cure, cure.cured, line))).toBe('clean');
  }
});

/** Each makes a log from the positions of every step. */
const habits = {
  'an unlabelled velocity after the height': (steps) =>
    steps.map(([, y], i) => `${y} ${60 * (y - (steps[i - 1]?.[1] ?? y))}`),
  'a velocity before the position': (steps) =>
    steps.map(([x, y], i) => `vel=(0, ${y - (steps[i - 1]?.[1] ?? y)}) pos=(${x}, ${y})`),
  'a line for each frame of a faster screen': (steps) =>
    Array.from(
      { length: 2.4 * steps.length },
      (_, i) => `(${steps[Math.floor(i / 2.4)].join(', ')})`,
    ),
};

test.each(Object.entries(habits))('%s gives the same diagnosis', async (_, write) => {
  const logged = (cure, step) =>
    write(
      logOf(cure, step, (t, x, y) => [x, y])
        .split('\n')
        .map((line) => line.split(',').map(Number)),
    ).join('\n');
  for (const cure of cures.slice(0, 3)) {
    expect(await outcomeOf(logged(cure, cure.broken))).toBe(cure.fault);
    expect(await outcomeOf(logged(cure, cure.cured))).toBe('clean');
  }
});

test('a height that hardly changes is not taken for the velocity of a steady slide', async () => {
  const slide = cures.find(({ fault }) => fault === 'slides');
  const { source } = await diagnoseLog(
    logOf(slide, `x += 2; y = 280 + Math.sin(x)`, (t, x, y) => `${x} ${y}`),
  );
  expect(source.log.columns).toEqual(['x', 'y']);
});

test('x and y on lines of their own are not said to be passed over', async () => {
  const line = consoles['x and y on lines of their own'];
  const { source } = await diagnoseLog(`Started.\n${logOf(cures[0], cures[0].broken, line)}`);
  expect(source.log.skipped).toBe(1);
});

test('a gain in height shows through one decimal place of metres', async () => {
  const cure = cures.find(({ fault }) => fault === 'gains-height');
  expect(
    await outcomeOf(
      logOf(cure, cure.broken, (t, x, y) => `(0.6, ${((280 - y) / 100).toFixed(1)}, 0.0)`),
    ),
  ).toBe('gains-height');
});

test('jumps that do not cross the picture are not taken for wrapping round', async () => {
  const speeds = logOf(cures[0], `x = vy; ${cures[0].broken}`, (t, speed) => 60 * speed);
  expect(await outcomeOf(speeds)).toBe('unknown');
});

test('gravity and restitution are measured, and a right bounce is clean, at any setting', async () => {
  for (const gravity of [0.1, 0.4, 1.5])
    for (const bounce of [0.3, 0.7, 0.85])
      for (const floor of [150, 1080]) {
        const step = `vy += ${gravity}; y += vy; if (y > ${floor}) { y = ${floor}; vy = vy < ${3 * gravity} ? 0 : -${bounce} * vy; }`;
        const { verdict, measures } = await diagnoseLog(logOf(cures[0], step, undefined, 3000));
        expect(verdict, step).toBe('clean');
        expect(measures.gravity.perFrame, step).toBeCloseTo(gravity, 6);
        expect(measures.restitution.value, step).toBeCloseTo(bounce, 2);
      }
});

test('a log that is cut off while the ball still bounces is not clean', async () => {
  const { verdict, obstacle } = await diagnoseLog(logOf(cures[0], cures[0].cured, undefined, 200));
  expect([verdict, obstacle.code]).toEqual(['unknown', 'unfinished']);
});

test('a ball that waits near the corner is still measured in pixels', async () => {
  const [cure] = cures;
  const start = 'let x = 20, y = 20, vx = 0, vy = 0, wait = 90;';
  const { measures, findings } = await diagnoseLog(
    logOf({ start }, `if (wait-- < 0) { ${cure.broken} }`),
  );
  expect([measures.pixels, findings[0].check, findings[0].grade]).toEqual([true, 'sinks', 'fault']);
});

describe.each([
  ['names', (name, t, x, y) => `${['red', 'blue'][name]} (${x}, ${y})`],
  ['numbers', (name, t, x, y) => `ball ${name + 1}: ${x} ${y}`],
  ['one clock', (name, t, x, y) => `t=${t} x=${x} y=${y}`],
  ['nothing to tell them apart', (name, t, x, y) => `(${x + 200 * name}, ${y})`],
])('two things in a log, with %s', (_, line) => {
  const both = (...steps) => {
    const logs = steps.map((step, name) =>
      logOf(cures[0], step, (t, x, y) => line(name, t, x + 7 * name, y)).split('\n'),
    );
    return logs[0].map((first, i) => `${first}\n${logs[1][i]}`).join('\n');
  };
  const { broken, cured } = cures[0];
  test('are judged apart', async () => {
    expect(await outcomeOf(both(cured, cured))).toBe('clean');
    expect(await outcomeOf(both(cured, broken))).toBe('sinks');
    expect((await diagnoseLog(both(cured, broken), { follow: 'log 0' })).verdict).toBe('clean');
  });
});

test.each([
  [
    'a stop with no lift',
    'y += vy += 0.4; if (y > 280) vy = 0;',
    /^At 0\.6\d?\ss it began to sink\. After 24\ss it was 586\spx deep/,
  ],
  [
    'a bounce of 1.1',
    'y += vy + 0.2; vy += 0.4; if (y > 280) { y = 280; vy *= -1.1; }',
    /^It fell from 237\spx above the floor, and after \d+ bounces it rose to/,
  ],
  [
    'a slide at 2 px a frame',
    `vx ||= 2; ${cures.find(({ fault }) => fault === 'slides').broken}`,
    /along the floor at 120\spx\/s, and not slowing\.$/,
  ],
  ['NaN at frame 120', 'y += y < 283 ? 2 : NaN', /^At 2\ss its position became NaN/],
  [
    'a swing that doubles',
    'y = 200 - 2 * (y - 200); if (y > 1e30) y = NaN',
    /: 1,?880\spx, and 4 frames later 30,?100\spx\.$/,
  ],
])('the evidence for %s is in the reader’s units', async (_, step, sentence) => {
  const { findings, measures } = await diagnoseLog(logOf(cures[0], step));
  expect(evidenceWords(findings[0], measures)).toMatch(sentence);
});

test('the example log has a fault to find', async () =>
  expect(await outcomeOf(examples.log.code)).toBe('never-rests'));

test.each(
  [
    ['', { code: 'empty' }],
    ['1 2\n2 4\n3 7\n4 9', { code: 'short-log', frames: 4 }],
    [logOf(cures[0], 'vy += 0.4; y += vy'), { code: 'no-floor' }],
    [logOf(cures[0], cures[0].broken, (t, x, y) => `velocity: (0, ${y})`), { code: 'no-position' }],
    ['x'.repeat(500_001), { code: 'too-long' }],
    ['void Update() {\n  speed.Y += 0.4f;\n}', { code: 'language', language: 'csharp' }],
    ['def update(ball):\n    ball.y += 1', { code: 'language', language: 'python' }],
    [
      'extends Node2D\nfunc _process(delta):\n\tposition.y += 1',
      { code: 'language', language: 'gdscript' },
    ],
    ['float y;\nvoid draw() { y += 1; }', { code: 'language', language: 'processing' }],
    ['// if it lands then\nlet y = ;', { code: 'syntax', line: 2 }],
    ['const speed = 0.5f;\nfunction update() {}', { code: 'syntax', line: 1 }],
    ['if y > 400 then\n  vy = -vy\nend', { code: 'language', language: 'lua' }],
    ['<script src="p5-ball.js"></script>', { code: 'missing-file', names: ['p5-ball.js'] }],
    ['<p>Hi</p>\n<script>\nlet a = 1;\nlet b = ;\n</script>', { code: 'syntax', line: 4 }],
    ['import { G } from "./g.js";\nconsole.log(G);', { code: 'missing-file', names: ['./g.js'] }],
    [
      '<canvas></canvas><script src="game.js"></script>',
      { code: 'missing-file', names: ['game.js'] },
    ],
  ].map(([text, obstacle]) => [obstacle, text]),
)('says why it cannot tell: %j', async (obstacle, text) => {
  expect(await diagnoseLog(text)).toMatchObject({ verdict: 'unknown', obstacle });
});

/** From pressing Run to the result on the page, once the editor has loaded. */

const RUNS = 7;

/** Milliseconds from a press of the cell's first button to the frame after it reports. */
const timeRun = (cell) =>
  cell.evaluate((root) => {
    const status = root.querySelector('.cell [role=status]');
    const started = performance.now();
    root.querySelector('.cell .primary').click();
    return new Promise((resolve) => {
      const watcher = new MutationObserver(() => {
        if (status.textContent === 'Running…') return;
        watcher.disconnect();
        requestAnimationFrame(() => resolve(performance.now() - started));
      });
      watcher.observe(status, { childList: true });
    });
  });

const tasks = [
  {
    task: 'edited step',
    path: 'lessons/falling/',
    selector: '[data-step=explicit-euler]',
    goal: 100,
  },
  {
    task: 'edited chase',
    path: 'lessons/jitter/',
    selector: '[data-step=clamp-stride]',
    goal: 100,
  },
  { task: 'exercise', path: 'lessons/falling/', selector: '.exercise.mend', goal: 100 },
  {
    task: 'longest exercise',
    path: 'lessons/overrun/',
    selector: '[data-exercise$=steady-height]',
    goal: 200,
  },
  {
    task: 'endless loop stopped',
    path: 'lessons/falling/',
    selector: '[data-step=explicit-euler]',
    goal: 2000,
    code: 'function step() { while (true) {} }',
    runs: 1,
  },
];

export default async function ({ browser, url }) {
  const rows = [];
  for (const { task, path, selector, goal, code, runs = RUNS } of tasks) {
    const page = await browser.newPage();
    await page.goto(url + path);
    const cell = page.locator(selector).first();
    await cell.getByRole('button', { name: 'Edit', exact: true }).click();
    await cell.locator('.cm-content').waitFor();
    const first = await timeRun(cell);
    if (code) await cell.locator('.cm-content').fill(code);
    const times = [];
    while (times.length < runs) times.push(await timeRun(cell));
    times.sort((a, b) => a - b);
    rows.push({
      task,
      'goal ms': goal,
      'median ms': Math.round(times[runs >> 1]),
      'worst ms': Math.round(times.at(-1)),
      'cold ms': Math.round(first),
    });
    await page.close();
  }
  return rows;
}

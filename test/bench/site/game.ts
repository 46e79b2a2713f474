/** A whole round of the merge game on a phone's screen, with the CPU slowed four times. */
import { mean, openOnPhone, round } from '../instruments.ts';

/** Runs in the page: drops at scattered places as fast as the game allows, and times every frame. */
async function playToTheEnd() {
  const game = document.querySelector('.game');
  const canvas = game.querySelector('canvas');
  const { left, width } = canvas.getBoundingClientRect();
  const gaps = [];
  let last = await new Promise(requestAnimationFrame);
  const giveUp = last + 110_000;
  while (game.dataset.round !== 'over') {
    if (last > giveUp)
      throw new Error(`The round did not end: ${game.querySelector('[role=status]').textContent}`);
    if (gaps.length % 20 === 0) {
      const clientX = left + width * ((0.618 * gaps.length) % 1);
      canvas.dispatchEvent(new PointerEvent('pointermove', { clientX, isPrimary: true }));
      canvas.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }));
    }
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}

const rate = (gaps) => round(1000 / mean(gaps));

export default async function ({ browser, url }) {
  const page = await openOnPhone(browser, `${url}game/`, 4);
  await page.evaluate(() => void (Math.random = () => 0.5));
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.waitForSelector('.game[data-round]');
  const gaps = await page.evaluate(playToTheEnd);
  return [
    {
      score: Number(await page.locator('[data-game=score]').textContent()),
      frames: gaps.length,
      'frames a second': rate(gaps),
      'with the jar full': rate(gaps.slice(-300)),
      'longest frame ms': Math.round(Math.max(...gaps)),
    },
  ];
}

/** Takes pictures of demos that depend on nothing but the demo. */
import { liveDemo } from '../browser/fixtures.ts';

/** With reduced motion each demo starts paused, at its poster's time. */
export const STUDIO = { viewport: { width: 400, height: 1400 }, reducedMotion: 'reduce' };

/** A sign that the site's fonts lack would come from the machine's own, so it is drawn as "?". */
function keepToShippedFonts() {
  const { prototype } = CanvasRenderingContext2D;
  for (const name of ['fillText', 'strokeText', 'measureText']) {
    const original = prototype[name];
    prototype[name] = function (text, ...rest) {
      return original.call(
        this,
        String(text)
          .replace(/\s/g, ' ')
          .replace(/[^ -ÿΑ-ω–—‘’“”…−]/gu, '?'),
        ...rest,
      );
    };
  }
}

export async function openPage(page, path) {
  await page.addInitScript(keepToShippedFonts);
  await page.goto(path);
  await page.evaluate(() =>
    Promise.all(
      [...document.fonts]
        .filter(({ family }) => /Figure|Source/.test(family))
        .map((font) => font.load()),
    ),
  );
  // In the corner, a demo lies on whole pixels however the prose above it has wrapped.
  await page.addStyleTag({
    content: `
      .posing .demo-card { position: fixed; inset: 0 0 auto; z-index: 1000; margin: 0 }
      .pictures :is(p, button) { visibility: hidden }`,
  });
}

/** Calls `shoot` with a demo that is ready for its pictures. */
export async function pose(page, name, shoot) {
  const demo = await liveDemo(page, name);
  await demo.evaluate((root) => {
    // Out of its dock, the card is in one piece.
    root.closest('.dock')?.classList.remove('dock');
    root.classList.add('posing');
  });
  await shoot(demo);
  await demo.evaluate((root) => root.classList.remove('posing'));
}

export async function picture(demo, part = '.pictures') {
  const clip = await demo.locator(part).evaluate(async (element) => {
    // A change of size is noticed in one frame and painted in the next.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    // The playground lays its pictures out apart, and then the stage stands for them.
    const shown = element.clientWidth ? element : element.querySelector('.stage-picture');
    return shown.getBoundingClientRect().toJSON();
  });
  return demo.page().screenshot({ clip, caret: 'initial' });
}

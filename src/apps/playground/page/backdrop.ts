/** Keeps a painted copy of the scenery, whose hundreds of marks cost as much as a crowd and seldom change. */
import { element } from '../../../base/dom.ts';
import { currentTheme } from '../../../draw/palette.ts';
import type { Picture, Size } from '../../../draw/picture.ts';
import type { Shape } from '../../../draw/shapes.ts';
import { paintCanvas } from '../../../draw/surface.ts';

export const isScenery = ({ kind }: Shape): boolean =>
  kind === 'room' || kind === 'ruler' || kind === 'obstacle';

/** Returns a function that gives a canvas of so many pixels, with the picture on it. */
export function keptBackdrop(): (scenery: Picture, pixels: Size) => HTMLCanvasElement {
  const canvas = element('canvas');
  let painted = '';
  document.fonts.addEventListener('loadingdone', () => (painted = ''));
  return (scenery, { width, height }) => {
    const wanted = JSON.stringify([scenery, width, height, currentTheme()]);
    if (wanted !== painted) {
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
      paintCanvas(canvas, scenery);
    }
    painted = wanted;
    return canvas;
  };
}

/** Canvases to paint in 3D on. Compiling shaders takes up to a second, so the last one used is kept for the next demo. */
import { Diorama } from './diorama.ts';

interface Studio {
  canvas: HTMLCanvasElement;
  context: WebGL2RenderingContext;
  diorama: Diorama;
}

let spare: Studio | undefined;

/** Nothing, if the browser has no WebGL. */
export function takeStudio(): Studio | undefined {
  const kept = spare;
  spare = undefined;
  if (kept && !kept.context.isContextLost()) return kept;
  kept?.diorama.dispose();
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', { antialias: true });
  return context ? { canvas, context, diorama: new Diorama(canvas, context) } : undefined;
}

/** Browsers allow few WebGL contexts at once, so only one that is not showing is kept. */
export function returnStudio(studio: Studio): void {
  studio.canvas.remove();
  spare?.diorama.dispose();
  spare = studio;
}

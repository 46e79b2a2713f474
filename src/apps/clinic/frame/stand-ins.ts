/** Elements and pictures that the program names, and that were not pasted with it. */
import { CANVAS, type StandInKind } from '../sandbox/trial.ts';

const PICTURE_SIZE = 40;
const DISC = `width:${PICTURE_SIZE}px;height:${PICTURE_SIZE}px;border-radius:50%;background:#d9694a`;
const PICTURE = `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" width="${PICTURE_SIZE}" height="${PICTURE_SIZE}"><circle cx="20" cy="20" r="19" fill="#d9694a"/><circle cx="29" cy="15" r="4" fill="#fff"/></svg>`,
)}`;

/** What the clinic gave the program, for the reader to check. */
export const supplied = new Set<string>();
/** Those whose value the program may depend on, and that the clinic cannot know. */
export const invented = new Set<string>();
/** Pictures load on the real clock, so the program's waits for them. */
export const loading: Promise<unknown>[] = [];

const makers: Record<StandInKind, [tag: string, style: string, fields?: object]> = {
  canvas: ['canvas', 'display:block', CANVAS],
  field: ['input', 'display:none'],
  room: ['div', 'position:absolute;left:0;top:0;width:100%;height:100%'],
  button: ['button', 'position:fixed;right:0;bottom:0'],
  image: ['img', 'position:absolute;left:0;top:0', { src: 'missing' }],
  disc: ['div', `position:absolute;left:0;top:0;${DISC}`],
  label: ['span', 'display:none'],
};

export function makeElement(kind: StandInKind): HTMLElement {
  const [tag, style, fields] = makers[kind];
  const made = Object.assign(document.createElement(tag), fields);
  made.style.cssText = style;
  document.body.append(made);
  return made;
}

/** Returns `name`, for the look-up that it was on its way to. */
export function needElement(prefix: string, kind: StandInKind, name: unknown): unknown {
  if (typeof name !== 'string') return name;
  // A program's own `$` often takes an id.
  const isId =
    !prefix &&
    /^[a-z][\w-]*$/i.test(name) &&
    document.createElement(name) instanceof HTMLUnknownElement;
  const selector = (isId ? '#' : prefix) + name;
  if (!/^([#.][a-z_][\w-]*|canvas)$/i.test(selector) || document.querySelector(selector))
    return name;
  const made = makeElement(kind);
  made.setAttribute(selector[0] === '.' ? 'class' : 'id', selector.replace(/^[#.]/, ''));
  if (kind === 'button') made.textContent = selector.slice(1);
  supplied.add(selector);
  if (kind === 'field') invented.add(selector);
  return name;
}

let unanswered = false;

/** The boxes that a user would have typed in before starting. */
export const emptyFields = (): string[] => [
  ...(unanswered ? ['prompt()'] : []),
  ...[...document.querySelectorAll('input')]
    .filter(({ type, value }) => /text|number/.test(type) && !value)
    .map(({ id }) => (id ? `#${id}` : '<input>')),
];

/** Takes the suggested answer, as a user in a hurry would. */
export function answerPrompt(_question: unknown, suggestion?: string | number): string | null {
  if (suggestion !== undefined && suggestion !== '') return String(suggestion);
  unanswered = true;
  return null;
}

/** Without its style sheet an element would have no size, and would ignore `top` and `left`. */
export function restyle(element: HTMLElement): void {
  const { style } = element;
  if ((style.top || style.left || style.bottom) && getComputedStyle(element).position === 'static')
    style.position = 'absolute';
  if (!element.offsetHeight && !element.children.length) style.cssText = `${DISC};${style.cssText}`;
}

export function standInForPictures(): void {
  const real = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, 'src');
  Object.defineProperty(HTMLImageElement.prototype, 'src', {
    ...real,
    set(this: HTMLImageElement, address: unknown) {
      const isOwn = /^(data|blob):/.test(String(address));
      if (!isOwn && this.src === PICTURE) return;
      if (!isOwn) supplied.add('<img>');
      loading.push(
        new Promise((resolve) => {
          for (const type of ['load', 'error'])
            this.addEventListener(type, resolve, { once: true });
        }),
      );
      real?.set?.call(this, isOwn ? address : PICTURE);
    },
  });
}

interface Sketch {
  createImage(width: number, height: number): { drawingContext: CanvasRenderingContext2D };
  _decrementPreload(): void;
}

/** p5 fetches its pictures, sounds and fonts, and would wait for them for ever. */
export function standInForAssets(p5: { prototype: object; disableFriendlyErrors: boolean }): void {
  const silent = () =>
    new Proxy({}, { get: (_, key) => (key === 'then' ? undefined : () => undefined) });
  p5.disableFriendlyErrors = true;
  Object.assign(p5.prototype, {
    loadImage(this: Sketch, _: string, onLoad?: (image: unknown) => void) {
      const image = this.createImage(PICTURE_SIZE, PICTURE_SIZE);
      const half = PICTURE_SIZE / 2;
      image.drawingContext.fillStyle = '#d9694a';
      image.drawingContext.fill(new Path2D(`M0 ${half}a${half} ${half} 0 1 0 0-.1`));
      supplied.add('<img>');
      queueMicrotask(() => (onLoad?.(image), this._decrementPreload()));
      return image;
    },
    loadFont(this: Sketch) {
      queueMicrotask(() => this._decrementPreload());
      return 'sans-serif';
    },
    // At any other, lengths would not be in the reader's own pixels.
    pixelDensity: () => 1,
    loadSound: silent,
    soundFormats: silent,
  });
}

/** What is drawn over a program's picture: the ring, the path and the target. For numbers alone it is the whole picture. */
import { extentOf } from '../../../base/series.ts';
import type { Scene } from '../examine/things.ts';
import { flightOf } from '../judge/flight.ts';
import { between, indexAt, isLost, jumpsIn, type Path } from '../judge/path.ts';
import type { Size } from '../../../draw/picture.ts';

/** Seconds. A thing is shown this long before it is first drawn, so that the start is not blank. */
export const EARLY_SHOWING = 0.05;
const TRAIL_SECONDS = 2.5;
const PAPER = { width: 480, height: 320 };
const MARGIN = 36;

type Place = (x: number, y: number) => [x: number, y: number];

function shape(parent: Element, tag: string, className: string): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  made.setAttribute('class', className);
  return parent.appendChild(made);
}

function targetAt({ trial }: Scene, time: number): [x: number, y: number] | undefined {
  const past = trial?.gestures.filter((gesture) => gesture.time <= time) ?? [];
  const [before, last] = [past.at(-2), past.at(-1)];
  if (last?.type === 'move' || last?.type === 'click') return [last.x, last.y];
  if (last?.type === 'set' && before?.type === 'set') return [before.value, last.value];
}

/** Whether y grows upward in this path's own terms. */
export const isUpward = (path: Path): boolean =>
  path.look === 'values' && (flightOf(path)?.down ?? (path.pixel < 1 ? -1 : 1)) < 0;

/** Fits numbers to the paper. Across, a long way is squeezed so that the bounces stay large. */
function fitted(paths: Path[], upward: boolean): { place: Place; scale: number } {
  const [[left, right], [low, high]] = (['x', 'y'] as const).map((axis) =>
    extentOf(paths.flatMap((path) => path[axis]).filter(Number.isFinite)),
  );
  const least = 40 * paths[0].pixel;
  const down = (PAPER.height - 2 * MARGIN) / Math.max(high - low, least);
  const across = Math.min(down, (PAPER.width - 2 * MARGIN) / Math.max(right - left, least));
  const scale = high - low < least ? across : down;
  const place: Place = (x, y) => [
    PAPER.width / 2 + (x - (left + right) / 2) * across,
    PAPER.height / 2 + (y - (low + high) / 2) * scale * (upward ? -1 : 1),
  ];
  return { place, scale };
}

export interface SceneView {
  size: Size;
  draw(time: number): void;
}

export function sceneView(
  svg: SVGSVGElement,
  scene: Scene,
  path: Path | undefined,
  stage: Size | undefined,
  [from, to]: number[],
): SceneView {
  const size = stage ?? PAPER;
  svg.replaceChildren();
  svg.setAttribute('viewBox', `0 0 ${size.width} ${size.height}`);
  if (!path) return { size, draw() {} };
  const upward = isUpward(path);
  const { place, scale } = stage
    ? { place: ((x, y) => [x, y]) as Place, scale: 1 }
    : fitted(
        scene.paths.map((each) => between(each, from, to)),
        upward,
      );
  const unit = size.width / PAPER.width;
  const radiusOf = ({ radius }: Path) => (stage ? radius : Math.min(24, radius * scale || 10));
  const flight = stage ? undefined : flightOf(path);
  if (flight?.landings.length) {
    const level = place(0, flight.path.y[flight.landings[0].to])[1] + radiusOf(path);
    shape(svg, 'path', 'ground').setAttribute('d', `M0 ${level}H${size.width}V${size.height}H0z`);
  }
  const [halo, trail] = ['halo', 'trail'].map((name) => shape(svg, 'path', name));
  const balls = stage
    ? []
    : scene.paths.map((each) => ({ each, made: shape(svg, 'path', 'ball') }));
  const [ringHalo, ring, target] = ['halo', 'ring', 'target'].map((name) =>
    shape(svg, 'path', name),
  );
  const jumps = new Set([...jumpsIn(path, 'x'), ...jumpsIn(path, 'y')]);

  function circleOn(thing: Path, time: number, radius: number, nose: boolean): string {
    const i = indexAt(thing.t, time);
    if (
      isLost(thing, i) ||
      time < thing.t[0] - EARLY_SHOWING ||
      time > thing.t[thing.t.length - 1] + 0.2
    )
      return '';
    const [x, y] = place(thing.x[i], thing.y[i]);
    const angle = (thing.angle?.[i] ?? NaN) * (upward ? -1 : 1);
    const pointer =
      nose && Number.isFinite(angle)
        ? `M${x} ${y}l${2.4 * radius * Math.cos(angle)} ${2.4 * radius * Math.sin(angle)}`
        : '';
    return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0${pointer}`;
  }

  return {
    size,
    draw(time) {
      let line = '';
      for (let i = indexAt(path.t, Math.max(from, time - TRAIL_SECONDS)); path.t[i] <= time; i++)
        if (!isLost(path, i))
          line += `${line && !jumps.has(i) ? 'L' : 'M'}${place(path.x[i], path.y[i]).join(' ')}`;
      for (const each of [halo, trail]) each.setAttribute('d', line);
      for (const { each, made } of balls)
        made.setAttribute('d', circleOn(each, time, radiusOf(each), true));
      for (const each of [ringHalo, ring])
        each.setAttribute('d', circleOn(path, time, 1.25 * radiusOf(path) + 7 * unit, false));
      const aim = targetAt(scene, time);
      // A target that is far away is shown at the edge, on the way to it.
      const [x, y] = aim
        ? place(...aim).map((value, i) => value - [size.width, size.height][i] / 2)
        : [0, 0];
      const shrink = Math.max(
        1,
        Math.abs(x) / (0.47 * size.width),
        Math.abs(y) / (0.46 * size.height),
      );
      const arm = 8 * unit;
      target.setAttribute(
        'd',
        aim
          ? `M${size.width / 2 + x / shrink - arm} ${size.height / 2 + y / shrink}h${2 * arm}m${-arm} ${-arm}v${2 * arm}`
          : '',
      );
    },
  };
}

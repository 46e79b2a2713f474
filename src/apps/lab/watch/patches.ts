/** Measures the patches in which a frame differs from the empty scene. Any of them may be the ball. */
import type { Point } from '../../../core/index.ts';
import { changeFinder, LEAST_CHANGE } from './changes.ts';
import type { Frame } from './frame.ts';

export interface Patch extends Point {
  /** Half its width the narrow way, which blur does not stretch. */
  radius: number;
  /** Its length over its width. */
  stretch: number;
  /** How far its colour is from the scene's, in levels of brightness. */
  contrast: number;
  /** The share of it that is only the scene made dimmer, as a shadow is. */
  shade: number;
  /** It runs off the picture, so its middle is not where it seems. */
  clipped: boolean;
  /** The ways of looking that find it. A patch that stands alone is found by all. */
  ways: Way[];
}

/** A ball may touch its shadow or a hand, so a change is taken at its strongest, without its shade, and whole. */
export const WAYS = ['strongest', 'unshaded', 'whole'] as const;
type Way = (typeof WAYS)[number];

const MOST_PATCHES = 20;
/** Past this many, the smallest changes are leaves, water or noise. */
const MOST_GROUPS = 150;
/** The most stretch that a whole, sharp ball shows. */
export const ROUND = 1.3;
/** How like a ball a patch is, before anything is known of how it moves. */
const promise = ({ radius, stretch, contrast, shade }: Patch) =>
  (Math.sqrt(contrast) * Math.min(radius, 5) * (1 - shade / 2)) / Math.max(1, stretch / 2);

const likeliest = (patches: Patch[], count: number) =>
  patches.sort((a, b) => promise(b) - promise(a)).slice(0, count);

/** Returns a function that gives a steadied frame's likeliest patches. */
export function patchFinder(scene: Frame): (frame: Frame) => Patch[] {
  const { width, height } = scene;
  const { change, isShade, changesIn, groupsOf, peakOf } = changeFinder(scene);

  function measure(group: Int32Array, way: Way, frame: Frame, share = 0.5): Patch {
    // Capped, so that a highlight or a stripe behind the ball does not pull on its middle.
    const cap = Math.max(LEAST_CHANGE, share * peakOf(group));
    const sums = { weight: 0, x: 0, y: 0, xx: 0, xy: 0, yy: 0, contrast: 0, shade: 0 };
    let clipped = false;
    const unseen = (pixel: number) => !frame.data[4 * pixel + 3] || !scene.data[4 * pixel + 3];
    for (let k = 0; k < group.length; k++) {
      const pixel = group[k];
      const x = pixel % width;
      const y = (pixel - x) / width;
      const weight = Math.min(change[pixel], cap);
      sums.weight += weight;
      sums.x += weight * x;
      sums.y += weight * y;
      sums.xx += weight * x * x;
      sums.xy += weight * x * y;
      sums.yy += weight * y * y;
      sums.contrast += weight * change[pixel];
      sums.shade += weight * isShade[pixel];
      clipped ||=
        weight === cap &&
        (x < 2 ||
          y < 2 ||
          x > width - 3 ||
          y > height - 3 ||
          unseen(pixel - width) ||
          unseen(pixel + width));
    }
    const total = sums.weight;
    const [x, y] = [sums.x / total, sums.y / total];
    const [xx, xy, yy] = [
      sums.xx / total - x * x,
      sums.xy / total - x * y,
      sums.yy / total - y * y,
    ];
    const gap = Math.hypot((xx - yy) / 2, xy);
    // A disc's variance along any line is a quarter of its radius squared.
    const [radius, long] = [-gap, gap].map((each) => 2 * Math.sqrt((xx + yy) / 2 + each + 1 / 12));
    return {
      x: x + 0.5,
      y: y + 0.5,
      radius,
      stretch: long / radius,
      contrast: sums.contrast / total,
      shade: sums.shade / total,
      clipped,
      ways: [way],
    };
  }

  function coresOf(group: Int32Array): Int32Array[] {
    const least = peakOf(group) / 2;
    return groupsOf(group.filter((pixel) => change[pixel] > least));
  }

  function patchesIn(group: Int32Array, frame: Frame): Patch[] {
    const unshaded = groupsOf(group.filter((pixel) => !isShade[pixel])).flatMap(coresOf);
    const groups = { strongest: coresOf(group), unshaded, whole: [group] };
    const distinct: Patch[] = [];
    for (const way of WAYS)
      for (const patch of groups[way].map((each) => measure(each, way, frame))) {
        const same = distinct.find(
          ({ x, y, radius }) => Math.hypot(x - patch.x, y - patch.y) < 0.3 + radius / 15,
        );
        if (same) same.ways.push(way);
        else if (patch.radius > 1 && patch.radius < Math.min(width, height) / 4)
          distinct.push(patch);
      }
    return likeliest(distinct, MOST_PATCHES / 3);
  }

  /** A pale ball is brighter than the wall on its lit side and darker on the other, and the same between. */
  function joinedHalves(groups: Int32Array[], frame: Frame): Patch[] {
    const halves = groups
      .slice(0, MOST_PATCHES / 2)
      .map((group) => ({ group, ...measure(group, 'whole', frame) }))
      .filter(({ stretch }) => stretch > ROUND);
    return halves.flatMap((a, k) =>
      halves.slice(k + 1).flatMap((b) => {
        const isNear = Math.hypot(a.x - b.x, a.y - b.y) < 2 * a.radius * a.stretch;
        if (!isNear || b.group.length < a.group.length / 8) return [];
        const both = measure(Int32Array.from([...a.group, ...b.group]), 'whole', frame, 0);
        return both.stretch < Math.min(a.stretch, b.stretch, 2) ? both : [];
      }),
    );
  }

  return (frame) => {
    const groups = changesIn(frame)
      .sort((a, b) => b.length - a.length)
      .slice(0, MOST_GROUPS);
    const patches = groups.flatMap((group) => patchesIn(group, frame));
    return likeliest([...patches, ...joinedHalves(groups, frame)], MOST_PATCHES);
  };
}

/** A round as shapes. It only reads the game, so the poster and the canvas share it. */
import type { Point } from '../../../core/index.ts';
import { clamp } from '../../../base/number.ts';
import type { Matrix } from '../../../draw/matrix.ts';
import { pixelPicture, type Picture, type Size } from '../../../draw/picture.ts';
import { art, circle, group, line, rectangle, room, text } from '../../../draw/shapes.ts';
import { animal, coatOf } from './animals.ts';
import type { Mood } from './face.ts';
import { GRACE, type Game } from '../game.ts';
import type { Merge, Piece } from '../jar.ts';
import { JAR, pointsFor, SIZES } from '../pieces.ts';
import { overlap, type Patch } from './repaint.ts';

const MARGIN = 3;
const VIEW = { left: -MARGIN, right: JAR.width + MARGIN, bottom: -MARGIN, top: JAR.height };
export const ASPECT = (VIEW.right - VIEW.left) / (VIEW.top - VIEW.bottom);

/** Seconds that a merge is celebrated for. Every other flourish is shorter. */
export const CHEER = 1.1;
const GROW = 0.22;
const WOBBLE = 0.4;
const BURST = 0.45;
/** Units. A move this small is a fraction of a pixel, and not worth painting. */
const UNSEEN = 0.06;
/** Radians between the directions in which eyes can look. */
const GLANCE = Math.PI / 8;

const around = ({ x, y }: Point, across: number, up = across) => ({
  left: x - across,
  right: x + across,
  bottom: y - up,
  top: y + up,
});
const seen = (...lengths: number[]) => lengths.map((length) => Math.round(length / UNSEEN)).join();

/** From 0 to 1 with a small overshoot, as `share` goes from 0 to 1. */
const spring = (share: number) =>
  share < 1 ? 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2 : 1;

const sinceKnock = ({ time }: Game, { knock }: Piece) => time - (knock?.time ?? -Infinity);

function moodOf(game: Game, piece: Piece): Mood {
  if (game.over) return 'dizzy';
  if (!piece.landed) return 'falling';
  if (piece.chain && game.time - piece.bornAt < CHEER) return 'glad';
  if (sinceKnock(game, piece) < WOBBLE) return 'squashed';
  if (game.overSince.has(piece.id)) return 'worried';
  return piece.size === game.held ? 'eager' : 'calm';
}

interface Pose extends Point {
  angle: number;
  scaleX: number;
  scaleY: number;
  /** The heading of its gaze. */
  gaze: number;
}

function animalPatch(size: number, mood: Mood, { angle, gaze, ...place }: Pose): Patch {
  const { x, y, scaleX, scaleY } = place;
  const glance = GLANCE * Math.round((gaze - angle) / GLANCE);
  return {
    look: `${size} ${mood} ${glance} ${seen(x, y, scaleX, scaleY, angle * scaleX)}`,
    area: around(place, 1.45 * scaleX + 0.5, 1.45 * scaleY + 0.5), // Ears and feelers included.
    shapes: () => [
      group(place, [
        group({ angle }, animal(size, mood, { x: Math.cos(glance), y: Math.sin(glance) })),
      ]),
    ],
  };
}

function piecePatch(game: Game, piece: Piece, still: boolean): Patch {
  const { x, y, angle, radius } = game.jar.world.ball(piece.id);
  const swell = piece.chain && !still ? 0.6 + 0.4 * spring((game.time - piece.bornAt) / GROW) : 1;
  const phase = sinceKnock(game, piece) / WOBBLE;
  const force = Math.min(0.16, (piece.knock?.speed ?? 0) / (100 * radius));
  const squash = phase < 1 && !still ? force * (1 - phase) * Math.sin(3 * Math.PI * phase) : 0;
  return animalPatch(piece.size, moodOf(game, piece), {
    x,
    y: y - radius * squash,
    angle,
    scaleX: radius * swell * (1 + squash),
    scaleY: radius * swell * (1 - squash),
    gaze: Math.atan2(JAR.dropHeight - y, game.aim - x),
  });
}

function handPatches({ aim: x, held, time, readyAt, over }: Game, still: boolean): Patch[] {
  if (over || readyAt === undefined) return [];
  const swell = still || !readyAt ? 1 : 0.3 + 0.7 * spring((time - readyAt) / GROW);
  const scale = SIZES[held].radius * swell;
  return [
    animalPatch(held, 'calm', {
      x,
      y: JAR.dropHeight,
      angle: 0,
      scaleX: scale,
      scaleY: scale,
      gaze: -Math.PI / 2,
    }),
  ];
}

function aimPatches({ aim: x, held, jar, over }: Game): Patch[] {
  const { radius } = SIZES[held];
  const { y, on } = jar.landing(held, x);
  if (over || y + 2 * radius > JAR.dropHeight) return [];
  const match = on?.size === held;
  const stroke = match ? 'green' : 'muted';
  const ends = [JAR.dropHeight, y + radius].map((height) => ({ x, y: height }));
  return [
    {
      look: `aim ${held} ${match} ${seen(x, y)}`,
      area: { ...around({ x, y }, radius + 1), top: JAR.dropHeight + 1 },
      shapes: () => [
        line(ends, { stroke, dash: 'dotted' }),
        circle(
          { x, y },
          radius,
          match ? { stroke, width: 2.5 } : { stroke, dash: 'dashed', width: 1.2 },
        ),
      ],
    },
  ];
}

function dangerPatch({ danger, over }: Game): Patch {
  const { width, dangerLine: y } = JAR;
  const across = (share: number) => [0, share * width].map((x) => ({ x, y }));
  const limit = line(across(1), { stroke: 'red', dash: 'dashed' });
  const area = { ...VIEW, bottom: y - 1 };
  // A bounce over the line is no cause for alarm.
  if (danger < 0.15) return { look: 'line', area, shapes: () => [limit] };
  const warning = over ? '' : `Too full! ${Math.ceil(GRACE * (1 - danger))}`;
  return {
    look: `danger ${danger}`,
    area,
    shapes: () => [
      rectangle(
        { left: 0, right: width, bottom: y, top: VIEW.top },
        { fill: 'red', opacity: 0.2 * danger },
      ),
      limit,
      line(across(danger), { stroke: 'red', width: 5 }),
      text({ x: width / 2, y: 92 }, warning, { colour: 'red', bold: true, size: 20 }),
    ],
  };
}

function burstPatch({ x, y, size, time, parents }: Merge, now: number): Patch {
  const age = (now - time) / BURST;
  const reach = SIZES[size].radius * (1.2 + 1.3 * Math.sqrt(age));
  const speck = (0.9 + size / 8) * (1 - age);
  const count = 8 + size;
  return {
    look: `burst ${parents} ${age}`,
    area: around({ x, y }, reach + speck + 0.5),
    shapes: () =>
      Array.from({ length: count }, (_, i) => {
        const angle = time + (2 * Math.PI * i) / count;
        const out = reach * (i % 2 ? 1 : 0.8);
        const at = { x: x + out * Math.cos(angle), y: y + out * Math.sin(angle) };
        return circle(at, speck, { fill: i % 2 ? coatOf(size) : 'yellow' });
      }),
  };
}

function pointsPatch(
  { x, y, size, chain, time, parents }: Merge,
  now: number,
  still: boolean,
): Patch {
  const age = (now - time) / CHEER;
  const label = `+${pointsFor(size, chain)}${chain > 1 ? ` chain ×${chain}` : ''}`;
  const half = 1.5 + 0.95 * label.length;
  const place = {
    x: clamp(x, half, JAR.width - half),
    y: y + SIZES[size].radius + 3 + (still ? 0 : 10 * Math.sqrt(age)),
    // Brief, since words on a fading tag go before the tag does.
    opacity: Math.min(1, 10 * (1 - age)),
  };
  const tag = `M${2.2 - half} 2.2a2.2 2.2 0 0 1 0-4.4H${half - 2.2}a2.2 2.2 0 0 1 0 4.4Z`;
  return {
    look: `points ${parents} ${age}`,
    area: around(place, half + 1, 3.5),
    shapes: () => [
      group(place, [
        art(tag, { fill: chain > 1 ? 'red' : 'ink' }),
        text({ x: 0, y: 0 }, label, { colour: 'paper', bold: true, size: 15 }),
      ]),
    ],
  };
}

const JAR_PATCH: Patch = {
  look: 'jar',
  area: VIEW,
  shapes: () => [room({ width: JAR.width, wallHeight: JAR.dangerLine + 3 })],
};

/** From back to front. `still` leaves out the bursts, swelling and wobbling. */
export function patchesOf(game: Game, merges: readonly Merge[] = [], still = true): Patch[] {
  const { time } = game;
  // Small pieces go on top, so that no ear hides them.
  const pieces = [...game.jar.pieces.values()].sort((a, b) => b.size - a.size);
  const bursting = merges.filter((merge) => !still && time - merge.time < BURST);
  const tags = merges.map((merge) => pointsPatch(merge, time, still));
  return [
    JAR_PATCH,
    ...aimPatches(game),
    ...pieces.map((piece) => piecePatch(game, piece, still)),
    ...handPatches(game, still),
    dangerPatch(game),
    ...bursting.map((merge) => burstPatch(merge, time)),
    // Where two would collide, the newer one speaks for both.
    ...tags.filter((tag, i) => !tags.slice(i + 1).some(({ area }) => overlap(area, tag.area))),
  ];
}

export function viewMatrix({ width, height }: Size): Matrix {
  const scale = width / (VIEW.right - VIEW.left);
  return [scale, 0, 0, -scale, MARGIN * scale, height - MARGIN * scale];
}

export const jarPicture = (patches: Patch[], { width, height }: Size): Picture => ({
  width,
  height,
  matrix: viewMatrix({ width, height }),
  shapes: patches.flatMap((patch) => patch.shapes()),
});

/** One animal by itself, in a square. */
export function portrait(size: number, side: number): Picture {
  const scale = side / 2.6;
  const shape = group({ x: side / 2, y: 0.45 * side, scaleX: scale, scaleY: scale }, animal(size));
  return pixelPicture([shape], { width: side, height: side });
}

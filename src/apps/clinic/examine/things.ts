/** Turns a take into paths: of what was drawn or, if nothing drawn moves, of the program's numbers. */
import { extentOf } from '../../../base/series.ts';
import { isLost, moves, spread, turns, type Path } from '../judge/path.ts';
import { roleOf, roleOfPath, twinOf } from '../roles.ts';
import type { Slot, Take, Track } from '../sandbox/take.ts';
import { CANVAS, WINDOW, type Trial } from '../sandbox/trial.ts';

export interface Scene {
  /** Absent for a log. */
  trial?: Trial;
  paths: Path[];
  onCanvas: boolean;
  /** The size of its picture, if it has one. */
  stage?: Path['stage'];
}

/** Chooses the things in a scene that are to be judged. */
export type Picker = (scene: Scene) => Path[];

const isLively = (path: Path): boolean =>
  moves(path) || turns(path) || path.turnLostAt !== undefined || isLost(path, path.t.length - 1);

/** `ball.pos` for `3.ball.pos.y`. */
const nameOf = (slot: string): string => slot.split('.').slice(1).join('.');
export const ownerOf = (slot: string): string => slot.slice(0, slot.lastIndexOf('.'));

/** A picture that is no longer drawn again stays as it was. */
function heldStill(path: Path, until: number): Path {
  const samples = path.t.flatMap((time, i) => {
    const gap = (path.t[i + 1] ?? until) - time;
    const count = gap > 0.9 ? Math.min(1200, Math.floor(gap / 0.1)) : 1;
    return Array.from({ length: count }, (_, k) => ({ i, time: time + 0.1 * k }));
  });
  const held = (values: number[]) => samples.map(({ i }) => values[i]);
  const { x, y, angle, mirrored } = path;
  return {
    ...path,
    t: samples.map(({ time }) => time),
    x: held(x),
    y: held(y),
    angle: angle && held(angle),
    mirrored: mirrored && held(mirrored),
  };
}

function drawnPath(track: Track, take: Take, { gestures }: Trial): Path {
  const { id, look, colour, nose, width, height, onCanvas } = track;
  const [t, x, y, angle, mirrored] = [track.t, track.x, track.y, track.angle, track.mirrored].map(
    (each) => [...each],
  );
  const stage = (onCanvas && take.canvas) || WINDOW;
  const path = {
    id,
    look,
    colour,
    nose,
    // An angle often has no value until the pointer first moves.
    turnLostAt: gestures.some(({ type }) => type === 'move') ? track.turnLostAt : undefined,
    t,
    x,
    y,
    angle,
    mirrored,
    stage,
    radius: Math.min(width, height) / 2,
    size: { x: width, y: height },
    pixel: 1,
    stopped: take.stopped,
  };
  return !onCanvas || t[t.length - 1] === take.lastDrawn
    ? heldStill(path, take.seconds + (take.stopped ? 2 : 0))
    : path;
}

/** Pairs of variables that are named as an x and a y. One that is alone gets a partner of zero. */
export function pointsIn({ slots }: Take, roles: string[]): { x?: Slot; y?: Slot }[] {
  const isY = ({ path }: Slot) =>
    roles.includes(roleOfPath(path) ?? (/[a-z]Y$|_y$/.test(path) ? 'y' : ''));
  const pairs = slots
    .filter(isY)
    .map((y) => ({ y, x: slots.find(({ path }) => path === twinOf(y.path) && path !== y.path) }));
  const alone = slots.filter(
    (x) => roleOfPath(x.path) === 'x' && !pairs.some((pair) => pair.x === x),
  );
  return [...pairs, ...alone.map((x) => ({ x }))];
}

function valuePaths(take: Take, { drive, gestures }: Trial): Path[] {
  const t = [...take.slotTimes];
  const isSet = (slot?: Slot) =>
    gestures.some((each) => each.type === 'set' && each.slot === slot?.path);
  const points = pointsIn(take, ['y']).filter(({ x, y }) => !isSet(x) && !isSet(y));
  const angles = take.slots.filter(
    ({ path, values }) => roleOfPath(path) === 'angle' && spread(values) > 0,
  );
  return [
    ...points,
    ...(points.length ? [] : angles.map(() => ({}) as (typeof points)[number])),
  ].flatMap(({ x, y }) => {
    const id = (y ?? x ?? angles[0]).path;
    const owner =
      roleOf(ownerOf(id).replace(/.*\./, '')) === 'position' && ownerOf(id).split('.').length > 2
        ? ownerOf(ownerOf(id))
        : ownerOf(id);
    const sibling = (role: string) =>
      take.slots.find(({ path }) => ownerOf(path) === owner && roleOfPath(path) === role)?.values;
    // A variable may have no value until the program's first frames.
    const start = Math.max(0, (y ?? x)?.values.findIndex(Number.isFinite) ?? 0);
    const series = (values?: Float64Array) => (values ? [...values] : t.map(() => 0)).slice(start);
    const heading = sibling('angle');
    const perRadian = heading && extentOf(heading.map(Math.abs))[1] > 20 ? 180 / Math.PI : 1;
    const path: Path = {
      id,
      look: 'values',
      name: nameOf(owner) || nameOf(id),
      t: t.slice(start),
      x: series(x?.values),
      y: series(y?.values),
      angle: heading && series(heading).map((angle) => angle / perRadian),
      nose: 0,
      radius: sibling('radius')?.[start] || 0,
      pixel: drive?.units === 'm' ? 0.01 : 1,
      stopped: take.stopped,
    };
    const hasEnded = t[t.length - 1] === take.lastDrawn;
    return path.t.length > 1 ? [hasEnded ? heldStill(path, take.seconds) : path] : [];
  });
}

/** It starts off the edge of a canvas whose size the clinic made up, so what befalls it may be our doing. */
export const outgrowsStandIn = ({ stage, x, y, radius }: Path): boolean =>
  stage?.width === CANVAS.width &&
  stage.height === CANVAS.height &&
  (x[0] + radius > stage.width || y[0] + radius > stage.height);

export function sceneOf(take: Take, trial: Trial): Scene {
  const tracks = take.tracks.filter(({ stretches, t }) => !stretches && t.length > 1);
  const drawn = tracks.map((track) => drawnPath(track, take, trial));
  const first = drawn.findIndex(isLively);
  if (first < 0)
    return {
      trial,
      paths: valuePaths(take, trial).filter(isLively),
      onCanvas: !!take.canvas,
      stage: take.canvas ?? (take.buttons.length ? WINDOW : undefined),
    };
  const { onCanvas } = tracks[first];
  // Round things first, since it is usually a ball that is asked about.
  const rank = (path: Path) =>
    Number(path.look === 'round') + Number(spread(path.y) > 0) + 2 * Number(path.t.length > 30);
  const paths = drawn.filter((path, i) => tracks[i].onCanvas === onCanvas && isLively(path));
  return { trial, paths: paths.sort((a, b) => rank(b) - rank(a)), onCanvas };
}

/** Finds the variables behind a path: the one that follows it is the position, and the one that follows its change the velocity. */
import { extentOf, median, stepsOf } from '../../../base/series.ts';
import type { Flight } from '../judge/flight.ts';
import {
  AXES,
  indexAt,
  legsOf,
  otherAxis,
  share,
  spread,
  unbroken,
  type Path,
} from '../judge/path.ts';
import { roleOfPath, twinOf } from '../roles.ts';
import type { Slot, Take } from '../sandbox/take.ts';
import type { Axis, Handle } from '../sandbox/trial.ts';
import { ownerOf } from './things.ts';

/** The path's value is `scale` times the variable's, plus `offset`. */
export interface Link {
  slot: Slot;
  scale: number;
  offset: number;
}

const MOST_FRAMES = 400;

export function linkTo(take: Take, path: Path, axis: Axis | 'angle'): Link | undefined {
  const frameAt = new Map([...take.slotTimes.slice(0, MOST_FRAMES)].map((time, i) => [time, i]));
  const values = path[axis] ?? [];
  const samples = path.t
    .slice(0, MOST_FRAMES)
    .flatMap((time, i) => {
      const frame = frameAt.get(time) ?? 0;
      return frame > 2 && Number.isFinite(values[i]) ? [{ frame, value: values[i] }] : [];
    })
    .slice(0, axis === 'angle' ? 12 : undefined);
  const seen = samples.map(({ value }) => value);
  const seenSteps = stepsOf(seen);
  const tolerance = axis === 'angle' ? 1e-6 : Math.min(1.01 * path.pixel, 0.02 * spread(seen));
  // A program may draw before it moves, or after.
  const links = take.slots.flatMap((slot) =>
    [1, 0].flatMap((lag) => {
      const own = samples.map(({ frame }) => slot.values[frame - lag]);
      if (!spread(own)) return [];
      const ratios = stepsOf(own)
        .map((step, i) => seenSteps[i] / step)
        .filter((ratio) => ratio && Number.isFinite(ratio));
      // Rounding to whole pixels blurs the ratio, which is nearly always 1.
      return [1, median(ratios)].flatMap((scale) => {
        const offset = median(own.map((value, i) => seen[i] - scale * value));
        // In the frame of a bounce it may be drawn before it is put back.
        const fit = share(
          own,
          (value, i) => Math.abs(scale * value + offset - seen[i]) <= tolerance,
        );
        return fit > 0.8 && spread(own) * Math.abs(scale) > 0.5 * spread(seen)
          ? [{ slot, scale, offset, fit }]
          : [];
      });
    }),
  );
  const worth = ({ slot, scale, fit }: (typeof links)[number]) =>
    20 * fit +
    4 * Number(slot.path === path.id) +
    2 * Number(roleOfPath(slot.path) === axis) +
    Number(Math.abs(scale - 1) < 0.02);
  return links.sort((a, b) => worth(b) - worth(a))[0];
}

function velocityOf(take: Take, position: Slot, axis: Axis) {
  const steps = stepsOf([...position.values.slice(0, MOST_FRAMES)]);
  // Frames next to a bounce are left out, since the velocity changes within them.
  const moving = [...steps.keys()]
    .filter((i) => i > 1 && steps[i] * steps[i - 1] > 0 && steps[i] * steps[i + 1] > 0)
    .slice(0, 40);
  const candidates = take.slots.flatMap((slot) =>
    [0, 0.5, 1].flatMap((late) => {
      const { values } = slot;
      const gains = moving.map((i) => steps[i] / (values[i] + late * (values[i + 1] - values[i])));
      const gain = median(gains);
      const fit = share(gains, (each) => Math.abs(each / gain - 1) < 0.03);
      const isNamedSo = roleOfPath(slot.path) === `v${axis}`;
      if (
        slot === position ||
        !Number.isFinite(gain) ||
        fit < 0.7 ||
        !(isNamedSo || spread(values))
      )
        return [];
      return [
        {
          slot,
          gain,
          worth:
            fit +
            Number(isNamedSo) +
            0.5 * Number(ownerOf(slot.path).startsWith(ownerOf(ownerOf(position.path)))),
        },
      ];
    }),
  );
  return candidates.sort((a, b) => b.worth - a.worth)[0];
}

/** The variable whose sign flips with each turn of a ball that is stuck from `time` on. */
export function flipperOf(take: Take, path: Path, axis: Axis, time: number): Slot | undefined {
  const position = linkTo(take, path, axis)?.slot;
  const from = indexAt(take.slotTimes, time) + 2;
  const flips = ({ values }: Slot) =>
    [0, 1, 2].every((i) => values[from + i] * values[from + i + 1] < 0);
  const suspects = take.slots.filter((slot) => slot !== position && flips(slot));
  // In a crowd it is the one that belongs to the same ball.
  const own = suspects.filter((slot) => position && ownerOf(slot.path) === ownerOf(position.path));
  return [own, suspects].find(({ length }) => length === 1)?.[0];
}

export type Grip = Handle & Pick<Link, 'scale' | 'offset'>;

export function gripsOn(take: Take, path: Path, flight?: Flight): Partial<Record<Axis, Grip>> {
  const found = new Map<Axis, { link: Link; velocity: Slot; gain: number }>();
  for (const axis of AXES) {
    const link = linkTo(take, path, axis);
    const velocity = link && velocityOf(take, link.slot, axis);
    if (link && velocity) found.set(axis, { link, velocity: velocity.slot, gain: velocity.gain });
  }
  // Along an axis on which it never moved, its variables can be known only by their names.
  for (const [axis, { link, velocity, gain }] of [...found]) {
    const other = otherAxis(axis);
    const twin = (slot: Slot) =>
      take.slots.find(
        (each) =>
          each !== slot &&
          (axis === 'y' ? each.path === twinOf(slot.path) : twinOf(each.path) === slot.path),
      );
    const [slot, speed] = [twin(link.slot), twin(velocity)];
    const scale = Math.abs(link.scale);
    if (!spread(path[other]) && slot && speed)
      found.set(other, {
        link: { slot, scale, offset: path[other][0] - scale * slot.values[3] },
        velocity: speed,
        gain: Math.abs(gain),
      });
  }

  return Object.fromEntries(
    [...found].flatMap(([axis, { link, velocity, gain }]) => {
      const { slot, scale, offset } = link;
      const values = unbroken(path, axis)[axis];
      const room = path.stage?.[axis === 'x' ? 'width' : 'height'] ?? 1200 * path.pixel;
      const [leg] = legsOf(values, path.pixel)
        .slice(0, 2)
        .filter(({ to }) => to < values.length - 1)
        .sort((a, b) => b.size - a.size);
      const onward = Math.sign(values[values.length - 1] - values[0]) * 12 * path.pixel;
      const home =
        leg && leg.size < room ? (values[leg.from] + values[leg.to]) / 2 : values[0] + onward;
      const far = values.findIndex(
        (value) => Math.abs(value - values[0]) > (path.stage ? room : room / 3),
      );
      const stride = Math.max(
        0,
        extentOf(stepsOf(values.slice(0, far < 0 ? MOST_FRAMES : far + 1)).map(Math.abs))[1],
      );
      const size = Math.abs(scale);
      const grip = {
        ...{ position: slot.path, velocity: velocity.path, gain, scale, offset },
        ...{
          pixel: path.pixel / size,
          pull: axis === 'y' && flight ? (flight.down * flight.pull) / scale : 0,
        },
        ...{ home: (home - offset) / scale, stride: stride / size, reach: (1.1 * room) / size },
      };
      return Number.isFinite(grip.home) ? [[axis, grip]] : [];
    }),
  );
}

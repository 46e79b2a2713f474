/** Judges something that follows a target, which the clinic holds at one place after another. */
import { extentOf, mean, median, stepsOf } from '../../../base/series.ts';
import { fault, passed, type Finding } from './finding.ts';
import { AXES, between, legsOf, share, spread, type Path } from './path.ts';

export interface Stay {
  from: number;
  to: number;
  x: number;
  y: number;
}

/** Pixels. */
const [VISIBLE, NEAR_ENOUGH] = [0.3, 10];

function visit(path: Path, stay: Stay) {
  const { from, to } = stay;
  const part = (start: number, end: number) =>
    between(path, from + start * (to - from), from + end * (to - from) - 0.02);
  const [all, earlier, latest] = [part(0, 1), part(0.5, 0.75), part(0.75, 1)];
  const axis = spread(latest.x) >= spread(latest.y) ? 'x' : 'y';
  const legs = legsOf(latest[axis], 0.02 * path.pixel);
  const settled = legs.length > 1 ? latest : between(latest, to - 0.03, to);
  const gap = { x: mean(settled.x) - stay.x, y: mean(settled.y) - stay.y };
  const size = spread(latest[axis]);
  return {
    stay,
    all,
    latest,
    axis,
    legs,
    gap,
    size,
    persists: size >= 0.75 * spread(earlier[axis]),
  } as const;
}

type Visit = ReturnType<typeof visit>;

/** Whether it is heading for its target, or being drawn to it, for most of the time. */
function isDrawn({ all: { x, y }, stay }: Visit, order: 1 | 2): boolean {
  const [dx, dy] = [x, y].map((values) =>
    order === 1 ? stepsOf(values) : stepsOf(stepsOf(values)),
  );
  const cosines = dx.flatMap((_, i) => {
    const [tx, ty] = [stay.x - x[i], stay.y - y[i]];
    return Math.hypot(dx[i], dy[i]) > 1e-9
      ? [(dx[i] * tx + dy[i] * ty) / Math.hypot(dx[i], dy[i]) / Math.hypot(tx, ty)]
      : [];
  });
  return share(cosines, (cosine) => cosine > (order === 1 ? 0.6 : 0.2)) > 0.75;
}

const stridesOf = ({ x, y }: Path) =>
  stepsOf(x).map((step, i) => Math.hypot(step, y[i + 1] - y[i]));

/** It jumps when its target does, so whatever else it does is decoration. */
const isAttached = (path: Path, stays: Stay[]) =>
  stays.slice(1).every(({ from, x, y }, i) => {
    const jump = Math.hypot(x - stays[i].x, y - stays[i].y);
    return stridesOf(between(path, from - 0.05, from + 0.05)).some(
      (stride) => Math.abs(stride / jump - 1) < 0.15,
    );
  });

/** It goes only where turning takes it, as the tip of an arm does. */
function isSwung({ x, y, angle = [], pixel }: Path): boolean {
  const arms = angle.flatMap((each, i) => {
    const chord = 2 * Math.abs(Math.sin((each - angle[0]) / 2));
    return chord > 0.2 ? [Math.hypot(x[i] - x[0], y[i] - y[0]) / chord] : [];
  });
  return arms.length > 0 && spread(arms) < pixel;
}

/** Nothing, if it does not follow. `'unfinished'` if it needs longer at each place. */
export function judgeChase(
  path: Path,
  stays: Stay[],
  isLong: boolean,
): Finding[] | 'unfinished' | undefined {
  const { pixel } = path;
  const visits = stays.map((stay) => visit(path, stay));
  const axes = AXES.filter((axis) => spread(path[axis]) > 5 * pixel);
  // It may be drawn some way from the point that follows, so only differences between gaps count.
  const arrives = axes.every(
    (axis) =>
      spread(visits.map(({ gap }) => gap[axis])) < 0.45 * spread(stays.map((stay) => stay[axis])),
  );
  const isOnItsWay = ({ legs, size }: Visit) => legs.length <= 1 && size > 0.5 * pixel;
  const isDrawnIn =
    visits.every((each) => isDrawn(each, 1)) || visits.every((each) => isDrawn(each, 2));
  if (!axes.length || isSwung(path) || !(arrives || isDrawnIn)) return;

  // Something that is simply put at the target has no way of arriving badly.
  if (
    visits.every(({ all }) => axes.every((axis) => stepsOf(all[axis]).filter(Boolean).length <= 1))
  )
    return [];

  const restless = visits.filter(({ size }) => size > VISIBLE * pixel);
  if (restless.length && isAttached(path, stays)) return [];

  for (const { legs, size, persists, axis, all, latest } of visits) {
    if (
      legs.length < 8 ||
      size < VISIBLE * pixel ||
      !persists ||
      median(legs.map(({ from, to }) => to - from)) > 3
    )
      continue;
    const every = legsOf(all[axis], 0.02 * pixel);
    const start = every.find(({ from, to }) => to - from <= 3)?.from ?? 0;
    const [, stride] = extentOf(stridesOf(latest));
    const during: [number, number] = [
      Math.max(all.t[0], all.t[start] - 1.5),
      Math.min(latest.t[latest.t.length - 1], all.t[start] + 2),
    ];
    return [
      fault('overshoots', { code: 'shakes', size: stride, turns: every.length - 1 }, all.t[start], {
        axis,
        during,
      }),
    ];
  }
  if (!isLong && (restless.length || visits.some(isOnItsWay))) return 'unfinished';
  const orbit = restless.find((each) => each.persists && each.legs.length > 1 && isDrawn(each, 2));
  const passesAt = ({ all, axis }: Visit) => all.t[legsOf(all[axis], pixel)[0]?.to ?? 0];
  if (orbit) {
    const { size, stay, axis, all, latest } = orbit;
    // It braked as it came in, so a gentle bobbing is likely to be meant.
    const braked = extentOf(stridesOf(latest))[1] < 0.15 * extentOf(stridesOf(all))[1];
    return [
      fault(
        'overshoots',
        { code: 'circles', size, seconds: stay.to - stay.from },
        passesAt(orbit),
        { axis, grade: braked ? 'caution' : 'fault' },
      ),
    ];
  }
  if (restless.some(({ persists }) => persists) && !arrives) return [];

  const beyond = visits.map(({ all, axis }) => {
    const values = all[axis];
    const [first, last] = [values[0], values[values.length - 1]];
    return last > first ? extentOf(values)[1] - last : last - extentOf(values)[0];
  });
  const worst = beyond.indexOf(extentOf(beyond)[1]);
  const swing = fault(
    'overshoots',
    { code: 'swings', size: beyond[worst] },
    passesAt(visits[worst]),
    { grade: 'caution', axis: visits[worst].axis },
  );
  const findings = [beyond[worst] > 2 * pixel ? swing : passed('overshoots')];
  if (restless.length) return findings;
  const miss = Math.max(...axes.map((axis) => spread(visits.map(({ gap }) => gap[axis])))) / 2;
  if (miss <= 0.75 * pixel) return [...findings, passed('stops-short')];
  const gaps = visits.map(({ gap }) => Math.hypot(...axes.map((axis) => gap[axis])));
  // Keeping a set distance is a design, and so is a small dead zone.
  const isMeant =
    miss < NEAR_ENOUGH * pixel ||
    spread(gaps) < 0.3 * mean(gaps) + 5 * pixel ||
    path.look !== 'values';
  const { latest, axis } = visits[1];
  return [
    ...findings,
    fault('stops-short', { code: 'short', gap: miss }, latest.t[0], {
      grade: isMeant ? 'caution' : 'fault',
      axis,
    }),
  ];
}

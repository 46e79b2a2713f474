/** Judges a ball that falls: its bounces, and how it comes to rest. */
import { extentOf, mean, median, stepsOf } from '../../../base/series.ts';
import { fault, passed, type Finding } from './finding.ts';
import { apexesOf, restitutionOf, type Flight } from './flight.ts';
import { isLevel, isPutBack, judgeRamp, judgeSeams, slackOf, strideOf } from './ground.ts';
import { indexAt, jumpsIn, legsOf, share, spread, type Leg } from './path.ts';
import { shakeIn } from './shake.ts';
import { judgeSpringyFloor } from './swing.ts';

/** The share of its height that a perfect bounce may gain or lose. */
const DRIFT = 0.03;
/** Pixels. A smaller hop shows only as a shimmer. */
const VISIBLE_HOP = 0.3;

const endOf = ({ path: { t } }: Flight) => t[t.length - 1];
const depthsBetween = ({ path, depth }: Flight, from: number, to: number) =>
  depth.slice(indexAt(path.t, from), indexAt(path.t, to) + 1);
const isStill = (flight: Flight) =>
  spread(depthsBetween(flight, endOf(flight) - 0.75, Infinity)) <= 0.02 * flight.path.pixel;

/** How high a lossy ball can go on hopping, on the speed that stepping feeds in at each bounce. */
function tallestHop(flight: Flight): number {
  const { value = 1, exact } = restitutionOf(flight) ?? {};
  return exact && value < 0.97 ? (2.5 * flight.pull) / (1 - value) ** 2 : 0;
}

/** It goes down by what gravity adds in a frame, or by as little as half that if it is also reversed. */
function isPulledThrough({ path, depth, pull, exact }: Flight): boolean {
  const { t, pixel } = path;
  const marks = [2, 1, 0].map((back) => indexAt(t, t[t.length - 1] - back));
  const frames = stepsOf(marks);
  const [earlier, latest] = stepsOf(marks.map((i) => depth[i])).map((sunk, i) => sunk / frames[i]);
  const doubt = exact ? 0.05 * pull : 0.3 * pull + pixel / frames[1];
  return (
    latest > 0.5 * pull - doubt && latest < pull + doubt && Math.abs(latest - earlier) < 2 * doubt
  );
}

function sinking(flight: Flight, knownFloor?: number): Finding | undefined {
  const { path, depth, legs, landings, pull, down } = flight;
  const { t, x, pixel } = path;
  const slack = slackOf(flight);
  const last = depth.length - 1;
  const floor = knownFloor === undefined ? depth[landings[0].to] : down * knownFloor;

  // Turned back down far harder than gravity could, just after a landing.
  const isLanding = new Set(landings);
  for (const [i, landing] of legs.entries()) {
    if (!isLanding.has(landing) || legs[i + 1]?.size < slack) continue;
    const shake = shakeIn(legs, i + 1);
    if (shake.length < 3 || shake[1].size < 2 * pixel + 2.5 * pull) continue;
    const below = extentOf(depth.slice(landing.to))[1] - Math.min(floor, depth[shake[0].to]);
    return fault('sinks', { code: 'trapped', turns: shake.length, depth: below }, t[landing.to]);
  }

  const below = depth[last] - floor;
  if (below <= slack) return;
  const entry = depth.findLastIndex((each) => each <= floor + slack / 2) + 1;
  const sunk = depth[last] - depth[indexAt(t, t[last] - 1)];
  const seconds = t[last] - t[entry];
  const isSlow = sunk < 0.25 * flight.gravity * Math.min(seconds, 1);
  if (!isPutBack(flight)) {
    const isOutOfSight = path.stage && depth[last] > path.stage.height + path.radius;
    const goesDown = (isOutOfSight && spread(x) < pixel) || isPulledThrough(flight);
    if (sunk > 0.05 * pixel && seconds > 1 && isSlow && goesDown)
      return fault('sinks', { code: 'creeps', depth: below, seconds }, t[entry]);
    if (knownFloor !== undefined && isStill(flight) && below < 1.5 * strideOf(flight, landings[0]))
      return fault('sinks', { code: 'rests-inside', depth: below }, t[entry]);
  }
  if (
    !isSlow &&
    below > 20 * slack &&
    legs.at(-1)?.to === last &&
    spread(x) < pixel &&
    landings.length > 1
  )
    return fault('sinks', { code: 'falls-through', bounces: landings.length }, t[entry]);
}

function heightDrift(flight: Flight): Finding[] {
  const { path, depth, landings } = flight;
  const apexes = apexesOf(flight);
  const heights = apexes.map((apex) => depth[landings[0].to] - depth[apex]);
  if (heights.length < 2 || !isLevel(flight)) return [];
  const [first] = heights;
  const least = DRIFT * first + path.pixel;
  const top = heights.indexOf(extentOf(heights)[1]);
  const shown = Math.min(10, heights.length - 1);
  const drift = (to: number) => ({ first, last: heights[to], bounces: to });
  // A game that kicks its ball does so to one height, or to any: not to a greater one each time.
  const climbs =
    top > 1 &&
    heights[top] > heights[1] + least / 2 &&
    share(stepsOf(heights), (gain) => gain > -0.01 * first) > 0.8;
  if (
    climbs &&
    heights[top] > Math.max(first + least, tallestHop(flight)) &&
    heights[heights.length - 1] > first + least
  ) {
    const to = heights[shown] > first + least ? shown : top;
    return [fault('gains-height', { code: 'gains', ...drift(to) }, path.t[apexes[to]])];
  }
  const findings = heights[top] <= first + least ? [passed('gains-height')] : [];
  const restitution = restitutionOf(flight);
  if (
    flight.exact &&
    restitution?.exact &&
    Math.abs(restitution.value - 1) < 0.002 &&
    heights[shown] < first - least
  )
    findings.push(fault('loses-height', { code: 'loses', ...drift(shown) }, path.t[apexes[shown]]));
  else if (heights.length > 3 && spread(heights) <= least) findings.push(passed('loses-height'));
  return findings;
}

/** The height of its last hops, if they are as high as those before them. */
function steadyHop(flight: Flight): number | undefined {
  const end = endOf(flight);
  for (const parts of [12, 4]) {
    const window = Math.max(1, (end - flight.path.t[0]) / parts);
    const [earlier, latest] = [2, 1].map((back) =>
      depthsBetween(flight, end - back * window, end - (back - 1) * window),
    );
    const hops = legsOf(latest, 0.005 * flight.path.pixel).length / 2;
    if (hops >= 3 && spread(latest) >= 0.93 * spread(earlier)) return spread(latest);
  }
}

/** Gravity alone slowed it to the top of this rise, where a ledge or a ramp would have borne it. */
function fliesToRest({ depth, pull, exact, path }: Flight, { from, to }: Leg): boolean {
  const rises = stepsOf(depth.slice(Math.max(from + 1, to - 12), to + 1)).map(Math.abs);
  const [before, last] = rises.slice(-2);
  return (
    last < 4 * pull + path.pixel &&
    last <= before + (exact ? 0 : path.pixel) &&
    rises[0] - last > 0.5 * pull * (rises.length - 1)
  );
}

/** `'unfinished'` if its bounces were still dying away at the end. */
function resting(flight: Flight): Finding[] | 'unfinished' {
  const { path, depth, legs, landings } = flight;
  const { t, pixel, stage, radius } = path;
  const end = endOf(flight);
  const floor = depth[landings[landings.length - 1].to];
  const final = depth[depth.length - 1];
  if (isStill(flight)) {
    const leg = legs[legs.length - 1];
    const { sign, to } = leg;
    const height = floor - final;
    if (height > 3 * slackOf(flight) && sign < 0)
      return fliesToRest(flight, leg) && !path.stopped
        ? [fault('wrong-fall', { code: 'hangs', height }, t[to])]
        : [];
    const halfHidden =
      path.look === 'round' && stage && radius > 4 && Math.abs(final - stage.height) < 1.5;
    const caution = fault('sinks', { code: 'half-hidden', radius }, t[to], { grade: 'caution' });
    return [passed('never-rests'), ...(halfHidden ? [caution] : [])];
  }
  const latest = landings.filter(({ to }) => t[to] > (t[0] + end) / 2);
  if (!isLevel(flight, latest.length ? latest : landings)) return [];
  const steady = steadyHop(flight);
  const hop = steady ?? spread(depthsBetween(flight, end - (end - t[0]) / 4, end));
  const heights = landings.map(({ size }) => size);
  const [, highest] = extentOf(heights.slice(0, 2));
  // A kick of one speed drops to its height at once, and then wavers about that.
  const fades =
    heights.length < 3 ||
    (stepsOf(heights.slice(0, 5)).filter((change) => change < -0.01 * highest).length > 1 &&
      extentOf(heights.slice(2, 5))[1] < heights[1]);
  const settledAt = heights.findIndex((height) => height <= hop);
  const isRelaunched = hop > Math.max(0.12 * highest, 2.5 * extentOf(heights)[0]);
  const isFed = hop < tallestHop(flight);
  if (!isFed && (!fades || isRelaunched)) return [];
  if (steady === undefined) return 'unfinished';
  if (!isFed && hop > 0.6 * highest) return [];
  const time = t[landings.at(settledAt)?.to ?? 0];
  const grade = hop >= VISIBLE_HOP * pixel ? 'fault' : 'caution';
  return [
    fault('never-rests', { code: 'hops', height: hop, seconds: end - t[0] }, time, {
      grade,
      during: [Math.max(t[0], time - 2), Math.min(end, time + 6)],
    }),
  ];
}

function sliding(flight: Flight): Finding[] {
  const { path, depth, landings } = flight;
  const { t, x, pixel, stage } = path;
  const final = depth[depth.length - 1];
  const from = depth.findLastIndex((each) => Math.abs(each - final) > pixel + 3 * flight.pull) + 1;
  const seconds = endOf(flight) - t[from];
  if (landings.length < 2 || spread(x) < 5 * pixel || seconds < 2) return [];
  const speedOver = (start: number, end: number) => {
    const [i, j] = [indexAt(t, start), indexAt(t, end)];
    return median(stepsOf(x.slice(i, j + 1)).map(Math.abs)) * ((j - i) / (t[j] - t[i]));
  };
  const [earlier, latest] = [
    speedOver(endOf(flight) - 2, endOf(flight) - 1),
    speedOver(endOf(flight) - 1, Infinity),
  ];
  if (!(latest > 2 * pixel) || latest < 0.97 * earlier) return [passed('slides')];
  if (latest < 0.998 * earlier || latest > 1.03 * earlier) return [];
  const [higher, lower] = [2, 1].map((back) =>
    mean(depthsBetween(flight, endOf(flight) - back, endOf(flight) - back + 1)),
  );
  const isDownhill = lower - higher > 0.005 * latest + 0.2 * flight.pull;
  if (isDownhill || spread(x.slice(indexAt(t, endOf(flight) - 2))) < 3 * pixel) return [];
  const isPenned = legsOf(x, pixel).length > 1 || jumpsIn(path, 'x').length > 0;
  const later = x[indexAt(t, t[from] + 2)];
  const isSeen = isPenned || (stage && later > 0 && later < stage.width);
  // It goes faster than it ever flew, so something may be driving it.
  const isDriven = latest > 1.1 * speedOver(t[landings[0].from], t[landings[0].to]) + pixel;
  return [
    fault('slides', { code: 'slides', speed: latest, seconds }, t[from], {
      grade: isSeen && !isDriven ? 'fault' : 'caution',
      axis: 'x',
    }),
  ];
}

interface FloorReport {
  findings: Finding[];
  unfinished?: boolean;
  /** It is still moving, on ground that is not level. */
  isUneven?: boolean;
}

/** `floor` is the y at which a slow ball was turned back, if that was tried. */
export function judgeFloor(flight: Flight, floor?: number): FloorReport {
  const { growth, landings, path, legs, depth } = flight;
  const findings = growth
    ? [
        fault(
          'wrong-fall',
          { code: 'pull-grows', early: growth[0], late: growth[1] },
          path.t[landings[0]?.to ?? 10],
        ),
      ]
    : [];
  if (growth || !landings.length) return { findings };
  const sunk = sinking(flight, floor);
  if (sunk) return { findings: [sunk] };
  const drift = heightDrift(flight);
  const isDrifting = drift.some(({ grade }) => grade === 'fault');
  findings.push(
    ...drift,
    ...(isDrifting ? [] : judgeSpringyFloor(flight)),
    ...judgeRamp(flight),
    ...judgeSeams(flight),
  );
  const isUneven = !isStill(flight) && !isLevel(flight);
  // It is somewhere below where it first landed: on a lower floor, a slope, or nothing at all.
  const isBelow =
    depth[depth.length - 1] > depth[landings[0].to] + slackOf(flight) && !isStill(flight);
  if (
    isBelow &&
    legs.at(-1)?.to === depth.length - 1 &&
    legs[legs.length - 1].size > 1.5 * landings[0].size
  )
    return { findings, isUneven: isUneven && landings.length > 1 };
  if (!isUneven) findings.push(passed('sinks'));
  if (findings.some(({ grade }) => grade === 'fault')) return { findings };
  const rest = resting(flight);
  if (rest === 'unfinished') return { findings, unfinished: true, isUneven };
  return { findings: [...findings, ...rest, ...sliding(flight)], isUneven };
}

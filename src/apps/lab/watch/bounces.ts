/** Joins flights into one thing that bounces, and judges which such thing is the ball. */
import { distance } from '../../../base/geometry.ts';
import { mean, median } from '../../../base/series.ts';
import type { Point } from '../../../core/index.ts';
import { MOST_BOUNCES } from '../fit/track.ts';
import {
  alikeInSize,
  fallSpeedAt,
  flightThrough,
  gravityOf,
  leewayFor,
  placeAt,
  topAndFootOf,
} from './flights.ts';
import type { Flight } from './flights.ts';
import { meetingLevels, perspectiveOf } from './joint-fit.ts';
import { depthAt, trueY, type Perspective } from './perspective.ts';
import type { Spot } from './spots.ts';

interface Landing extends Point {
  time: number;
  /** The speed after over the speed before. */
  ratio: number;
}

export interface Bouncer {
  flights: Flight[];
  /** One between each flight and the next. */
  landings: Landing[];
  score: number;
  /** It was seen on its way up to the first flight, which is then only the rest of a rebound. */
  wasRising?: boolean;
  /** What has been taken out of every y and radius, which are then not those of the picture. */
  perspective?: Perspective;
}

/** Leaves in the wind make thousands of chance flights, and every pair would have to be tried. */
const MOST_FLIGHTS = 500;

export const startOf = ({ spots }: Flight): number => spots[0].time;
export const endOf = ({ spots }: Flight): number => spots[spots.length - 1].time;
const durationOf = (flight: Flight) => endOf(flight) - startOf(flight);

const isByHand = ({ spots }: Flight) => spots.some(({ placed }) => placed);
const alike = (a: Flight, b: Flight) => alikeInSize(a.radius, b.radius) || [a, b].some(isByHand);

/** Where one flight comes down to meet the next going up, if a ball could do that. */
function landingBetween(before: Flight, after: Flight): Landing | undefined {
  const gap = startOf(after) - endOf(before);
  const shorter = Math.min(durationOf(before), durationOf(after));
  const longer = Math.max(durationOf(before), durationOf(after));
  if (gap < -0.3 * shorter || gap > 0.8 * longer || !alike(before, after)) return;
  const gravities = gravityOf(after) / gravityOf(before);
  if (gravities < 0.65 || gravities > 1.5) return;

  let time = (startOf(after) + endOf(before)) / 2;
  for (let step = 0; step < 5; step++)
    time -=
      (placeAt(before, time).y - placeAt(after, time).y) /
      (fallSpeedAt(before, time) - fallSpeedAt(after, time));
  const inTime = time > endOf(before) - 0.3 * shorter && time < startOf(after) + 0.3 * shorter;
  const arrival = fallSpeedAt(before, time);
  const ratio = -fallSpeedAt(after, time) / arrival;
  const place = placeAt(before, time);
  const meets =
    distance(place, placeAt(after, time)) <
    2 * leewayFor(before.radius) + 0.05 * arrival * Math.abs(gap);
  // So does a flight with the next but one, with room for a whole flight in the gap.
  const nextFlight = (2 * ratio * arrival) / gravityOf(after);
  if (gap > 0.6 * nextFlight + 0.2 * longer) return;
  if (inTime && meets && arrival > 0 && ratio > 0.1 && ratio < 1.1)
    return { ...place, time, ratio };
}

/** Two flights with one missed between them also meet, but far below the floor. */
function follows(landing: Landing, { flights, landings }: Bouncer): boolean {
  const flight = flights[flights.length - 1];
  const [top, foot] = topAndFootOf(flight);
  const previous = landings.at(-1);
  const height = landing.y - top;
  if (!previous) return landing.y - foot < 0.6 * height;
  return (
    landing.time > previous.time &&
    Math.abs(landing.y - previous.y) < 0.2 * height + 0.3 * flight.radius &&
    Math.abs(landing.ratio - previous.ratio) < 0.25
  );
}

/** A ball is seen in many frames, goes a long way, keeps to its path, and is more than a dimming. */
function worthOf(flight: Flight): number {
  const { spots, radius, scatter } = flight;
  const travel = heightOf(flight);
  const shade = mean(spots.map((spot) => spot.shade));
  const contrast = median(spots.map((spot) => spot.contrast));
  // The lit side of a ball flies as well as the whole of it, but is smaller and less round.
  const stretches = spots.map(({ stretch }) => stretch).sort((a, b) => a - b);
  const wholeness =
    Math.min(radius, 12) ** 0.4 / Math.max(1, stretches[stretches.length >> 2] - 0.15);
  return (
    ((spots.length - 3) *
      Math.log(1 + travel / (2 + radius)) *
      contrast ** 0.25 *
      (1 - 0.55 * shade) *
      wholeness) /
    (1 + (3 * scatter) / leewayFor(radius))
  );
}

/** For each flight, the best run of bounces that ends with it. The best of all comes first. */
export function findBouncers(flights: Flight[]): Bouncer[] {
  const bouncers: Bouncer[] = [];
  const worthiest = flights
    .map((flight) => ({ flight, worth: worthOf(flight) }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MOST_FLIGHTS);
  for (const { flight, worth } of worthiest.sort((a, b) => startOf(a.flight) - startOf(b.flight))) {
    let best: Bouncer = { flights: [flight], landings: [], score: worth };
    for (const earlier of bouncers) {
      const score = earlier.score + worth;
      if (score <= best.score) continue;
      const landing = landingBetween(earlier.flights[earlier.flights.length - 1], flight);
      if (landing && follows(landing, earlier))
        best = {
          flights: [...earlier.flights, flight],
          landings: [...earlier.landings, landing],
          score,
        };
    }
    bouncers.push(best);
  }
  // A hand or a dropped pen can trace one parabola, but little else traces two that meet.
  const rank = ({ score, landings }: Bouncer) => (landings.length ? score : score / 4);
  return bouncers.map((each) => ({ ...each, score: rank(each) })).sort((a, b) => b.score - a.score);
}

export const heightOf = (flight: Flight): number => {
  const [top, foot] = topAndFootOf(flight);
  return foot - top;
};

/** How far a flight's gravity is from that of the best measured one, as a share. */
export function gravityMismatch(flight: Flight, flights: Flight[]): number {
  const precision = (each: Flight) => durationOf(each) ** 2 / (each.scatter + 0.3);
  const best = flights.reduce((a, b) => (precision(b) > precision(a) ? b : a));
  return Math.abs(gravityOf(flight) / gravityOf(best) - 1);
}

/** A hand may push the first fall, and the last hops merge with their shadow. Gravity tells. */
export function withoutOddEnds(bouncer: Bouncer): Bouncer {
  const { flights, landings } = bouncer;
  const isOdd = (flight: Flight) =>
    gravityMismatch(flight, flights) > 0.1 || flight.scatter > 0.3 + 0.015 * heightOf(flight);
  if (flights.length < 3) return bouncer;
  if (isOdd(flights[flights.length - 1]))
    return withoutOddEnds({
      ...bouncer,
      flights: flights.slice(0, -1),
      landings: landings.slice(0, -1),
    });
  if (isOdd(flights[0]))
    return withoutOddEnds({ ...bouncer, flights: flights.slice(1), landings: landings.slice(1) });
  return bouncer;
}

/** Whether the first flight is a rebound, so that the drop itself is not in the track. */
export function startsWithRebound({ flights: [first], wasRising }: Bouncer): boolean {
  if (wasRising) return true;
  const [top, foot] = topAndFootOf(first);
  return first.spots[0].y - top > (foot - top) / 4;
}

/** Air or perspective can bend the rise of a rebound out of its flight. The rest looks like a drop. */
export function withEarlierRise(bouncer: Bouncer, frames: Spot[][]): Bouncer {
  const [first] = bouncer.flights;
  const [top, foot] = topAndFootOf(first);
  const height = foot - top;
  const isOnTheWay = (spot: Spot) => {
    const place = placeAt(first, spot.time);
    const below = place.y - top;
    return (
      below > height / 8 &&
      below < height &&
      alikeInSize(spot.radius, first.radius) &&
      distance(spot, place) < leewayFor(first.radius) + 0.2 * below
    );
  };
  const earlier = frames.slice(0, first.spots[0].frame);
  return { ...bouncer, wasRising: earlier.filter((spots) => spots.some(isOnTheWay)).length > 1 };
}

/** Fitting flights together takes time as the cube of their number. One spare shows that there were more. */
export const withoutLateBounces = (bouncer: Bouncer): Bouncer => ({
  ...bouncer,
  flights: bouncer.flights.slice(0, MOST_BOUNCES + 2),
  landings: bouncer.landings.slice(0, MOST_BOUNCES + 1),
});

/** A dropped ball falls straight, and wanders only once it has landed. */
export const wandersFrom = (bouncer: Bouncer): number =>
  startsWithRebound(bouncer) ? startOf(bouncer.flights[0]) : bouncer.landings[0].time;

/** As it would look with no perspective. That is judged by the flights that can be trusted. */
export function withoutPerspective(bouncer: Bouncer): Bouncer {
  if (!bouncer.landings.length) return bouncer;
  const since = wandersFrom(bouncer);
  function judgedBy(sound: Bouncer): Bouncer {
    const isSound = (flight: Flight) => sound.flights.some((s) => startOf(s) === startOf(flight));
    const perspective = perspectiveOf(bouncer.flights.filter(isSound), since);
    if (!perspective) return bouncer;
    const flights = bouncer.flights.map(({ spots }) =>
      flightThrough(
        spots.map((spot) => ({
          ...spot,
          y: trueY(perspective, spot.y, spot.time),
          radius: spot.radius * depthAt(perspective, spot.y, spot.time),
        })),
      ),
    );
    const landings = bouncer.landings.map(
      (old, k) =>
        landingBetween(flights[k], flights[k + 1]) ?? {
          ...old,
          y: trueY(perspective, old.y, old.time),
        },
    );
    return { ...bouncer, flights, landings, perspective };
  }
  // A flight that perspective alone made odd has a say the second time.
  return judgedBy(withoutOddEnds(judgedBy(withoutOddEnds(bouncer))));
}

/** Finds how low each landing is again, from all the flights together. */
export function withSharedGravity(bouncer: Bouncer): Bouncer {
  const { flights, landings } = bouncer;
  const levels = meetingLevels(
    flights,
    landings.map(({ time }) => time),
  );
  return { ...bouncer, landings: landings.map((old, k) => ({ ...old, y: levels?.[k] ?? old.y })) };
}

/** Gives each flight only the spots between its landings, and finds the landings again. */
export function trimmed(bouncer: Bouncer): Bouncer {
  const flights = bouncer.flights.map((flight, k) => {
    const [from, to] = [
      bouncer.landings[k - 1]?.time ?? -Infinity,
      bouncer.landings[k]?.time ?? Infinity,
    ];
    // A frame that was exposed across a landing shows the ball where it never was.
    const [first, last] = [flight.spots[0], flight.spots[flight.spots.length - 1]];
    const blur = (0.35 * (last.time - first.time)) / (last.frame - first.frame);
    const spots = flight.spots.filter(({ time }) => time > from + blur && time < to - blur);
    return spots.length > 4 ? flightThrough(spots) : flight;
  });
  const landings = bouncer.landings.map(
    (old, k) => landingBetween(flights[k], flights[k + 1]) ?? old,
  );
  return { ...bouncer, flights, landings };
}

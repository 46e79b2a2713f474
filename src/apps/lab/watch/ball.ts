/** Chooses the ball among the things that bounce, and gives its height above the floor. */
import { distance } from '../../../base/geometry.ts';
import { clamp } from '../../../base/number.ts';
import { median } from '../../../base/series.ts';
import type { Point } from '../../../core/index.ts';
import type { Size } from '../../../draw/picture.ts';
import type { Captured } from '../capture.ts';
import {
  endOf,
  findBouncers,
  gravityMismatch,
  heightOf,
  withEarlierRise,
  withoutLateBounces,
  withoutOddEnds,
  withoutPerspective,
  withSharedGravity,
  startOf,
  startsWithRebound,
  trimmed,
  wandersFrom,
  type Bouncer,
} from './bounces.ts';
import { dropsAmong, isDuring, type SeenDrop, type Spell } from './drops.ts';
import {
  fallSpeedAt,
  findFlights,
  type Flight,
  placeAt,
  FINGER,
  flightsAmong,
  topAndFootOf,
} from './flights.ts';
import { needsAir } from './joint-fit.ts';
import { openFitOf } from './open-fit.ts';
import { ROUND, WAYS } from './patches.ts';
import { isSteep, seenY } from './perspective.ts';
import { correctedSpots, type Correction, type Spot } from './spots.ts';
import type { Sighting } from './survey.ts';

export interface Ball extends Bouncer {
  /** Its width in pixels, where it was slowest and least blurred. */
  diameter: number;
  /** Why the reader should look before there is a result. */
  doubt?: 'few-frames' | 'ragged' | 'two-balls' | 'no-bounce' | 'one-landing';
  /** It is only a dimming of the scene: a grey ball, or the shadow of one that was not seen. */
  mayBeShadow: boolean;
  /** Its first flight was left out, since its gravity or its shape is unlike the rest. */
  lacksFirstFall: boolean;
  /** The camera looks up or down so far that heights look shorter than widths. */
  isSeenSteeply: boolean;
  /** The frames in which the reader placed the ball away from this track. */
  unmatched: number[];
  /** Every drop in the part of the clip that was searched, this one among them. */
  drops: SeenDrop[];
}

const spotsIn = ({ flights }: Bouncer) => flights.flatMap(({ spots }) => spots);

/** The flight that a bouncer is on at a time, if that is within a frame or two of its track. */
export function flightAt({ flights, landings }: Bouncer, time: number) {
  const [first, last] = [flights[0], flights[flights.length - 1]];
  const margin = (endOf(first) - startOf(first)) / 4;
  if (time < startOf(first) - margin || time > endOf(last) + margin) return;
  return flights[landings.filter((landing) => landing.time < time).length];
}

const ratioOf = ({ landings }: Bouncer) => median(landings.slice(0, 3).map(({ ratio }) => ratio));

/** Whether the first bounces differ wildly, or the floor jumps where it should at most slope. */
function isErratic({ landings, flights }: Bouncer): boolean {
  const [a, b, c] = landings;
  // With only part of the ball in sight, one bounce has nothing to check it.
  if (!b) return flights.some(({ spots }) => spots.every(({ stretch }) => stretch > ROUND));
  const expected = c ? a.y + ((c.y - a.y) * (b.time - a.time)) / (c.time - a.time) : a.y;
  return (
    Math.abs(a.ratio - b.ratio) > 0.13 || Math.abs(b.y - expected) > 1 + 0.05 * heightOf(flights[1])
  );
}

const isShadowy = (bouncer: Bouncer) => median(spotsIn(bouncer).map(({ shade }) => shade)) > 0.8;

/** Whether a rival would give another answer, and is not the ball's shadow or its own last hops. */
function isAnotherBall(other: Bouncer, ball: Bouncer): boolean {
  const { flights, landings } = ball;
  const isSlight =
    other.score < ball.score / 2 || heightOf(other.flights[0]) < heightOf(flights[0]) / 3;
  if (isSlight || (isShadowy(other) && !isShadowy(ball))) return false;
  if (spotsIn(other).filter((spot) => passes(ball, spot)).length > 4) return false;
  const difference = Math.abs(ratioOf(other) - ratioOf(ball));
  const meanwhile = other.landings.filter(({ time }) => flightAt(ball, time));
  // Drops that come one after another go in a menu.
  if (!meanwhile.length) return false;
  const atOnce = (endOf(flights[1]) - startOf(flights[1])) / 8;
  const shared = meanwhile.filter(({ time }) =>
    landings.some((own) => Math.abs(own.time - time) < atOnce),
  );
  return difference > 0.04 && shared.length <= meanwhile.length / 2;
}

function doubtOf(ball: Bouncer, rivals: Bouncer[]): Ball['doubt'] {
  const { flights, landings } = ball;
  if (!landings.length) return 'no-bounce';
  if (spotsIn(ball).length < 10) return 'few-frames';
  const isRagged = (flight: Flight) =>
    flight.scatter > 0.3 + 0.01 * heightOf(flight) || gravityMismatch(flight, flights) > 0.15;
  const drop = Math.max(...flights.map(heightOf));
  if (flights.slice(0, 2).some(isRagged) || drop < 3 * flights[0].radius || isErratic(ball))
    return 'ragged';
  if (rivals.some((other) => isAnotherBall(other, ball))) return 'two-balls';
  // A ball that wanders lands at another level in the picture, and one landing cannot show that.
  if (!landings[1] && (ball.perspective || startsWithRebound(ball))) return 'one-landing';
}

/** One doubtful bounce may be a hand that picks the ball up. */
const isBelievable = (bouncer: Bouncer) => bouncer.landings.length > 1 || !doubtOf(bouncer, []);

function diameterOf({ flights }: Bouncer): number {
  const slowest = flights
    .slice(0, 3)
    .flatMap((flight) =>
      flight.spots.map(({ time, radius }) => ({
        radius,
        speed: Math.abs(fallSpeedAt(flight, time)),
      })),
    )
    .sort((a, b) => a.speed - b.speed);
  return 2 * median(slowest.slice(0, Math.ceil(slowest.length / 5)).map(({ radius }) => radius));
}

/** Every run of bounces that the spots hold. One that gains height is someone walking. */
function bouncersIn(frames: Spot[][], touches: Spot[], clock: number[], size: Size): Bouncer[] {
  // Each way of looking has its own bias, so a track that keeps to one is the smoother.
  const oneWay = WAYS.map((way) =>
    frames.map((spots) => spots.filter(({ ways }) => ways.includes(way))),
  );
  const byHand = flightsAmong(touches);
  return [frames, ...oneWay]
    .flatMap((spots) => findBouncers([...findFlights(spots, clock, size), ...byHand]))
    .filter((bouncer) => !(ratioOf(bouncer) > 1));
}

function passes(bouncer: Bouncer, touch: Spot): boolean {
  const flight = flightAt(bouncer, touch.time);
  if (!flight) return false;
  const reach = 2 + 0.8 * flight.radius + (touch.placed ? FINGER : 0);
  const { x, y } = placeAt(flight, touch.time);
  return distance(touch, { x, y: seenY(bouncer.perspective, y, touch.time) }) < reach;
}

/** The clearest ball, of the whole clip or `during` part of it. Gives nothing if nothing flies. */
export function findBall(
  sightings: Sighting[],
  size: Size,
  corrections: Correction[] = [],
  during: Spell = { from: -Infinity, to: Infinity },
): Ball | undefined {
  const clock = sightings.map(({ time }) => time);
  const searched = sightings.map((each) =>
    isDuring(during, each.time) ? each : { ...each, patches: [] },
  );
  const { frames, touches } = correctedSpots(searched, corrections, size);
  const bouncers = bouncersIn(frames, touches, clock, size)
    .map((bouncer) => ({
      ...bouncer,
      unmatched: touches.filter((touch) => !passes(bouncer, touch)).map(({ frame }) => frame),
    }))
    .sort((a, b) => a.unmatched.length - b.unmatched.length || b.score - a.score);
  if (!bouncers.length) return;
  const found = withEarlierRise(trimmed(withoutLateBounces(bouncers[0])), frames);
  const whole = withoutPerspective(found);
  const ball = withSharedGravity(withoutOddEnds(whole));
  const { unmatched } = bouncers[0];
  const wasPointedOut = unmatched.length < touches.length;
  const spots = spotsIn(ball);
  if (!ball.landings.length && !wasPointedOut && spots.length < 7) return;
  return {
    ...ball,
    unmatched,
    drops: dropsAmong(bouncers.filter((each) => each === bouncers[0] || isBelievable(each))),
    diameter: diameterOf(ball),
    isSeenSteeply: isSteep(ball.perspective, size),
    lacksFirstFall: ball.flights[0] !== whole.flights[0],
    doubt: doubtOf(ball, wasPointedOut ? [] : bouncers),
    mayBeShadow: !wasPointedOut && isShadowy(ball),
  };
}

/**
 * The floor's place in the picture at a time. A ball that wanders toward the camera lands lower in
 * the picture each time, and a fit that took the floor to be level would misjudge every flight.
 */
export function floorAt(bouncer: Bouncer, time: number): number {
  const { landings, flights } = bouncer;
  if (!landings.length) return topAndFootOf(flights[0])[1];
  const levels = landings.map(({ y }) => y);
  const isLevel =
    Math.max(...levels) - Math.min(...levels) <
    Math.max(1, 3 * flights[0].scatter, 3 * flights[1].scatter);
  if (isLevel || (time < landings[0].time && !startsWithRebound(bouncer))) return levels[0];
  const next = clamp(
    landings.filter((landing) => landing.time <= time).length,
    1,
    landings.length - 1,
  );
  const [a, b] = [landings[next - 1], landings[next]];
  return a.y + ((b.y - a.y) * (time - a.time)) / (b.time - a.time);
}

/** Time as x, and pixels above the floor as y. */
export const heightsOf = (ball: Bouncer): (Point & { frame: number })[] =>
  spotsIn(ball)
    .sort((a, b) => a.time - b.time)
    .filter(({ time }, k, spots) => time !== spots[k - 1]?.time)
    .map(({ time, y, frame }) => ({ frame, x: time, y: floorAt(ball, time) - y }));

/** What the lab fits, but for a scale. */
export function trackOf(ball: Ball, slowedBy = 1): Captured & { kind: 'track' } {
  const { landings } = ball;
  const heights = heightsOf(ball);
  const hasDrop = landings.length && !ball.lacksFirstFall && !startsWithRebound(ball);
  return {
    kind: 'track',
    points: heights.map(({ x, y }) => ({ x: x / slowedBy, y })),
    frames: heights.map(({ frame }) => frame + 1),
    firstLanding: hasDrop ? landings[0].time / slowedBy : undefined,
    isAirless: landings.length > 0 && !needsAir(ball.flights, wandersFrom(ball)),
    openFit: openFitOf(ball, slowedBy),
  };
}

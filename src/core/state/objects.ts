/**
 * The objects that a world is made of, which all refer to one another.
 *
 * A field that holds fractions starts as NaN or −0. Were it to start as 0, the compiler would lay it out
 * as an integer, and later rebuild every object. The busiest fields come first, to share the cache.
 */
import type { ObstacleState } from '../types.ts';
import type { Scheduled } from './queue.ts';

/**
 * Balls, walls and the segments of obstacles are all bodies. Each is a capsule: a line of some
 * length with a radius round it. A ball or a peg has no length, and a wall is endless.
 */
export class Body implements Scheduled {
  mode = 0;

  // Its place in the grid.
  cellKey = 0;
  nextInCell?: Body;

  // The course: a state at the time `since`, and accelerations that hold until the next event.
  since = NaN;
  x = -0;
  y = -0;
  vx = -0;
  vy = -0;
  radius = -0;
  halfLength = -0;
  ax = -0;
  ay = -0;

  // A stepped ball's place in its island.
  island!: Island;
  memberIndex = 0;

  /** Order of creation, which breaks all ties. */
  serial = 0;

  // The rest of the course.
  angle = -0;
  spin = -0;
  spinRate = -0;
  /** Counts changes of course. A forecast about an older one is stale. */
  course = 0;
  /** How the course ends if nothing interferes, and how long after `since`. */
  ending = 0;
  duration = Infinity;

  mass = NaN;
  logMass = NaN;
  inertia = NaN;
  /** 0 for a fixed body. */
  inverseMass = -0;
  /** NaN where the body leaves these to the scene. */
  restitution = NaN;
  friction = NaN;

  // A stepped ball. Its course is a straight line, and its true velocity runs from start to end.
  idleTicks = 0;
  /** One of CLEAR, TANGLED and JUST_PLACED. */
  tangle = 0;
  startVx = NaN;
  startVy = NaN;
  startSpin = NaN;
  endVx = NaN;
  endVy = NaN;
  endSpin = NaN;
  /** Where it was at the last check for sleep. */
  checkedX = NaN;

  // The rest of its place in the grid.
  level!: Level;
  previousInCell?: Body;
  levelIndex = 0;
  cellX = NaN;
  cellY = NaN;

  // The next event.
  when = Infinity;
  rank = NaN;
  place = -1;
  event = 0;
  partner: Body = this;
  partnerCourse = 0;
  /** From `since`. It is more precise than a clock time, which keeps energy over hours. */
  delay = NaN;

  // Signs of resting contact, in the frame numbered `strainFrame`. Partners go by their serials.
  strain = NaN;
  strainFrame = NaN;
  lastPartner = 0;
  partnerBefore = 0;

  // A flying ball that rolls or slides.
  /** The segment under it. */
  support?: Body;
  /** 1 on the left of the segment's tangent, −1 on its right. */
  side = NaN;
  /** The forces that make heat, for each kilogram. */
  slidingFriction = -0;
  rollingFriction = -0;
  /** When its last, vanishing bounces are over. */
  restsAt = -0;
  /** The start of the tick in which it last left an island. */
  leftAt = NaN;

  // A segment.
  tangentX = NaN;
  tangentY = -0;
  obstacle?: Obstacle;

  // A ball.
  id = 0;
  hand?: Hand;
}

/** Where a held ball's hand is, when it got there, and how long that move took. */
export class Hand {
  x = NaN;
  y = NaN;
  time = NaN;
  stroke = NaN;
}

/** A group of balls that rest on one another. It steps and sleeps on its own. */
export class Island implements Scheduled {
  // Its next tick.
  when = Infinity;
  rank = NaN;
  place = -1;

  members: Body[] = [];
  /** What its contacts carried in the last tick, as `stepped/loads.ts` lays it out. */
  loads: number[] = [];

  /** Between ticks these are equal, and the members' courses hold their true velocities. */
  tickStart = NaN;
  tickEnd = NaN;
  /** The length of a whole tick: now, and when nothing moves fast. */
  step = Infinity;
  calmStep = Infinity;
  /** From its first tick on: the typical radius, the fastest ball's speed, and the heaviest one's mass over the usual. */
  size = -0;
  fastest = -0;
  massRatio = NaN;
  /** How much the last tick changed the members' velocities: the root of the mean square, by mass. */
  jolt = Infinity;
  mass = NaN;
  /** A box round the members. */
  left = NaN;
  right = NaN;
  bottom = NaN;
  top = NaN;

  // Joules, over the whole of the present tick.
  /** What contacts and drag take from the members. */
  dissipated = -0;
  /** Σ ½m·Δv², which says how much of that falls early in the tick. */
  abruptness = -0;
  /** What moving bodies put in. */
  external = -0;
  /** The parts of its gain in energy, and of its abruptness, that knocked balls have had in advance. */
  advancedGain = -0;
  advancedAbruptness = -0;
  /** The heat that the ledger had shown by the last such knock. */
  leastHeat = -0;
  /** What soft contacts have given back and not yet taken again. */
  heatOwed = -0;

  /** Whether fixed bodies are closing on it from both sides. That is assumed until a tick has looked. */
  squeezed = true;
  /** Whether its last tick had no fixed body near. */
  adrift = true;
  easing = false;
  /** The sum of the squares of the pairs' slack, now and at the last check. */
  slack = -0;
  checkedSlack = Infinity;
  /** Checks in a row at which that had hardly changed. */
  stalls = 0;

  asleep = false;
  lastMotion = NaN;
  lastCheck = NaN;
  lastSplit = NaN;
  /** It takes no long ticks before this time. */
  alertUntil = -Infinity;
  /** How far the members moved sideways between the last two checks. */
  drift = -0;
}

/** The bodies of one size of the grid's cells, and the columns and rows that hold all their cells. */
export class Level {
  /** Level n has cells 2ⁿ times the size of the grid's own. */
  index = 0;
  cellSize = NaN;
  members: Body[] = [];
  hasSegments = false;
  largestExtent = -0;
  left = Infinity;
  right = -Infinity;
  bottom = Infinity;
  top = -Infinity;
}

export class Obstacle {
  id = 0;
  /** As it was at the time `since`. */
  shape!: ObstacleState;
  since = NaN;
  segments: Body[] = [];
}

/** A tick passes over its bodies and contacts many times, so it has them in tables of compact columns. */
import type { Body } from '../state/objects.ts';

const numbers = () => new Float64Array(0);
const indexes = () => new Int32Array(0);

const createBodies = () => ({
  serial: numbers(),
  x: numbers(),
  y: numbers(),
  radius: numbers(),
  friction: numbers(),
  /** How far a member is expected to go in the tick. */
  travel: numbers(),
  /** Two bodies are a pair only if the circles of this radius round them overlap. */
  reach: numbers(),
  cell: indexes(),
  pairCount: indexes(),
  /** A member's last pair with a fixed body, or −1. */
  lastFixed: indexes(),
  /** What its contacts came to, and how many flat faces carried it. */
  company: indexes(),
  faces: indexes(),

  vx: numbers(),
  vy: numbers(),
  /** Spin times radius. */
  surfaceSpeed: numbers(),
  inverseMass: numbers(),
  /** How much a tangent impulse changes the surface speed: 1 / (inertia · mass). */
  inverseSpinMass: numbers(),
  /** The way gone so far in the tick. */
  moveX: numbers(),
  moveY: numbers(),
  /** The velocities at the start of the substep. */
  oldVx: numbers(),
  oldVy: numbers(),
  oldSurfaceSpeed: numbers(),
});

/** Two rows of bodies, of which a is a member. */
const createLinks = () => ({ a: indexes(), b: indexes() });
/** The normal points from b to a. */
const createGaps = () => ({
  ...createLinks(),
  normalX: numbers(),
  normalY: numbers(),
  gap: numbers(),
});

export class Workspace {
  /** The body in each row: the members, and then the guests, which are movers, still fixed bodies and free balls. Each count includes those before. */
  rows: Body[] = [];
  memberCount = 0;
  movingCount = 0;
  fixedCount = 0;
  rowCount = 0;
  bodies = createBodies();

  /** The sweep's cells: a corner, their size, and how many there are each way. */
  grid = { left: NaN, bottom: NaN, width: NaN, height: NaN, columns: 0, strips: 0 };
  /** Where each cell begins in `sorted`, which has the members cell by cell, with copies of what the sweep reads. */
  cells = { start: indexes() };
  sorted = { row: indexes(), x: numbers(), y: numbers(), reach: numbers() };
  /** What the sweep has found, until it is sifted: a row, and a place in `sorted`. */
  finds = createLinks();
  /** Members and the guests near them. */
  visits = createLinks();
  visitCount = 0;

  /** Those between members come first, and then those with fixed bodies. So do the contacts. */
  pairs = {
    ...createGaps(),
    /** 1 once it has been seen flying apart. */
    parted: indexes(),
    /** With a fixed body: 1 on a flat face, and the member's pair of that kind before this one. */
    onFace: indexes(),
    previousFixed: indexes(),
  };
  memberPairs = 0;
  pairCount = 0;

  contacts = {
    ...createGaps(),
    pair: indexes(),
    /** Where the last tick's load is among the island's. */
    load: indexes(),
    /** Overlap that an edit made. It is hidden from the contact, and eased away. */
    slack: numbers(),
    friction: numbers(),
    normalMass: numbers(),
    tangentMass: numbers(),
    normalImpulse: numbers(),
    tangentImpulse: numbers(),
    rollingTorque: numbers(),
  };
  /** The contacts that touch come before those that only may. */
  touchingContacts = 0;
  memberContacts = 0;
  contactCount = 0;
  /** A hash table of the last tick's loads. */
  slots = { load: indexes() };
  /** Where a load of nothing is, which new contacts get. */
  noLoad = 0;

  tickEnd = NaN;
  /** The solver looks one substep past the end of the tick. */
  lookAhead = NaN;
  /** The travel of a ball at rest, and a reach that only a giant has. */
  leastTravel = NaN;
  usualReach = NaN;
  /** Balls are a pair if they come within the first. A guest is looked for within the second. */
  pairMargin = NaN;
  guestMargin = NaN;
  slowestBounce = NaN;

  /** The substep's length, the speed that gravity adds in it, and the spring that contacts are in it. */
  substep = NaN;
  substeps = 0;
  fall = NaN;
  biasRate = NaN;
  softness = NaN;
  /** The share of its speed that drag leaves a ball after half the tick. */
  keptFromDrag = NaN;
}

export const hasMovers = (space: Workspace): boolean => space.movingCount > space.memberCount;

/** Makes room for this many rows and one more. Doubling keeps new columns rare. */
export function reserve(
  table: Record<string, Float64Array | Int32Array>,
  anyColumn: ArrayLike<number>,
  rows: number,
): void {
  if (anyColumn.length > rows) return;
  for (const [name, column] of Object.entries(table)) {
    const Column = column instanceof Int32Array ? Int32Array : Float64Array;
    (table[name] = new Column(2 * rows + 1)).set(column);
  }
}

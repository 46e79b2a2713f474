/** All that a world is. Whatever can change is an instance of a class or a collection, which `snapshot.ts` relies on. */
import type { Contact, Impact, WorldSettings } from '../types.ts';
import { WALLS } from './body.ts';
import type { Body, Island, Level, Obstacle } from './objects.ts';
import { Queue } from './queue.ts';
import { Scratch } from './scratch.ts';

/** Larger than any world. */
export const ONE_CELL = 2 ** 40;

export class Grid {
  cellSize = ONE_CELL;
  /** Only those with members. */
  levels: Level[] = [];
  /** The first body in each bucket of cells. */
  buckets: (Body | undefined)[] = [undefined];
  /** The bodies in it, now and when its cells were fitted, and the looks taken since. */
  count = 0;
  fittedCount = 0;
  looks = 0;
}

export class WorldState {
  settings!: WorldSettings;
  time = 0;
  /** Round-off that `advance` has yet to add to the time. */
  timeCarry = 0;

  walls: Body[] = [];
  nextSerial: number = WALLS.length;
  balls = new Map<number, Body>();
  nextBallId = 0;
  obstacles = new Map<number, Obstacle>();
  nextObstacleId = 0;
  pointCount = 0;
  /** Fixed bodies that are moving: paddles, and balls in a moving hand. */
  movers = new Set<Body>();
  grid = new Grid();
  islands = new Set<Island>();

  /** Each body's next event, and each island's next tick. */
  events = new Queue<Body>();
  ticks = new Queue<Island>();

  /** Edits that take effect when time next runs: bodies put on others, and hands that moved. */
  placed = new Set<Body>();
  strokes = new Set<Body>();

  startEnergy = 0;
  heat = 0;
  external = 0;
  /** Energy that soft contacts gave back outside any tick. The next tick's heat repays it. */
  heatOwed = 0;

  hearsImpacts = false;
  /** What each ball touches. It is kept only while someone listens for contacts. */
  touches?: Map<Body | Obstacle, Set<Body | Obstacle>>;
  /** Events for listeners, and how many of them have been told so far. */
  unheard: (Impact | Contact)[] = [];
  heardCount = 0;

  scratch = new Scratch();
}

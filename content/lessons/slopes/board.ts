/** A Galton board, measured in peg spacings. Each ball has the board to itself. */
import { clock, createWorld, type BallState } from '#/notebook';

const ROWS = 8;
export const BINS = 13;
export const BALLS = 200;
export const MIDDLE = (BINS - 1) / 2;
/** The heights of the bins' mouths, of the lowest pegs and of the funnel. */
export const MOUTH = 3.6;
const LOWEST = 4;
export const FUNNEL = 10.6;
export const RADIUS = 0.2;
/** Seconds between one ball and the next. */
const GAP = 0.2;
/** Seconds between the moments kept of a fall. */
const TICK = 1 / 20;
/** A ball that has balanced on a peg this long is left out. */
const MOST_TICKS = 600;

/** Steps of the golden ratio fill the funnel's mouth evenly, and never repeat. */
const startOf = (ball: number) => BINS / 2 + 0.4 * (((0.618034 * ball) % 1) - 0.5);

/** The top row has a peg in the middle, and the bottom one a peg between each pair of bins. */
export const pegs = Array.from({ length: ROWS }, (_, row) =>
  Array.from({ length: BINS - 1 - (row % 2) }, (_, i) => ({
    points: [{ x: 1 + i + (row % 2) / 2, y: LOWEST + 0.8 * row }],
    radius: RADIUS,
  })),
).flat();

/** The share of all runs of eight coin tosses that ends in each bin, from Pascal's triangle. */
export const coins = [0, 0, 1, 8, 28, 56, 70, 56, 28, 8, 1, 0, 0].map((routes) => routes / 256);

/** The standard deviation about the middle, in bins. */
export function spreadOf(counts: number[]): number {
  const sum = (power: number) =>
    counts.reduce((total, count, bin) => total + count * (bin - MIDDLE) ** power, 0);
  return Math.sqrt(sum(2) / (sum(0) || 1));
}

export function pour(restitution: number) {
  const world = createWorld({ width: BINS, restitution, obstacles: pegs });
  const empty = world.snapshot();
  const falls: BallState[][] = [];

  /** A ball at each tick, from the funnel to the bins. */
  function fall(x: number) {
    world.restore(empty);
    const id = world.add({ x, y: FUNNEL, radius: RADIUS });
    const path = [];
    for (; path.length < MOST_TICKS && world.ball(id).y > MOUTH; world.advance(TICK))
      path.push(world.ball(id));
    return path;
  }

  const time = clock();
  const { advanceTo } = time;
  return Object.assign(time, {
    advanceTo(to: number) {
      while (falls.length < Math.min(BALLS, to / GAP)) falls.push(fall(startOf(falls.length)));
      advanceTo(to);
    },
    /** The balls now among the pegs, and how many have reached each bin. */
    look() {
      const falling: BallState[] = [];
      const counts = Array<number>(BINS).fill(0);
      falls.forEach((path, i) => {
        const tick = Math.floor((time.time - i * GAP) / TICK);
        if (path[tick]) falling.push(path[tick]);
        else if (tick > 0 && path.length < MOST_TICKS)
          counts[Math.floor(path[path.length - 1].x)]++;
      });
      return { falling, counts };
    },
  });
}

/** The engines take turns on one scene, a simulated second each. It runs in Node and in the browser. */
import { gas, heaps, hourglass, overlaps, pegBoard, pile } from '../../support/scenes.ts';
import { engines } from './peers.ts';

const SECONDS = 5;
/** The two pure-JavaScript peers would need minutes for the rest. */
const SLOW = ['planck', 'matter-js'];

const energyOf = (balls, gravity) =>
  balls.reduce(
    (sum, { mass, radius, y, vx, vy, spin = 0 }) =>
      sum + mass * ((vx ** 2 + vy ** 2 + (spin * radius) ** 2 / 2) / 2 + gravity * (y - radius)),
    0,
  );
const mean = (values) => values.reduce((a, b) => a + b, 0) / values.length;
const percent = (shares) => +(100 * mean(shares)).toPrecision(2);

/** `edit` is done to each engine in every frame, and is timed with it. */
function raceOn(scene, creators, edit?) {
  const runs = creators.map(([name, create]) => ({ name, world: create(scene), ticks: [] }));
  for (let second = 0; second < SECONDS; second++) {
    for (const run of runs) {
      for (let frame = 0; frame < 60; frame++) {
        const start = performance.now();
        edit?.(run.world, 60 * second + frame);
        run.world.step();
        run.ticks.push(performance.now() - start);
      }
    }
  }
  const startEnergy = energyOf(scene.balls, scene.gravity);
  return runs.map(({ name, world, ticks }) => {
    const balls = scene.balls.map((ball, i) => ({ ...ball, ...world.ball(i) }));
    world.free?.();
    return {
      name,
      ms: mean(ticks),
      worstMs: Math.max(...ticks),
      overlap: overlaps(balls).mean,
      energyChange: energyOf(balls, scene.gravity) / startEnergy - 1,
    };
  });
}

/** Each engine's means, and its slowest step of all. */
const overSeeds = (races) =>
  races[0].map(({ name }, engine) => {
    const all = (figure) => races.map((runs) => runs[engine][figure]);
    return {
      name,
      ms: mean(all('ms')),
      worstMs: Math.max(...all('worstMs')),
      overlap: percent(all('overlap')),
      energyChange: percent(all('energyChange')),
    };
  });

/** A small ball is fired to and fro above the pile, and one of the pile is nudged, in every frame. */
function raceWithBullet(seed, creators) {
  const scene = pile(1000, seed);
  scene.balls.push({ x: scene.width / 2, y: 20, radius: 0.02, mass: 0.1, vx: 300, vy: 0 });
  return raceOn(scene, creators, (world, frame) => {
    world.setVelocity(1000, frame % 2 ? 300 : -300, frame % 60 < 30 ? -40 : 40);
    world.setVelocity((37 * frame) % 1000, 0, 0.5);
  });
}

/** Returns each scene's results, with ours first and Box2D's second. */
export async function race(seed) {
  const creators = await Promise.all(
    Object.entries(engines).map(async ([name, load]) => [name, await load()]),
  );
  const fast = creators.filter(([name]) => !SLOW.includes(name));
  for (const warmUp of [pile(200, seed + 1), gas(200, seed + 1)]) raceOn(warmUp, creators);
  for (const make of [pile, pegBoard, hourglass]) raceOn(make(400, seed + 2), fast);
  const races = {
    'Pile of 260': (seed) => raceOn(pile(260, seed), creators),
    'Pile of 1,300': (seed) => raceOn(pile(1300, seed), fast),
    'Pile of 4,000': (seed) => raceOn(pile(4000, seed), fast),
    'Gas of 1,000': (seed) => raceOn(gas(1000, seed), creators),
    'Peg board, 1,000': (seed) => raceOn(pegBoard(1000, seed), fast),
    'Hourglass, 1,000': (seed) => raceOn(hourglass(1000, seed), fast),
    'Ten heaps of 100': (seed) => raceOn(heaps(1000, seed), fast),
    'Pile of 1,000, a bullet and edits': (seed) => raceWithBullet(seed, fast),
  };
  // How soon a pile sleeps is partly luck, for every engine, so one seed says little.
  const seeds = [10, 20, 30].map((more) => seed + more);
  return Object.fromEntries(
    Object.entries(races).map(([scene, run]) => [scene, overSeeds(seeds.map(run))]),
  );
}

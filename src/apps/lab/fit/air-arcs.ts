/** The arcs of a track, with drag as one more unknown. Air makes each lean: up fast, down slowly. */
import { stepsOf } from '../../../base/series.ts';
import { hopOf, type Air, type Hop } from './air.ts';
import { isPinnedDown, MOST_STEPS, type Arcs, type FittedArcs, type Track } from './arcs.ts';
import { NormalEquations } from './linear.ts';

type AirArcs = Arcs & { air: Air };

/** Slopes are taken by changing each unknown by this share. */
export const NUDGE = 1e-5;

export const hopsOf = ({ impacts, gravity, air }: Arcs & { air?: Air }): Hop[] =>
  stepsOf(impacts).map((duration) => hopOf(gravity, duration, air));

function improve(used: Track, arcs: AirArcs): FittedArcs & AirArcs {
  const { impacts, gravity, floor, air } = arcs;
  const count = impacts.length;
  const durations = stepsOf(impacts);
  const hops = hopsOf(arcs);
  const longer = durations.map((duration) => hopOf(gravity, duration * (1 + NUDGE), air));
  const heavier = hopsOf({ ...arcs, gravity: gravity * (1 + NUDGE) });
  const thicker = hopsOf({ ...arcs, air: { ...air, drag: air.drag * (1 + NUDGE) } });
  const equations = new NormalEquations(count + 3);
  let arc = 0;
  // Until the top of the first arc, the ball is held.
  const height = (hop: Hop, since: number) => hop.heightAt(arc ? since : Math.max(since, hop.rise));
  const residuals = used.map(({ x: time, y }) => {
    while (arc < count - 2 && time > impacts[arc + 1]) arc++;
    const since = time - impacts[arc];
    const tick = NUDGE * durations[arc];
    const here = height(hops[arc], since);
    const toEnd = (height(longer[arc], since) - here) / tick;
    const velocity = (height(hops[arc], since + tick) - here) / tick;
    const toGravity = (height(heavier[arc], since) - here) / (NUDGE * gravity);
    const toDrag = (height(thicker[arc], since) - here) / (NUDGE * air.drag);
    const residual = y - floor - here;
    equations.add(
      [arc, arc + 1, count, count + 1, count + 2],
      [-toEnd - velocity, toEnd, toGravity, 1, toDrag],
      residual,
    );
    return residual;
  });
  const { step, covariance } = equations.solve();
  return {
    impacts: impacts.map((time, k) => time + step[k]),
    gravity: gravity + step[count],
    floor: floor + step[count + 1],
    air: { ...air, drag: air.drag + step[count + 2] },
    used,
    residuals,
    covariance,
  };
}

/** Drag that takes about this share of the speed in the first fall is where the search starts. */
const FIRST_GUESS = 0.03;
/** Below this share it is round-off in the table, and not air. */
const LEAST_SHARE = 0.001;

/** Gives nothing if the samples would rather have no drag. */
export function fitAir(used: Track, start: Arcs & { air?: Air }, law: Air['law']) {
  const [{ top, rise }] = hopsOf(start);
  const reach = law === 'square' ? top : rise;
  let arcs: AirArcs = { ...start, air: start.air ?? { law, drag: FIRST_GUESS / reach } };
  for (let step = 1; ; step++) {
    const next = improve(used, arcs);
    if (!(isPinnedDown(next) && next.air.drag * reach > LEAST_SHARE)) return;
    if (Math.abs(next.air.drag / arcs.air.drag - 1) < NUDGE || step === MOST_STEPS) return next;
    arcs = next;
  }
}

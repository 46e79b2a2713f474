/** Probes for a step that moves or turns something toward a target, by any law. */
import { DEGREE, distance, shortWay } from '../../base/geometry.ts';
import type { Runner } from '../sandbox/runner.ts';
import type { Chaser } from '../../steps/types.ts';
import { chase } from './chase.ts';
import { firstOf, found, reversals, runAtRates, runTrials, type Probe } from './finding.ts';
import { faults, pursuitFaults } from './words.ts';

/** Metres: less than half a pixel, at 100 pixels a metre. */
const CLOSE = 0.004;

/** No gap is a whole number of likely strides. */
const approach = (run: Runner, extras?: object, seconds = 10) =>
  runTrials(
    run,
    [1.237, 2.071].map((gap) => chase('x', { gap, seconds }, extras)),
  );

/** Each pair of headings has the seam of some way of counting angles between them. */
const turn = (run: Runner, extras?: object) =>
  runTrials(
    run,
    [
      [170, -170],
      [-170, 170],
      [10, -25],
      [-25, 10],
      [100, 65],
      [-65, -100],
      [760, 10],
    ].map(([heading, bearing]) =>
      chase('angle', { gap: 1000, seconds: 3, heading, bearing }, extras),
    ),
  );

const overshoots: Probe = async (run, extras) =>
  firstOf(await approach(run, extras), (sent) => {
    const { frames, body, scene, seconds } = sent;
    const beyond = frames.map((at) => distance(at, body) - distance(scene.target, body));
    const first = beyond.findIndex((each) => each > CLOSE);
    if (first < 0) return;
    const fault = faults.overshot(Math.max(...beyond), reversals(beyond, 1e-4), seconds);
    return found(sent, fault, first);
  });

const stopsShort: Probe = async (run, extras) =>
  firstOf(await approach(run, extras), (sent) => {
    const gap = distance(sent.last, sent.scene.target);
    if (gap > CLOSE) return found(sent, faults.stoppedShort(gap));
  });

const jumps: Probe = async (run, extras) => {
  const [sent] = await approach(run, extras, 0.5);
  if (distance(sent.frames[1], sent.scene.target) < CLOSE) return found(sent, faults.jumped(), 1);
};

const turnsLongWay: Probe = async (run, extras) =>
  firstOf(await turn(run, extras), (aimed) => {
    const { frames, bearing, body } = aimed;
    let turned = 0;
    const totals = frames.map(
      ({ angle }, i) => (turned += i && shortWay(angle - frames[i - 1].angle)),
    );
    const past = totals.findIndex((total) => Math.abs(total) > 190 * DEGREE);
    const enough = Math.abs(shortWay(bearing - body.angle));
    if (past >= 0) return found(aimed, faults.longWay(Math.abs(turned), enough), past);
  });

const wrongHeading: Probe = async (run, extras) =>
  firstOf(await turn(run, extras), (aimed) => {
    const off = Math.abs(shortWay(aimed.last.angle - aimed.bearing));
    if (off > 4 * DEGREE) return found(aimed, faults.facedAway(off));
  });

const frameRate: Probe = async (run, extras) => {
  const trial = chase('x', { gap: 5, seconds: 0.2, heading: -90 }, extras);
  const { slow, fast, lanes } = await runAtRates(run, trial);
  const measures = [
    { of: (end: Chaser) => distance(end, trial.body), say: pursuitFaults.moving },
    {
      of: (end: Chaser) => Math.abs(shortWay(end.angle - trial.body.angle)),
      say: pursuitFaults.turning,
    },
  ];
  return firstOf(measures, ({ of, say }) => {
    const [a, b] = [of(slow.last), of(fast.last)];
    if (Math.abs(a - b) > 0.15 * Math.max(a, b) + 1e-9)
      return found(slow, say.byRate(trial.seconds, a, b), undefined, { lanes });
  });
};

const nan: Probe = async (run, extras) => {
  await runTrials(run, [chase('x', { gap: 0, seconds: 0.2 }, extras)]);
  return undefined;
};

export const chaserProbes = {
  'chase-nan': nan,
  overshoots,
  'stops-short': stopsShort,
  jumps,
  'turns-long-way': turnsLongWay,
  'wrong-heading': wrongHeading,
  'chase-frame-rate': frameRate,
} satisfies Record<string, Probe>;

/** What the probes tell the reader. Lengths come in metres, times in seconds and angles in radians. */
import { formatDigits, withUnit } from '../../base/show-number.ts';

const length = (metres: number) =>
  metres && Math.abs(metres) < 0.01
    ? withUnit(formatDigits(1000 * metres), 'mm')
    : withUnit(formatDigits(metres), 'm');
const time = (seconds: number) => withUnit(formatDigits(seconds), 's');
const speed = (value: number) => withUnit(formatDigits(value), 'm/s');
const angle = (radians: number) => withUnit(formatDigits((radians * 180) / Math.PI), '°');
const rate = (dt: number) => `${formatDigits(1 / dt)} frames a second`;

type Side = 'left' | 'right';

/** How a trial began. Each opens a sentence. */
export const settings = {
  dropped: (height: number, restitution: number) =>
    `Dropped from ${length(height)} with restitution ${formatDigits(restitution)}`,
  thrown: (vx: number, gravity: number) =>
    `Thrown sideways at ${speed(vx)} with gravity ${formatDigits(gravity)}`,
  atWall: (side: Side) => `Thrown at the ${side} wall`,
  inWall: (side: Side) => `Started a little inside the ${side} wall and already leaving`,
  fired: (at: Side | 'floor', value: number) =>
    `Fired at the ${at === 'floor' ? at : `${at} wall`} at ${speed(value)}`,
  letGo: () => 'Let go in the air',
  onFloor: () => 'Placed at rest on the floor',
  inFloor: () => 'Placed at rest just inside the floor',
  barelyRising: () => 'Placed on the floor, barely rising',
  onTarget: () => 'Placed exactly on its target',
  sent: (gap: number, value: number, dt: number) =>
    `Sent to a target ${length(gap)} away, at ${speed(value)} and ${rate(dt)}`,
  aimed: (heading: number, bearing: number, turnRate: number, dt: number) =>
    `Heading ${angle(heading)} with its target at ${angle(bearing)}, at a \`turnRate\` of ${formatDigits(turnRate)} and ${rate(dt)}`,
};

/** What went wrong. Each finishes the sentence that a setting opened. */
export const faults = {
  vanished: (frame: number, cause: string) => `it vanished on frame ${frame}: ${cause}`,
  gained: (height: number, bounces: number) =>
    `it reached ${length(height)} after bounce ${bounces}. No bounce should end above the start.`,
  lost: (height: number, bounces: number) =>
    `it reached ${length(height)} after bounce ${bounces}. A perfect bounce should lose nothing.`,
  noRebound: () => 'it never came back up.',
  sank: (when: number, depth: number) =>
    `it went into the floor at ${time(when)} and stayed there. Within two seconds it was ${length(depth)} deep.`,
  restless: (when: number, by: number) =>
    `after ${time(when)} it was still moving by ${length(by)}. It should have stopped long before.`,
  hung: (when: number, height: number) =>
    `after ${time(when)} it hung ${length(height)} above the floor.`,
  keptSpeed: (when: number, value: number) =>
    `after ${time(when)} it looked still, but its speed was ${speed(value)}, so a test for rest would never pass.`,
  rebounded: (height: number, due: number) =>
    `it came back to ${length(height)}. It should reach about ${length(due)}.`,
  fell: (across: number, down: number, dueAcross: number, dueDown: number) =>
    `in half a second it went ${length(across)} across and ${length(down)} down. It should go ${length(dueAcross)} across and ${length(dueDown)} down.`,
  stuck: (depth: number, turns: number) =>
    `it ${turns > 1 ? `turned round ${turns} times and ` : ''}was still ${depth > 1e-6 ? `${length(depth)} inside` : 'against'} the wall half a second later.`,
  tunnelled: (stride: number) => `it went straight through: one frame took it ${length(stride)}.`,
  fellByRate: (when: number, ...went: { across: number; down: number }[]) => {
    const [slow, fast] = went.map(
      (each) => `${length(each.across)} across and ${length(each.down)} down`,
    );
    return `in ${time(when)} it went ${slow} at 30 frames a second, but ${fast} at 120.`;
  },
  overshot: (by: number, turns: number, within: number) =>
    `it went ${length(by)} past${turns > 1 ? `, then turned round ${turns} times in ${time(within)}` : ''}.`,
  stoppedShort: (gap: number) => `it ended ${length(gap)} from it.`,
  jumped: () => 'it jumped there in one frame.',
  longWay: (turned: number, enough: number) =>
    `it turned through ${angle(turned)}, where ${angle(enough)} would do.`,
  facedAway: (off: number) => `it ended up facing ${angle(off)} away from it.`,
  wandered: (by: number) => `it moved ${length(by)}. It should only turn.`,
};

/** What went wrong in closing a gap, which is a distance or an angle. */
export const pursuitFaults = {
  moving: {
    tooFast: (did: number, most: number) =>
      `it moved ${length(did)} in one frame, where \`speed * dt\` allows ${length(most)}.`,
    tooSlow: (gap: number, did: number, due: number) =>
      `with ${length(gap)} to go it gained only ${length(did)} in a frame. Straight there at full speed is ${length(due)}.`,
    byRate: (when: number, slow: number, fast: number) =>
      `in ${time(when)} it went ${length(slow)} at 30 frames a second, but ${length(fast)} at 120.`,
    byShare: (gap: number, did: number) =>
      `with ${length(gap)} to go it moved ${length(did)}, and just as far in a frame three times as long. Easing needs \`dt\` too.`,
    wentPast: (gap: number, by: number) =>
      `with only ${length(gap)} to go, it went ${length(by)} past.`,
    lostGround: (gap: number, next: number) =>
      `it came within ${length(gap)}, and on the next frame it was ${length(next)} away.`,
    unsettled: (when: number, gap: number) =>
      `after ${time(when)} it was still ${length(gap)} from the target. It should stop exactly on it.`,
  },
  turning: {
    tooFast: (did: number, most: number) =>
      `it turned ${angle(did)} in one frame, where \`turnRate * dt\` allows ${angle(most)}.`,
    tooSlow: (gap: number, did: number, due: number) =>
      `with ${angle(gap)} to go it gained only ${angle(did)} in a frame. The short way at the full rate is ${angle(due)}.`,
    byRate: (when: number, slow: number, fast: number) =>
      `in ${time(when)} it turned ${angle(slow)} at 30 frames a second, but ${angle(fast)} at 120.`,
    byShare: (gap: number, did: number) =>
      `with ${angle(gap)} to go it turned ${angle(did)}, and just as far in a frame three times as long. Easing needs \`dt\` too.`,
    wentPast: (gap: number, by: number) =>
      `with only ${angle(gap)} to go, it turned ${angle(by)} past.`,
    lostGround: (gap: number, next: number) =>
      `it came within ${angle(gap)} of the target, and on the next frame it pointed ${angle(next)} away.`,
    unsettled: (when: number, gap: number) =>
      `after ${time(when)} it still pointed ${angle(gap)} off. It should settle on the target.`,
  },
};

export const evidenceOf = (setting: string, fault: string): string => `${setting}, ${fault}`;

/** What passing each probe shows. */
export const virtues = {
  nan: 'Never yields NaN',
  'wrong-fall': 'Falls as gravity says',
  'wrong-rebound': 'Rebounds to the right height',
  sinks: 'Stays out of the floor',
  'gains-height': 'Gains no height',
  'loses-height': 'Loses no height in a perfect bounce',
  'never-rests': 'Comes to rest',
  'sticks-in-wall': 'Gets free of the walls',
  tunnels: 'Is stopped at any speed',
  'frame-rate': 'Moves alike at every frame rate',
  'chase-nan': 'Never yields NaN',
  overshoots: 'Does not overshoot',
  'stops-short': 'Reaches its target',
  jumps: 'Takes time to get there',
  'turns-long-way': 'Turns the short way',
  'wrong-heading': 'Ends up facing its target',
  'chase-frame-rate': 'Moves alike at every frame rate',
  'too-fast': 'Never goes faster than its speed',
  'too-slow': 'Heads there at full speed, at any frame rate',
  shakes: 'Stops exactly, and stays',
  'turns-too-fast': 'Never turns faster than its rate',
  'turns-too-slowly': 'Turns at its full rate, at any frame rate',
  wavers: 'Settles on its target, and holds still',
};

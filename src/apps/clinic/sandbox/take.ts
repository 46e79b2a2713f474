/** What the frame saw. Readers' code shares the frame, so the page believes only this shape. */
import * as v from 'valibot';
import { MOST_SLOTS, MOST_TRACED, MOST_TRACKS } from './trial.ts';

const series = v.instance(Float64Array);
const words = v.pipe(v.string(), v.maxLength(300));
const finite = v.pipe(v.number(), v.finite());
const few = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(v.array(item), v.maxLength(most));

/** One drawn thing, frame by frame, in the pixels of its canvas or page. */
const track = v.object({
  id: words,
  look: v.picklist(['round', 'box', 'image', 'shape', 'text', 'element']),
  onCanvas: v.boolean(),
  colour: words,
  /** The line that draws it. */
  line: finite,
  width: v.number(),
  height: v.number(),
  /** It stretches, like a line drawn to something else. */
  stretches: v.boolean(),
  /** Which way its outline points before it is turned, if the outline shows that. */
  nose: v.optional(finite),
  /** When its angle became NaN for good. */
  turnLostAt: v.optional(finite),
  t: series,
  x: series,
  y: series,
  angle: series,
  mirrored: series,
});

const toss = v.object({
  kind: v.picklist(['usual', 'fast', 'inside', 'control', 'resting']),
  speed: finite,
  /** The share of its speed that the code kept when it turned the ball round. */
  kept: v.optional(v.number()),
  t: series,
  position: series,
});

/** What the ball met when it was walked in one direction, and how throws at that went. */
const side = v.object({
  axis: v.picklist(['x', 'y']),
  direction: v.picklist([1, -1]),
  met: v.picklist(['nothing', 'surface', 'jump']),
  level: finite,
  line: v.optional(finite),
  tosses: few(toss, 8),
});

export const takeSchema = v.object({
  seconds: finite,
  lastDrawn: finite,
  /** The size of its canvas, if it drew on one. */
  canvas: v.optional(v.object({ width: finite, height: finite })),
  tracks: few(track, MOST_TRACKS),
  /** The program's own numbers, at each of `slotTimes`. */
  slots: few(v.object({ path: words, values: series }), MOST_SLOTS),
  slotTimes: series,
  /** Expressions that gave undefined or NaN, by their number in the outline. */
  blanks: few(v.object({ site: finite, time: finite }), 50),
  /** Tests for equality that two numbers stepped over without meeting. */
  misses: few(v.object({ site: finite, value: finite }), 50),
  sides: few(side, 4),
  tracedLine: v.optional(finite),
  tracedValues: few(finite, MOST_TRACED),
  supplied: few(words, 50),
  /** Things that it read, for which the clinic could only make up a value. */
  invented: few(words, 50),
  emptyFields: few(words, 50),
  hasTarget: v.boolean(),
  buttons: few(words, 20),
  usesFrames: v.boolean(),
  /** Nothing was left waiting on the clock. */
  stopped: v.boolean(),
  failure: v.optional(
    v.object({
      kind: v.picklist(['error', 'endless', 'dynamic']),
      message: words,
      line: finite,
      time: finite,
    }),
  ),
});

export type Take = v.InferOutput<typeof takeSchema>;
export type Track = Take['tracks'][number];
export type Slot = Take['slots'][number];
export type Side = Take['sides'][number];
export type Toss = Side['tosses'][number];

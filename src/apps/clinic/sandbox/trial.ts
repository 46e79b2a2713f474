/** What the page asks of the frame. What comes back is in `take.ts`. */

/** The window that a program is given, in pixels. */
export const WINDOW = { width: 800, height: 600 };
/** The canvas that it is given if it has none. No program would choose this size. */
export const CANVAS = { width: 764, height: 566 };
/** The name by which instrumented code reaches the frame's hooks. */
export const HOOKS = '$clinic';
/**
 * What `location` is renamed to throughout a program; the difference is an invisible joiner. A
 * reload would end the trial, and a browser may connect to a host even for a visit that it refuses.
 */
export const LOCATION = 'location\u200d';
export const withoutLocation = (code: string): string => code.replace(/\blocation\b/g, LOCATION);
export const MOST_TRACKS = 60;
export const MOST_SLOTS = 400;
export const MOST_TRACED = 4;

export type Library = 'p5' | 'jquery' | 'matter';
export type StandInKind = 'canvas' | 'field' | 'room' | 'button' | 'image' | 'disc' | 'label';

/** A name that the code needs a value for, with how it uses it. */
export interface Need {
  name: string;
  /** The fields that it reads or calls. */
  fields: string[];
  /** Whether it assigns to any of them. */
  written: boolean;
  listed: boolean;
  /** A parameter that is left to its default, and only keeps the later ones in their places. */
  hasDefault?: boolean;
}

export interface Program {
  /** The page, without its scripts. */
  markup: string;
  script: string;
  /** Without a doctype, browsers take lengths that have no unit. */
  quirks: boolean;
  /** Its style sheet was not pasted. */
  unstyled: boolean;
  libraries: Library[];
  /** Names that it uses and never declares. */
  free: Need[];
  /** Every field name in the code. */
  fields: string[];
  /** It has a `setup` or `draw` for p5 to call. */
  sketch: boolean;
}

export interface Callable {
  name: string;
  /** The class or object whose method it is. */
  owner?: { name: string; constructorNeeds?: Need[] };
  needs: Need[];
}

/** How to run code that does not run itself. */
export interface Drive {
  once: Callable[];
  everyFrame: Callable[];
  /** The functions that use `this`, having been copied out of a class. */
  methods: string[];
  units: 'px' | 'm';
  time: 'seconds' | 'frames' | 'milliseconds';
  /** The code only collides the balls that it is given, so the clinic moves them. */
  glide?: boolean;
  /** Two balls start overlapping, and already parting. */
  overlap?: boolean;
}

export type Gesture = { time: number } & (
  | { type: 'move' | 'click' | 'hover'; x: number; y: number }
  | { type: 'button'; index: number }
  | { type: 'key'; key: string }
  | { type: 'set'; slot: string; value: number }
);

/** The variables that hold a ball's position and velocity along one axis, in their own units. */
export interface Handle {
  position: string;
  velocity: string;
  /** The distance that it goes in one frame for each unit of velocity. */
  gain: number;
  pixel: number;
  /** What gravity adds to a frame's step. */
  pull: number;
  /** The longest step that it took by itself. */
  stride: number;
  /** Somewhere clear of every surface. */
  home: number;
  reach: number;
}

export type Axis = 'x' | 'y';

export interface Trial {
  seconds: number;
  /** Screen refreshes in a second. */
  rate: number;
  gestures: Gesture[];
  drive?: Drive;
  /** The tab is hidden for a while. */
  hidden?: { time: number; seconds: number };
  /** From this time on, the ball is placed and thrown by its variables. */
  handling?: { time: number; handles: Partial<Record<Axis, Handle>> };
  /** Find this variable's first values, and the line that most often changes it. */
  trace?: string;
}

export type Request =
  | { type: 'load'; program: Program; trial: Trial; sources: string[] }
  | { type: 'record' }
  | { type: 'show'; time: number; onCanvas: boolean };

/** What a body can be, and questions to ask of one. */
import { Body } from './objects.ts';

// Modes. HELD and those after it are fixed: nothing that hits them moves them.
export const GONE = 0;
export const FLYING = 1;
export const STEPPED = 2;
export const ASLEEP = 3;
export const HELD = 4;
export const SOLID = 5;
export const SENSOR = 6;

// Whether a ball is inside another because of an edit.
export const CLEAR = 0;
export const TANGLED = 1;
export const JUST_PLACED = 2;

/** The walls have the first serials, in this order. */
export const WALLS = ['floor', 'ceiling', 'left', 'right'] as const;
export const FLOOR = 0;
export const CEILING = 1;
export const LEFT = 2;
export const RIGHT = 3;

/** A point at the origin, at rest. */
export function createBody(mode: number, serial: number, time: number): Body {
  const body = new Body();
  body.mode = mode;
  body.serial = serial;
  body.since = time;
  body.tangentX = body.inertia = 1;
  return body;
}

export const isBall = ({ mode }: Body): boolean => mode > GONE && mode <= HELD;
export const isInIsland = ({ mode }: Body): boolean => mode === STEPPED || mode === ASLEEP;
export const isMoving = (body: Body): boolean => body.vx !== 0 || body.vy !== 0;
/** The radius of the circle that holds the body. */
export const extentOf = (body: Body): number => body.radius + body.halfLength;
export const oldestFirst = (a: Body, b: Body): number => a.serial - b.serial;

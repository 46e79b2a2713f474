/** What the playground says. Why a scene is refused is in `src/notebook/scene/wording.ts`. */
import { formatCount, formatDigits, formatNumber } from '../../base/show-number.ts';
import { quote } from '../../base/text.ts';
import { counted } from '../../base/words.ts';
import type { BallState } from '../../core/index.ts';
import type { NamedScene } from '../../notebook/scene/scene.ts';
import type { ObstacleKind } from './obstacles.ts';

const BODIES: Record<string, string | undefined> = {
  '0.40': 'solid ball',
  '0.50': 'disc',
  '0.67': 'shell',
  '1.00': 'hoop',
};

export const words = {
  unnamed: 'My scene',
  untouched: 'New scene',
  empty: 'Tap anywhere to add a ball',
  hints: {
    ball: 'Tap to add a ball',
    ramp: 'Drag to draw a ramp',
    peg: 'Tap to place a peg',
    box: 'Drag to draw a box',
  },
  ballKeys: 'Arrows throw · Enter grabs · N next ball · A, R, P, B add · O obstacles',
  obstacleKeys: 'Arrows move · Shift and arrows turn · [ ] resize · O next · Esc back to the ball',
  contents: ({ balls, obstacles = [] }: NamedScene) =>
    counted(balls.length, 'ball') +
    (obstacles.length ? `, ${counted(obstacles.length, 'obstacle')}` : ''),
  obstacle: (kind?: ObstacleKind, id?: number) =>
    kind ? `${{ ramp: 'Ramp', peg: 'Peg', box: 'Box' }[kind]} ${id}` : 'None chosen',
  ball: (id?: number) => (id === undefined ? 'No ball' : `Ball ${id}`),
  /** By the share of m·r² that is its inertia. */
  body: (inertia: number) =>
    BODIES[formatNumber(inertia, 2)] ?? `inertia ${formatDigits(inertia, 2)}`,
  ballNow: (time: number, { x, y, vx, vy, spin }: BallState) =>
    `At ${formatNumber(time, 2)} s it is at (${formatNumber(x, 2)}, ${formatNumber(y, 2)}) m, moving at (${formatNumber(vx, 2)}, ${formatNumber(vy, 2)}) m/s and spinning at ${formatNumber(spin, 1)} rad/s.`,

  refused: (cause: string) => `${cause} The scene stays as it was.`,
  badNumber: (label: string, cause: string) => `${label}: ${cause} It stays as it was.`,
  notOpened: (name: string, cause: string) =>
    `${quote(name)} was not opened. ${cause} The scene stays as it was.`,
  noRoomToPour: (balls: number) =>
    `There is no room to pour ${formatCount(balls)} balls. Let these settle and press “Start from now”, or clear them.`,

  unreadable: 'Cannot be read',
  unstored: 'Not stored',
  rename: (name: string) => `Rename ${name}`,
  newName: (name: string) => `New name for ${name}`,
  remove: (name: string) => `Delete ${name}`,
  removed: (name: string) => `Deleted ${quote(name)}.`,
  restore: (name: string) => `Bring back ${name}`,
};

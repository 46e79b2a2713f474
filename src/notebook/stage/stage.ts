/** The canvas on which a run is painted, with the reader's view of it and hand in it. */
import type { Point } from '../../core/index.ts';
import { unapply, type Matrix } from '../../draw/matrix.ts';
import { pixelPicture, type Picture } from '../../draw/picture.ts';
import type { Shape } from '../../draw/shapes.ts';
import { Surface } from '../../draw/surface.ts';
import { Camera } from './camera.ts';
import { Hand } from './hand.ts';
import type { Player } from '../playback/player.ts';
import type { Run } from '../playback/run.ts';

/** A way of showing the stage's picture: flat, or in 3D. */
interface StageView {
  paint(run: Run): void;
  /** The pixel of the flat picture that lies under a pointer. */
  locate(pointer: MouseEvent): Point | undefined;
  /** The reader has panned, zoomed or orbited. */
  moved(): boolean;
  reset(): void;
}

export class Stage {
  readonly surface: Surface;
  readonly player: Player;
  readonly hand: Hand;
  readonly camera = new Camera();
  readonly flat: StageView = {
    paint: (run) => {
      const picture = this.compose(run, this.camera.adjust);
      this.surface.paint({ ...picture, shapes: [...picture.shapes, ...this.overlay()] });
    },
    locate: (pointer) => this.surface.locate(pointer),
    moved: () => this.camera.moved,
    reset: () => this.camera.reset(),
  };
  view = this.flat;
  /** Drawn over the run, in pixels: the keyboard's marker. */
  overlay = (): Shape[] => [];
  /** What was last painted. */
  picture: Picture;

  constructor(canvas: HTMLCanvasElement, player: Player) {
    this.surface = new Surface(canvas, player.refresh);
    this.player = player;
    this.hand = new Hand(player);
    this.picture = pixelPicture([], this.surface.size);
  }

  get pointing(): boolean {
    return !!this.player.run?.demo.pointing;
  }

  /** Hovering over a paused demo must not rewrite its future; a press may. */
  pointAt(pixel: Point, pressed: boolean): void {
    if (!pressed && this.player.status === 'paused') return;
    const at = unapply(this.picture.matrix, pixel);
    this.player.input((part) => part.point?.(at));
  }

  /** Where a pointer is in `picture`, in whichever view is showing. */
  locate(pointer: MouseEvent): Point | undefined {
    return this.view.locate(pointer);
  }

  /** Makes the run's present moment the picture. The view holds still under a carried ball. */
  compose(run: Run, adjust?: (matrix: Matrix) => Matrix): Picture {
    const { matrix } = this.picture;
    return (this.picture = run.stagePicture(
      this.surface.size,
      this.hand.held ? () => matrix : adjust,
    ));
  }
}

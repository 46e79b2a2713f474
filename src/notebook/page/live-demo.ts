/** Brings the HTML of `components/parts/DemoFrame.astro` to life. */
import { Surface } from '../../draw/surface.ts';
import type { Demo } from '../demo.ts';
import { find, findAll, prefersStillness, showAlert } from '../../base/dom.ts';
import { onFirstUse } from '../../base/first-use.ts';
import { watchVisibility } from '../../base/loop.ts';
import type { ParamValues } from '../params/params.ts';
import { Player } from '../playback/player.ts';
import { posterTimeOf, Run } from '../playback/run.ts';
import { listenToPointers } from '../stage/stage-pointers.ts';
import { Stage } from '../stage/stage.ts';
import type { Steps } from '../playback/step.ts';
import type { ParamStore } from '../params/store.ts';
import { connectTransport } from '../playback/transport.ts';

/** If running ahead takes more of a frame than this, it waits for a drag to pause. */
const SPARE_MS = 4;
const UNSEEN_DELAY_MS = 300;

export class LiveDemo {
  readonly root: HTMLElement;
  readonly demo: Demo;
  readonly store: ParamStore;
  readonly player: Player;
  readonly stage: Stage;
  /** Called after every painted frame. */
  readonly onShow = new Set<(run: Run) => void>();
  readonly panels: Surface[];
  /** The reader's versions of its steps, for the next run. */
  edits: Steps = {};
  #resetView: HTMLElement;
  #hurried = false;
  #frames = 0;
  /** The pictures that are on the screen. */
  #inSight = new Set<Element | null>();
  /** The parameters that the demo has read, so that the others do not restart it. */
  readonly used = new Set<string>();

  constructor(root: HTMLElement, demo: Demo, store: ParamStore) {
    this.root = root;
    this.demo = demo;
    this.store = store;
    const player = new Player({
      start: () =>
        Object.assign(new Run(demo, this.#watchedValues(), this.edits), {
          hurried: this.#hurried,
        }),
      show: (run) => {
        this.#paint(run);
        updateTransport();
      },
      report: (message) => {
        showAlert(find(root, '.demo-alert'), message);
        if (message) updateTransport();
      },
    });
    const updateTransport = connectTransport(root, player);
    this.player = player;
    this.stage = new Stage(find(root, 'canvas.stage'), player);
    this.#loadKeysOnFocus();
    listenToPointers(this.stage);
    this.panels = (demo.plots ?? []).map(
      (_, i) => new Surface(find(root, `[data-panel="${i}"] canvas`), player.refresh),
    );
    this.#resetView = find(root, '[data-action=reset-view]');
    this.#resetView.onclick = () => {
      this.stage.view.reset();
      player.refresh();
    };
    this.#followStore();
    if (prefersStillness()) player.seek(posterTimeOf(demo, store.values));
    player.refresh();
  }

  /** The stage's and the panels'. */
  get surfaces(): Surface[] {
    return [this.stage.surface, ...this.panels];
  }

  /** A key that comes before its script is acted on when the script arrives, and scrolls nothing. */
  #loadKeysOnFocus(): void {
    const { canvas } = this.stage.surface;
    const keys = onFirstUse(
      find(this.root, '.demo-alert'),
      () => import('../stage/stage-keys.ts'),
      (script) => script.keysOf(this.stage),
    );
    canvas.onfocus = keys;
    canvas.onkeydown = async (event) => {
      if (/^( |Arrow)/.test(event.key) && !event.altKey && !event.metaKey) event.preventDefault();
      (await keys())?.press(event);
    };
    if (document.activeElement === canvas) void keys();
  }

  /** Out of sight, it waits for a drag to pause, which leaves the frame to the demos in sight. */
  #followStore(): void {
    const { store, player } = this;
    const inSight = this.#inSight;
    let seen = store.values;
    let timer: ReturnType<typeof setTimeout>;
    const catchUp = () => {
      const changed = [...this.used].filter((name) => store.values[name] !== seen[name]);
      if (changed.some((name) => !store.params[name].drawingOnly)) player.rebuild();
      else if (changed.length) player.refresh();
      // A demo that still stands at its poster goes to the poster of the new numbers.
      const atPoster = player.run?.timeline.time === posterTimeOf(this.demo, seen);
      if (changed.length && atPoster && player.status === 'paused')
        player.seek(posterTimeOf(this.demo, store.values));
      seen = store.values;
    };
    store.subscribeInBursts((midBurst) => {
      const { hurried, lookAheadMs = 0 } = player.run ?? {};
      this.#hurried = midBurst && (hurried || lookAheadMs > SPARE_MS);
      if (hurried && !midBurst) player.rebuild();
      clearTimeout(timer);
      if (inSight.size) catchUp();
      else if (!midBurst) timer = setTimeout(catchUp, UNSEEN_DELAY_MS);
    });
    // In a dock the pictures come apart, and any one of them in sight keeps the demo going.
    for (const picture of findAll(this.root, '.picture'))
      watchVisibility(picture, (visible) => {
        if (visible) inSight.add(picture);
        else inSight.delete(picture);
        player.visible = inSight.size > 0;
        if (visible) catchUp();
      });
  }

  #watchedValues(): ParamValues {
    return new Proxy(
      { ...this.store.values },
      {
        get: (_, name: string) => {
          this.used.add(name);
          return this.store.values[name];
        },
      },
    );
  }

  #paint(run: Run): void {
    const { view } = this.stage;
    view.paint(run);
    const { isStrained } = this.store;
    // A crowd leaves time for one plot in each frame, and a drag on a slow phone for fewer.
    const turns = this.panels.length + (isStrained ? 2 : 0);
    const turn = this.#frames++ % turns;
    this.demo.plots?.forEach((panel, i) => {
      const plot = this.panels[i];
      const takesTurns = this.demo.heavy || isStrained;
      const isDue = this.#inSight.has(plot.canvas.parentElement) && (!takesTurns || i === turn);
      if (isDue || this.player.status !== 'playing') plot.paint(run.panelPicture(panel, plot.size));
    });
    if (this.#resetView.hidden === view.moved()) this.#resetView.hidden = !view.moved();
    for (const listener of this.onShow) listener(run);
  }
}

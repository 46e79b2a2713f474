/** The reader's program playing, with its plot and scrubber. */
import { element, find, prefersStillness, setText } from '../../../base/dom.ts';
import { watchVisibility } from '../../../base/loop.ts';
import { clamp } from '../../../base/number.ts';
import { Playback, type PlayStatus } from '../../../base/playback.ts';
import { listenToPlotDrags } from '../../../draw/plot-drags.ts';
import { plotPicture, type Plot } from '../../../draw/plot.ts';
import { Surface } from '../../../draw/surface.ts';
import type { Scene } from '../examine/things.ts';
import type { Finding } from '../judge/finding.ts';
import { indexAt, type Path } from '../judge/path.ts';
import { escapeOf } from '../judge/walls.ts';
import { WINDOW, type Program } from '../sandbox/trial.ts';
import { pageWords, thingName } from '../words/report.ts';
import { plotOf } from './path-plot.ts';
import { Projector } from './projector.ts';
import { EARLY_SHOWING, sceneView, type SceneView } from './scene-view.ts';

interface Showing {
  scene: Scene;
  id?: string;
  program?: Program;
  finding?: Finding;
  /** The program listens for clicks. */
  takesClicks: boolean;
}

interface TheatreEvents {
  follow(id: string | undefined): void;
  click(time: number, x: number, y: number): void;
}

/** Seconds. */
const [LEAD_IN, AFTERMATH, LONGEST_VIEW] = [1.5, 5, 30];

function spanOf(path: Path | undefined, finding?: Finding): [from: number, to: number] {
  if (finding?.during) return finding.during;
  if (!path) return [0, 1];
  const end = Math.min(path.t[path.t.length - 1], (escapeOf(path)?.time ?? Infinity) + 0.5);
  const to = Math.min(end, finding?.time ? finding.time + AFTERMATH : LONGEST_VIEW);
  return [Math.max(0, to - LONGEST_VIEW), Math.max(to, finding?.time ?? 0, 0.2)];
}

export class Theatre extends Playback {
  #root: HTMLElement;
  #stage: HTMLElement;
  #screen: HTMLElement;
  #scrubber: HTMLInputElement;
  #play: HTMLElement;
  #follow: HTMLSelectElement;
  #surface: Surface;
  #showing?: Showing;
  #projector?: Projector;
  #view?: SceneView;
  #plot?: Plot;
  #span = [0, 1];
  #time = 0;
  /** When the program first draws. */
  #firstFrame = 0;

  constructor(root: HTMLElement, events: TheatreEvents) {
    super();
    this.status = 'paused';
    this.#root = root;
    this.#stage = find(root, '.picture');
    this.#screen = find(root, '.screen');
    this.#scrubber = find(root, '[type=range]');
    this.#play = find(root, '.play');
    this.#follow = find(root, 'select');
    this.#surface = new Surface(find(root, 'canvas'), () => this.#paint());
    this.#play.onclick = () => this.toggle();
    this.#scrubber.oninput = () => this.#scrub(this.#scrubber.valueAsNumber);
    this.#follow.onchange = () => events.follow(this.#follow.value);
    this.#stage.onclick = (event) => this.#tap(event, events);
    listenToPlotDrags(this.#surface, (share) => {
      const [from, to] = this.#span;
      this.#scrub(from + share * (to - from));
    });
    new ResizeObserver(() => this.#fit()).observe(this.#stage);
    watchVisibility(root, (visible) => (this.visible = visible));
  }

  /** With nothing to show, it closes, and the program stops. */
  show(showing?: Showing, fromTheMoment = false): void {
    this.#projector?.close();
    this.#projector = undefined;
    this.#showing = showing;
    this.#root.hidden = !showing;
    if (!showing) return this.pause();
    const { scene, id, program, finding, takesClicks } = showing;
    const path = scene.paths.find((each) => each.id === id) ?? scene.paths[0];
    const stage = path ? path.stage : scene.stage;
    this.#span = spanOf(path, finding);
    this.#firstFrame = Math.min(path?.t[0] ?? Infinity, EARLY_SHOWING);
    const [from, to] = this.#span;
    if (program && scene.trial && stage)
      this.#projector = new Projector(this.#screen, program, scene.trial, scene.onCanvas);
    this.#view = sceneView(find(this.#root, 'svg'), scene, path, stage, this.#span);
    this.#plot = path && plotOf(path, this.#span, finding);
    this.#root.classList.toggle('still', !path);
    this.#stage.classList.toggle('paper', !stage);
    this.#stage.style.setProperty(
      '--shape',
      String(this.#view.size.width / this.#view.size.height),
    );
    Object.assign(this.#scrubber, { min: from, max: to, step: (to - from) / 600 });
    this.#follow.replaceChildren(
      ...scene.paths.map((each, i) =>
        element('option', { value: each.id, selected: each === path }, thingName(each, i)),
      ),
    );
    find(this.#root, '.follow').hidden = scene.paths.length < 2;
    setText(
      find(this.#root, '.hint'),
      pageWords.hint(!!stage && scene.paths.length > 1, !!stage && takesClicks),
    );
    this.#fit();
    const moment = finding?.time ?? from;
    this.#seek(
      prefersStillness() ? moment : fromTheMoment || moment - from > 6 ? moment - LEAD_IN : from,
    );
    this.setStatus(path && !prefersStillness() ? 'playing' : 'paused');
  }

  /** The frame has a fixed size, with the program's stage fitted to its corner. */
  #fit() {
    const { width, height } = this.#view?.size ?? WINDOW;
    const fittedWidth = width * Math.min(WINDOW.width / width, WINDOW.height / height);
    this.#screen.style.scale = String(this.#stage.clientWidth / fittedWidth);
  }

  #tap({ clientX, clientY }: MouseEvent, events: TheatreEvents) {
    if (!this.#showing || !this.#view || !this.#projector) return;
    const { scene, takesClicks } = this.#showing;
    const box = this.#stage.getBoundingClientRect();
    const scale = this.#view.size.width / box.width;
    const [x, y] = [(clientX - box.x) * scale, (clientY - box.y) * scale];
    const gapTo = (path: Path) => {
      const i = indexAt(path.t, this.#time);
      return Math.hypot(path.x[i] - x, path.y[i] - y) - path.radius;
    };
    const [nearest] = scene.paths
      .filter((path) => gapTo(path) < 14 * scale)
      .sort((a, b) => gapTo(a) - gapTo(b));
    if (nearest && scene.paths.length > 1) events.follow(nearest.id);
    else if (takesClicks) events.click(Math.max(0.1, this.#time), Math.round(x), Math.round(y));
  }

  #scrub(time: number) {
    this.pause();
    this.#seek(time);
  }

  protected override setStatus(status: PlayStatus): void {
    super.setStatus(status);
    setText(this.#play, status === 'playing' ? pageWords.pause : pageWords.play);
    if (status === 'playing' && this.#time >= this.#span[1]) this.#seek(this.#span[0]);
  }

  protected frame(seconds: number): void {
    if (!this.moving) return;
    // The clock waits for the picture, so that the ring stays on its thing.
    if (!this.#projector?.isBehind) this.#seek(this.#time + seconds);
    if (this.#time >= this.#span[1]) this.setStatus('ended');
    else this.refresh();
  }

  #seek(time: number) {
    this.#time = clamp(time, this.#span[0], this.#span[1]);
    this.#projector?.show(Math.max(this.#time, this.#firstFrame));
    this.#view?.draw(this.#time);
    this.#scrubber.valueAsNumber = this.#time;
    this.#scrubber.setAttribute('aria-valuetext', pageWords.time(this.#time));
    setText(find(this.#root, '.value'), pageWords.time(this.#time));
    this.#paint();
  }

  #paint() {
    const { size } = this.#surface;
    if (this.#plot && size.width)
      this.#surface.paint(plotPicture({ ...this.#plot, cursor: this.#time }, size));
  }
}

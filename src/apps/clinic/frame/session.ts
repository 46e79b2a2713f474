/** One run of a program, from loading it to the last frame of its trial. */
import type { Side, Take } from '../sandbox/take.ts';
import { CANVAS, MOST_SLOTS, MOST_TRACED, type Program, type Trial } from '../sandbox/trial.ts';
import { canvases, watchCanvases } from './canvas.ts';
import { clock, installClock, realNow } from './clock.ts';
import { startDriving } from './drive.ts';
import { elementsChanged, sightElements, watchElements } from './elements.ts';
import { handle } from './handling.ts';
import { attempt, hookReports, installHooks, running, vet } from './hooks.ts';
import { announceLoad, buildPage, buttons, fitCanvas, perform, watchListeners } from './page.ts';
import { seal } from './seal.ts';
import {
  emptyFields,
  invented,
  loading,
  standInForAssets,
  standInForPictures,
  supplied,
} from './stand-ins.ts';
import { numberPaths, variableAt, type Variable } from './state.ts';
import { Supplies } from './supply.ts';
import { addFrame, movedSince, tracks } from './tracks.ts';

/** A heavy program is watched for as long as this much real time allows. */
const BUDGET_MS = 4000;
/** A picture that has not changed for this many seconds is taken to be finished. */
const STILL = 4;
/** Enough to match variables to what is drawn. */
const SLOT_FRAMES = 900;
/** When scrubbing, only the first and last seconds are painted. */
const PAINTED = 1.5;

const channel = new MessageChannel();
/** Lets the browser run its own tasks. Its timers are slowed in a frame that is out of sight. */
const breathe = () =>
  new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage('');
  });

export class Session {
  #program: Program;
  #trial: Trial;
  #onBusy: () => void;
  #supplies: Supplies;
  #started = false;
  #gestures: Trial['gestures'];
  #hidden: Trial['hidden'];
  #handling?: Generator<void, void>;
  #handled = false;
  #sides: Side[] = [];
  #slots = new Map<string, Variable & { values: number[] }>();
  #slotTimes: number[] = [];
  #drawnFrames = 0;
  #lastDrawn = 0;
  #lastFrame = 0;
  #lastChange = 0;
  #lastBreath = 0;
  #writes = new Map<number, number>();
  #tracedValues: number[] = [];

  constructor(program: Program, trial: Trial, sources: string[], onBusy: () => void) {
    this.#program = program;
    this.#trial = trial;
    this.#onBusy = onBusy;
    this.#gestures = [...trial.gestures].sort((a, b) => a.time - b.time);
    this.#hidden = trial.hidden;
    this.#supplies = new Supplies(program, trial.drive, trial.rate);
    installClock(trial.rate, (code) => running.evaluate(vet(code)));
    watchCanvases();
    watchListeners();
    standInForPictures();
    // p5 starts itself at the load event, if the page is not yet complete.
    Object.defineProperty(document, 'readyState', { value: 'loading', configurable: true });
    for (const source of sources)
      document.head.append(Object.assign(document.createElement('script'), { text: source }));
    installHooks();
    seal();
  }

  async #start() {
    const program = this.#program;
    const { drive } = this.#trial;
    this.#started = true;
    const p5 = program.libraries.includes('p5') && Reflect.get(window, 'p5');
    if (p5) standInForAssets(p5);
    buildPage(program);
    await this.#settle();
    if (p5 && !program.sketch) {
      Reflect.set(window, 'setup', () =>
        Reflect.get(window, 'createCanvas')(CANVAS.width, CANVAS.height),
      );
      attempt(() => new p5());
    }
    this.#supplies.offer(program.free);
    watchElements(!!this.#trial.handling);
    attempt(() => (0, eval)(program.script));
    if (running.failure?.kind === 'endless') return;
    await this.#settle();
    Reflect.deleteProperty(document, 'readyState');
    announceLoad();
    await breathe();
    await this.#settle();
    if (drive) attempt(() => startDriving(drive, this.#supplies));
    await this.#settle();
    this.#look();
  }

  /** Waits for pictures, and for the promises that the last call set going. */
  async #settle() {
    do {
      if (loading.length) await Promise.all(loading.splice(0)).then(breathe);
      for (let i = 0; i < 4; i++) await undefined;
    } while (loading.length);
  }

  /** Takes in what was drawn since the last look. Returns whether that made a frame. */
  #look(): boolean {
    const changed = elementsChanged(this.#program.unstyled);
    const drew = canvases.drew || changed;
    if (drew && canvases.looks)
      addFrame(clock.seconds, [
        ...canvases.sightings.splice(0),
        ...(changed ? sightElements() : []),
      ]);
    canvases.drew = false;
    if (drew) [this.#drawnFrames, this.#lastDrawn] = [this.#drawnFrames + 1, clock.seconds];
    // Code that draws nothing has a frame whenever it runs.
    const isFrame = drew || this.#drawnFrames < 3;
    if (isFrame) this.#lastFrame = clock.seconds;
    if (canvases.looks && (isFrame || this.#hasJustLostOne())) this.#readSlots();
    return isFrame;
  }

  /** jQuery sets no style of NaN, so the frame in which a variable is lost draws nothing. */
  #hasJustLostOne(): boolean {
    return (
      clock.seconds - this.#lastFrame < 0.2 &&
      [...this.#slots.values()].some(
        ({ get, values }) => Number.isFinite(values.at(-1)) && Number.isNaN(get()),
      )
    );
  }

  #readSlots() {
    const frames = this.#slotTimes.length;
    if (frames >= SLOT_FRAMES && this.#slots.size > 40) return;
    // Programs make their things at the start, or soon after.
    if (frames < 4 || frames === 30)
      for (const path of numberPaths())
        if (!this.#slots.has(path))
          this.#slots.set(path, { ...variableAt(path), values: Array(frames).fill(NaN) });
    this.#slotTimes.push(clock.seconds);
    for (const { get, values } of this.#slots.values()) {
      if (!Object.is(values[frames - 1], (values[frames] = get())) && this.#drawnFrames < 3)
        this.#lastChange = clock.seconds;
    }
  }

  /** Runs whatever is next due. Returns false if nothing is, up to `limit`. */
  async #step(limit: number): Promise<boolean> {
    const gesture = this.#gestures[0];
    let time = Math.min(clock.due, gesture?.time ?? Infinity);
    if (this.#hidden && time > this.#hidden.time) time = this.#hidden.time + this.#hidden.seconds;
    if (time > limit + 1e-9 || clock.halted) return false;
    if (time > (this.#hidden?.time ?? Infinity)) this.#hidden = undefined;
    while (this.#gestures[0]?.time <= time) {
      const [due] = this.#gestures.splice(0, 1);
      attempt(() => (due.type === 'set' ? variableAt(due.slot).set(due.value) : perform(due)));
      this.#lastChange = time;
    }
    for (const callback of clock.advanceTo(time)) attempt(callback);
    await this.#settle();
    const { handling } = this.#trial;
    if (this.#look() && handling && time >= handling.time)
      this.#handled ||= !!(this.#handling ??= handle(handling.handles, this.#sides)).next().done;
    if (realNow() - this.#lastBreath > 150) {
      this.#onBusy();
      await breathe();
      this.#lastBreath = realNow();
    }
    return true;
  }

  #isFinished(): boolean {
    const { handling } = this.#trial;
    if (handling)
      return this.#handled || clock.seconds - Math.max(handling.time, this.#lastFrame) > STILL;
    if (this.#gestures.length || this.#hidden || clock.seconds - this.#lastChange < STILL)
      return false;
    if (!movedSince(clock.seconds - STILL)) return true;
    this.#lastChange = clock.seconds - STILL / 2;
    return false;
  }

  #trace(path: string) {
    const { get } = variableAt(path);
    let last = get();
    running.observe = () => {
      if (Object.is(last, (last = get()))) return;
      this.#writes.set(running.line, (this.#writes.get(running.line) ?? 0) + 1);
      if (Number.isFinite(last) && this.#tracedValues.length < MOST_TRACED)
        this.#tracedValues.push(last);
    };
  }

  async record(): Promise<Take> {
    const { seconds, trace } = this.#trial;
    canvases.paints = this.#program.fields.some((field) =>
      /^(getImageData|loadPixels)$/.test(field),
    );
    if (trace) this.#trace(trace);
    await this.#start();
    this.#writes.clear(); // The line that declares it is not the one to blame.
    const giveUp = realNow() + BUDGET_MS;
    while (realNow() < giveUp && !this.#isFinished() && (await this.#step(seconds)));
    // An error in an async function is reported in a later task.
    await breathe();
    const { main } = canvases;
    const short = (texts: Iterable<string>) =>
      [...texts].slice(0, 20).map((text) => text.trim().slice(0, 60));
    return {
      ...hookReports(),
      seconds: clock.seconds,
      lastDrawn: this.#lastDrawn,
      canvas: main && { width: main.width, height: main.height },
      tracks: tracks(),
      slots: [...this.#slots]
        .slice(0, MOST_SLOTS)
        .map(([path, { values }]) => ({ path, values: Float64Array.from(values) })),
      slotTimes: Float64Array.from(this.#slotTimes),
      sides: this.#sides,
      tracedLine: [...this.#writes].sort((a, b) => b[1] - a[1])[0]?.[0],
      tracedValues: this.#tracedValues,
      supplied: short(supplied),
      invented: short(invented),
      emptyFields: short(emptyFields()),
      hasTarget: this.#supplies.hasTarget,
      buttons: short(buttons().map((each) => each.textContent || each.getAttribute('value') || '')),
      usesFrames: clock.usesFrames,
      stopped: clock.due === Infinity,
    };
  }

  async show(time: number, onCanvas: boolean): Promise<void> {
    canvases.looks = false;
    fitCanvas(false);
    if (!this.#started) await this.#start();
    do canvases.paints = clock.seconds < PAINTED || clock.due > time - PAINTED;
    while (await this.#step(time));
    fitCanvas(onCanvas);
  }
}

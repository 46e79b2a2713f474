/** Plays a run in real time, and asks for frames only while there is something new to show. */
import { settle } from '../demo.ts';
import { clamp } from '../../base/number.ts';
import { Playback, type PlayStatus } from '../../base/playback.ts';
import type { Run } from './run.ts';
import type { Input } from './simulation.ts';
import { StepPending } from './step.ts';

const REPEAT_DELAY_MS = 900;
/** Seconds. A crowd that made up for one late frame would make the next one later still. */
const LONGEST_HEAVY_FRAME = 0.035;
const LONGEST_SEEK_MS = 50;

interface PlayerView {
  /** Makes a fresh run. */
  start(): Run;
  /** Paints the run's present moment. */
  show(run: Run): void;
  /** Tells the reader why the run stopped, or clears the message. */
  report(message?: string): void;
}

export class Player extends Playback {
  run?: Run;
  /** The reader's slow motion: 1, ½ and so on. */
  rate = 1;
  /** While playing, advances the run in place of `seek`. It may stop short, and returns where. */
  pace?: (run: Run, time: number) => number;
  #view: PlayerView;
  #holding = false;
  #wantedTime = 0;
  #needsStart = true;
  #needsLookAhead = false;
  #awaitingStep = false;
  #repeatTimer?: ReturnType<typeof setTimeout>;

  constructor(view: PlayerView) {
    super();
    this.#view = view;
  }

  /** The latest time that the reader can scrub to. */
  get limit(): number {
    const timeline = this.run?.timeline;
    return timeline ? Math.max(timeline.latest, timeline.end) : Infinity;
  }

  /** `run` is about to be replaced. */
  get restarting(): boolean {
    return this.#needsStart;
  }

  override play(): void {
    const finished = this.status === 'ended' || this.#isOver();
    this.setStatus('playing');
    if (finished) this.restart();
  }

  restart(): void {
    this.#wantedTime = 0;
    this.#needsStart = true;
    this.setStatus(this.status === 'paused' ? 'paused' : 'playing');
  }

  /** For new parameters. A paused demo keeps its moment, so that the reader sees that moment change. */
  rebuild(): void {
    const keptTime = this.status === 'paused' && !this.run?.demo.heavy ? this.#wantedTime : 0;
    this.restart();
    this.#wantedTime = keptTime;
  }

  /** Lets the present run go on through a `change` of parameters that has been put into it by hand. */
  playThrough(change: () => void): void {
    const [wantedTime, needsStart] = [this.#wantedTime, this.#needsStart];
    change();
    [this.#wantedTime, this.#needsStart] = [wantedTime, needsStart];
  }

  seek(time: number): void {
    this.#wantedTime = clamp(time, this.run?.timeline.earliest ?? 0, this.limit);
    this.pause();
  }

  /** Moves to the next frame boundary, forward (1) or back (−1). */
  stepFrame(direction: 1 | -1): void {
    if (!this.run) return;
    const frame = settle(this.run.demo.frame ?? 1 / 60, this.run.values);
    const position = this.#wantedTime / frame;
    const next = direction > 0 ? Math.floor(position + 1e-6) + 1 : Math.ceil(position - 1e-6) - 1;
    this.#wantedTime = Math.max(this.run.timeline.earliest, next * frame);
    this.pause();
  }

  /** `holding` says that more is coming, as in a drag. Letting go sets a paused demo playing. */
  input(input: Input, holding = false): void {
    this.run?.input(input);
    this.#holding = holding;
    this.#needsLookAhead = !holding;
    this.setStatus(holding && this.status === 'paused' ? 'paused' : 'playing');
  }

  protected override setStatus(status: PlayStatus): void {
    clearTimeout(this.#repeatTimer);
    this.#repeatTimer = undefined;
    super.setStatus(status);
  }

  #isOver(): boolean {
    if (!this.run || this.#needsStart || this.#holding) return false;
    const { timeline, original, demo } = this.run;
    return (
      (timeline.resting && (original?.timeline.resting ?? true)) ||
      (!!demo.repeat && timeline.time >= timeline.end)
    );
  }

  protected override get moving(): boolean {
    return super.moving && !this.#repeatTimer;
  }

  protected frame(seconds: number): void {
    if (this.#awaitingStep) return;
    if (this.run && !this.#needsStart && this.moving) {
      const { demo, values, timeline } = this.run;
      const elapsed = demo.heavy ? Math.min(seconds, LONGEST_HEAVY_FRAME) : seconds;
      // A crowd plays on from where it is, even if it was still on its way to a later moment.
      if (demo.heavy) this.#wantedTime = Math.min(this.#wantedTime, timeline.latest);
      this.#wantedTime += elapsed * this.rate * settle(demo.speed ?? 1, values);
      if (demo.repeat && !this.#holding)
        this.#wantedTime = Math.min(this.#wantedTime, timeline.end);
    }
    try {
      this.#catchUp();
    } catch (error) {
      if (error instanceof StepPending) this.#await(error.ready);
      else this.#fail(error);
    }
  }

  #catchUp(): void {
    if (this.#needsStart || !this.run) {
      this.run = this.#view.start();
      this.#needsStart = this.#holding = false;
      this.#needsLookAhead = true;
      this.#wantedTime = Math.min(this.#wantedTime, this.limit);
      this.#view.report();
    }
    // Slow motion would make a carried ball, which keeps up with the hand, hit harder.
    if (this.pace && this.moving && !this.#holding)
      this.#wantedTime = this.pace(this.run, this.#wantedTime);
    else if (this.run.demo.heavy && !this.moving) this.#seekForAWhile(this.run);
    else this.run.seek(this.#wantedTime);
    if (this.#needsLookAhead) this.run.lookAhead();
    this.#needsLookAhead = false;
    if (this.moving && this.#isOver()) {
      if (this.run.demo.repeat)
        this.#repeatTimer = setTimeout(() => this.restart(), REPEAT_DELAY_MS);
      else this.status = 'ended';
    }
    this.#view.show(this.run);
    if (this.moving && !(this.#holding && this.run.timeline.resting)) this.refresh();
  }

  /** A crowd may take many seconds to reach a distant moment, and the page must answer meanwhile. */
  #seekForAWhile(run: Run): void {
    const { timeline } = run;
    const deadline = performance.now() + LONGEST_SEEK_MS;
    do run.seek(Math.min(this.#wantedTime, timeline.latest + timeline.interval));
    while (timeline.time < this.#wantedTime && performance.now() < deadline);
    if (timeline.time < this.#wantedTime) this.refresh();
  }

  #await(ready: Promise<void>): void {
    this.#awaitingStep = true;
    this.refresh(); // Keeps the loop's clock running, so that a short wait loses no time.
    ready
      .finally(() => (this.#awaitingStep = false))
      .then(
        () => this.frame(0),
        (error) => this.#fail(error),
      );
  }

  #fail(error: unknown): void {
    this.status = 'ended';
    this.#wantedTime = this.run?.timeline.time ?? 0;
    this.#view.report(error instanceof Error ? error.message : String(error));
  }
}

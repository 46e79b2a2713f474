/**
 * One run of a simulation that can be read at any time. A lossy bounce cannot be
 * played backwards, so going back means restoring a snapshot and replaying the
 * reader's inputs from there.
 */
import type { Impact } from '../../core/index.ts';
import { MOST_LISTED_IMPACTS, Recording } from './recording.ts';
import { partsOf, type Input, type Simulation, type State } from './simulation.ts';

const SAMPLES_PER_KEYFRAME = 30;
/** A minute at 60 samples a second. Older history is dropped, which bounds memory. */
const KEPT_SAMPLES = 3600;

interface Keyframe {
  time: number;
  snapshots: object[];
  impactCounts: Record<string, number>;
}

export class Timeline<S extends State = State> {
  readonly state: S;
  readonly parts: Record<string, Simulation>;
  readonly recording = new Recording();
  /** Seconds between samples. */
  readonly interval: number;
  readonly duration: number;
  time = 0;
  /** The furthest time reached. */
  latest = 0;
  /** By part: how many impacts there have been up to `time`. */
  impactCounts: Record<string, number> = {};
  #measure: (state: S) => number[];
  #keyframes: Keyframe[] = [];
  #inputs: { time: number; apply: Input }[] = [];
  #nextInput = 0;
  #forgottenInput?: number;
  #nextSample = 0;
  #freshImpacts: [string, Impact][] = [];
  /** A step threw part-way through a seek, so the parts may disagree about the time. */
  #torn = false;

  constructor(state: S, duration: number, measure: (state: S) => number[] = () => []) {
    this.state = state;
    this.parts = partsOf(state);
    this.duration = duration;
    this.interval = 1 / (60 * Math.max(1, Math.floor(2 / duration)));
    this.#measure = measure;
    for (const [name, part] of Object.entries(this.parts)) {
      part.onImpact?.((impact) => {
        this.impactCounts[name] = (this.impactCounts[name] ?? 0) + 1;
        const listed = this.recording.impacts[name]?.length ?? 0;
        if (listed < MOST_LISTED_IMPACTS && this.#freshImpacts.length < MOST_LISTED_IMPACTS)
          this.#freshImpacts.push([name, { ...impact }]);
      });
    }
    this.#record();
  }

  get earliest(): number {
    return this.#keyframes[0]?.time ?? 0;
  }

  /** The run lasts for its duration after the reader's last input. */
  get end(): number {
    return (this.#inputs.at(-1)?.time ?? 0) + this.duration;
  }

  /** When the reader last did something, up to the present. */
  get lastInput(): number | undefined {
    return this.#inputs[this.#nextInput - 1]?.time ?? this.#forgottenInput;
  }

  /** Nothing moves, and no input is waiting to be replayed. */
  get resting(): boolean {
    return (
      this.#nextInput === this.#inputs.length &&
      Object.values(this.parts).every((part) => part.resting)
    );
  }

  seek(time: number): void {
    // Snapshots are dear, and while a number is dragged most runs never leave their start.
    if (!this.#keyframes.length) {
      if (time <= 0 && !this.#inputs.length) return;
      this.#addKeyframe(0);
    }
    const target = Math.max(time, this.earliest);
    const keyframe = this.#keyframes.findLast((each) => each.time <= target) ?? this.#keyframes[0];
    if (this.#torn || target < this.time || keyframe.time > this.time) this.#restore(keyframe);
    this.#torn = true;
    for (this.#applyInputs(); this.time < target; this.#applyInputs()) {
      const pause = this.time < this.latest ? this.latest : this.#nextSample * this.interval;
      this.#advanceTo(Math.min(target, pause, this.#inputs[this.#nextInput]?.time ?? Infinity));
    }
    this.#torn = false;
  }

  /** Runs to the end and comes back, so that plots can show what is to come. */
  lookAhead(): void {
    const { time } = this;
    this.seek(this.end);
    this.seek(time);
  }

  /** Logs an input at the present time, for the next seek to apply. It replaces the future. */
  input(apply: Input): void {
    const { time } = this;
    if (this.latest > time) {
      this.#keyframes = this.#keyframes.filter((keyframe) => keyframe.time <= time);
      this.#inputs = this.#inputs.filter((input) => input.time <= time);
      const before = this.recording.samples.length;
      this.recording.keep(0, time);
      this.#nextSample -= before - this.recording.samples.length;
      this.#reach(time);
    }
    this.#inputs.push({ time, apply });
  }

  #applyInputs(): void {
    while (this.#inputs[this.#nextInput]?.time <= this.time) {
      const { apply } = this.#inputs[this.#nextInput];
      try {
        for (const part of Object.values(this.parts)) apply(part);
      } catch (refusal) {
        this.#inputs.splice(this.#nextInput, 1); // Left in the log, it would fail every replay.
        throw refusal;
      }
      this.#nextInput++;
    }
  }

  #advanceTo(time: number): void {
    this.#freshImpacts.length = 0;
    for (const part of Object.values(this.parts)) part.advanceTo(time);
    if (time > this.latest) {
      if (time === this.#nextSample * this.interval) this.#record(time);
      for (const [part, impact] of this.#freshImpacts) this.recording.addImpact(part, impact);
      this.#reach(time);
    }
    this.time = time;
  }

  #reach(time: number): void {
    this.latest = time;
    this.recording.impactTotal = Object.values(this.impactCounts).reduce((a, b) => a + b, 0);
  }

  #record(time = 0): void {
    this.recording.addSample(time, this.parts, this.#measure(this.state));
    if (this.#nextSample++ % SAMPLES_PER_KEYFRAME === 0 && time > 0) this.#addKeyframe(time);
  }

  #addKeyframe(time: number): void {
    const snapshots = Object.values(this.parts).map((part) => part.snapshot());
    this.#keyframes.push({ time, snapshots, impactCounts: { ...this.impactCounts } });
    const kept = Math.max(KEPT_SAMPLES, (2 * this.duration) / this.interval);
    if (this.recording.samples.length > kept + SAMPLES_PER_KEYFRAME) this.#forgetOldest();
  }

  #forgetOldest(): void {
    this.#keyframes.shift();
    this.recording.keep(this.earliest, Infinity);
    const forgotten = this.#countInputsBefore(this.earliest);
    this.#forgottenInput = this.#inputs.splice(0, forgotten).at(-1)?.time ?? this.#forgottenInput;
    this.#nextInput -= forgotten;
  }

  #countInputsBefore(time: number): number {
    return this.#inputs.findLastIndex((input) => input.time < time) + 1;
  }

  /** A keyframe is taken before the inputs of its own moment. */
  #restore({ time, snapshots, impactCounts }: Keyframe): void {
    Object.values(this.parts).forEach((part, i) => part.restore(snapshots[i]));
    this.impactCounts = { ...impactCounts };
    this.#nextInput = this.#countInputsBefore(time);
    this.time = time;
  }
}

/** Finds out what a control changes, by trying it. */
import { camelCase } from '../../base/words.ts';
import type { Demo } from '../../notebook/demo.ts';
import { picturesOf } from '../../notebook/page/poster.ts';
import { defaultsOf, endsOf, formatQuantity } from '../../notebook/params/params.ts';
import type { ParamValues, Quantities } from '../../notebook/params/params.ts';
import { Run } from '../../notebook/playback/run.ts';
import { noting } from '../authoring/noting.ts';
import type { Control } from './blocks.ts';

/** Shares of a demo's duration at which its pictures are compared. */
const MOMENTS = [0, 0.13, 0.47, 1];

/** All that a run shows at one of the moments, as text. */
type Showing = (moment: number) => string;

interface Watched {
  /** The parameters that the run reads. */
  read: Set<string>;
  at: Showing;
}

/** The changes that a reader can make with a control. A preset may be the way back to the defaults. */
function changesBy(control: Control, { params }: Quantities): ParamValues[] {
  if (control.kind === 'step') return [];
  const names = control.kind === 'param' ? [control.name] : Object.keys(control.set);
  const ends = names.flatMap((name) => endsOf(params[name]).map((end) => ({ [name]: end })));
  return control.kind === 'preset' ? [control.set, ...ends] : ends;
}

/** The run goes only as far as it is asked for. */
function watch(demo: Demo, values: ParamValues, read = new Set<string>()): Showing {
  const run = new Run(demo, noting(values, read));
  const seen: string[] = [];
  return (moment) => {
    if (seen[moment]) return seen[moment];
    run.seek(MOMENTS[moment] * run.timeline.duration);
    return (seen[moment] = JSON.stringify([picturesOf(run), run.timeline.duration, run.speed]));
  };
}

const differs = (before: Showing, after: Showing) =>
  MOMENTS.some((_, moment) => before(moment) !== after(moment));

export class Effects {
  #quantities: Quantities;
  #demos: Record<string, Demo>;
  /** The defaults, and then each of the page's presets: a number may matter only after one is pressed. */
  #starts: ParamValues[];
  #watched = new Map<string, Watched>();

  constructor(quantities: Quantities, demos: Record<string, Demo>, controls: Control[]) {
    const defaults = defaultsOf(quantities.params);
    const discrete = controls.filter(
      (control) => control.kind !== 'param' || !('step' in quantities.params[control.name]),
    );
    this.#quantities = quantities;
    this.#demos = demos;
    this.#starts = [
      {},
      ...discrete.flatMap((each) =>
        each.kind === 'preset' ? [each.set] : changesBy(each, quantities),
      ),
    ].map((change) => ({ ...defaults, ...change }));
  }

  changesDemo(control: Control, name: string): boolean {
    const demo = this.#demos[name];
    if (control.kind === 'step') return !!demo.steps?.[camelCase(control.name)];
    const changes = changesBy(control, this.#quantities);
    return this.#starts.some((start) => {
      const before = this.#watch(name, start);
      return changes.some(
        (change) =>
          Object.keys(change).some((key) => before.read.has(key) && change[key] !== start[key]) &&
          differs(before.at, watch(demo, { ...start, ...change })),
      );
    });
  }

  changesValue(control: Control, name: string): boolean {
    const [defaults] = this.#starts;
    const shown = (change: ParamValues) =>
      formatQuantity(this.#quantities, name, { ...defaults, ...change });
    // A slider's own readout is no effect.
    if (name in this.#quantities.params && control.kind === 'param') return false;
    return changesBy(control, this.#quantities).some((change) => shown(change) !== shown({}));
  }

  /** Runs that agree on all that the demo reads are the same run. */
  #watch(name: string, values: ParamValues): Watched {
    const [defaults] = this.#starts;
    const asUsual = values !== defaults && this.#watch(name, defaults).read;
    const changed = Object.entries(values).filter(
      ([key, value]) => asUsual && asUsual.has(key) && value !== defaults[key],
    );
    const key = JSON.stringify([name, changed]);
    let watched = this.#watched.get(key);
    if (!watched) {
      const read = new Set<string>();
      const at = watch(this.#demos[name], values, read);
      // What a demo reads at all, it has read by half way.
      for (const moment of [0, 1, 2]) at(moment);
      this.#watched.set(key, (watched = { read, at }));
    }
    return watched;
  }
}

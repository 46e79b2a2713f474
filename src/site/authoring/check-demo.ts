/** Runs a demo at build time, so that a mistake in it fails the build and not the page. */
import { settle, type Demo } from '../../notebook/demo.ts';
import {
  defaultsOf,
  endsOf,
  isNumberParam,
  type ParamValues,
} from '../../notebook/params/params.ts';
import { pastOf } from '../../notebook/playback/past.ts';
import { Run } from '../../notebook/playback/run.ts';
import { demoSchema, settings, stateSchema } from './demo-schema.ts';
import { noting } from './noting.ts';
import { bar, chart, shapes } from './picture-schemas.ts';
import { conform, inFile, number } from './schema.ts';

function checkMoment({ demo, values, timeline }: Run): void {
  const args = [timeline.state, values, pastOf(timeline)] as const;
  conform('draw()', shapes, demo.draw(...args));
  demo.plots?.forEach((panel, i) => {
    if ('chart' in panel) conform(`plots[${i}].chart()`, chart, panel.chart(...args));
    else if ('bar' in panel) conform(`plots[${i}].bar()`, bar, panel.bar(...args));
    else
      panel.series.forEach(({ value }, j) =>
        conform(`plots[${i}].series[${j}].value()`, number, value(timeline.state, values)),
      );
  });
}

export function checkDemo(demo: Demo): void {
  if (!demo) throw new Error('It must default-export defineDemo({ … }).');
  conform('', demoSchema, demo);
  const [paramsRead, stepsRead] = [new Set(), new Set()];
  const start: Demo['start'] = (values, steps) => {
    const state = demo.start(values, noting(steps, stepsRead));
    conform('start()', stateSchema, state);
    return state;
  };
  function checkWith(values: ParamValues, { plays }: { plays: boolean }): void {
    for (const name of Object.keys(settings) as (keyof typeof settings)[]) {
      const given = demo[name];
      if (given !== undefined) conform(`${name}()`, settings[name], settle(given, values));
    }
    const run = new Run({ ...demo, start }, noting(values, paramsRead));
    const { posterTime, timeline } = run;
    for (const time of plays && !demo.heavy ? [0, posterTime, timeline.duration] : [0]) {
      run.seek(time);
      checkMoment(run);
    }
  }

  const defaults = defaultsOf(demo.params);
  checkWith(defaults, { plays: true });
  // A menu or switch can change what is drawn later on. A number's ends are only started, for speed.
  for (const [name, param] of Object.entries(demo.params)) {
    if (!paramsRead.has(name)) continue;
    for (const value of endsOf(param).filter((end) => end !== param.default))
      inFile(`with ${name} at ${value}`, () =>
        checkWith({ ...defaults, [name]: value }, { plays: !isNumberParam(param) }),
      );
  }
  const ignored = Object.keys(demo.steps ?? {}).find((name) => !stepsRead.has(name));
  if (ignored) {
    throw new Error(
      `steps lists ${ignored}, but start never takes it from its second argument, so readers’ edits would change nothing. Write start: (values, { ${ignored} }) => …, and call that, not the import.`,
    );
  }
}

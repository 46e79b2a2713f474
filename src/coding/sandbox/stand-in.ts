/**
 * Demos call a step and expect its answer at once, but the sandbox answers later.
 * The stand-in replays answers that it already has, and otherwise asks for this
 * one and the next few, and throws `StepPending`.
 */
import { StepPending, type Step } from '../../notebook/playback/step.ts';
import { isObject, type Runner } from './runner.ts';

const FIRST_BATCH = 4;
/** Each batch that is used to its end is followed by one this many times longer. */
const GROWTH = 8;
const LONGEST_BATCH = 1024;
const MOST_CACHED_CHARACTERS = 8_000_000;

interface Answer {
  args: unknown[];
  result: unknown;
}

/**
 * Makes `target` equal to `source`, writing only what differs. The bodies in a list stay the same
 * objects. What a body holds is replaced, since the timeline's earlier copies share it.
 */
function overwrite(target: Record<string, unknown>, source: Record<string, unknown>): void {
  for (const [key, value] of Object.entries(source)) {
    const own = Object.hasOwn(target, key) ? target[key] : undefined;
    if (key === '__proto__' || Object.is(own, value)) continue;
    if (!isObject(value)) target[key] = value;
    else if (Array.isArray(target) && isObject(own)) overwrite(own, value);
    else if (JSON.stringify(own) !== JSON.stringify(value)) target[key] = structuredClone(value);
  }
  if (Array.isArray(target) && Array.isArray(source) && target.length !== source.length)
    target.length = source.length;
}

export function standIn(run: Runner, onError: (error: unknown) => void): Step {
  const answers = new Map<string, Answer>();
  const asked = new Map<string, Promise<void>>();
  /** The length of the batch to ask for, at arguments where an earlier batch ended. */
  const sequels = new Map<string, number>();
  let characters = 0;

  function remember(key: string, answer: Answer) {
    if (!answers.has(key)) characters += key.length;
    answers.set(key, answer);
    if (characters <= MOST_CACHED_CHARACTERS) return;
    for (const oldest of answers.keys()) {
      if (characters <= MOST_CACHED_CHARACTERS / 2) break;
      answers.delete(oldest);
      characters -= oldest.length;
    }
  }

  async function ask(key: string, args: unknown[]) {
    const calls = sequels.get(key) ?? FIRST_BATCH;
    const [{ frames, results, error }] = await run([{ args, calls, speculative: true }]);
    // A later failure may never be reached, so it waits until it is asked for.
    if (!results.length) throw error;
    results.forEach((result, i) =>
      remember(JSON.stringify(frames[i]), { args: frames[i + 1], result }),
    );
    if (sequels.size > 100) sequels.clear();
    sequels.set(JSON.stringify(frames.at(-1)), Math.min(LONGEST_BATCH, calls * GROWTH));
  }

  return (...args: unknown[]) => {
    const key = JSON.stringify(args);
    const answer = answers.get(key);
    if (answer) {
      args.forEach((arg, i) => {
        const after = answer.args[i];
        if (isObject(arg) && isObject(after)) overwrite(arg, after);
      });
      return isObject(answer.result) ? structuredClone(answer.result) : answer.result;
    }
    let ready = asked.get(key);
    if (!ready) {
      ready = ask(key, structuredClone(args));
      asked.set(key, ready);
      ready.catch(onError).finally(() => asked.delete(key));
    }
    throw new StepPending(ready);
  };
}

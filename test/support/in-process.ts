import { CanvasRecorder } from '../../src/draw/canvas-recorder.ts';
import { StepPending } from '../../src/notebook/playback/step.ts';
import { compile } from '../../src/coding/sandbox/compile.ts';
import { execute } from '../../src/coding/sandbox/execute.ts';
import { runnerFor } from '../../src/coding/sandbox/runner.ts';

/** Runs what the sandbox would run, from the same text, without the sandbox. */
const fromText = (0, eval)(`(${execute})`);
const inProcess = async (request) =>
  structuredClone(fromText(structuredClone(request), CanvasRecorder));

export const runnerOf = (code, model = code, onOutput?) =>
  runnerFor(compile(code, model), inProcess, onOutput);

/** Calls a stand-in as the player does: again, once its answer has come. */
export async function patiently(call) {
  for (;;) {
    try {
      return call();
    } catch (error) {
      if (!(error instanceof StepPending)) throw error;
      await error.ready;
    }
  }
}

/** Asks the worker for a diagnosis, and runs the trials that it calls for. */
import { couldNotTell, type Diagnosis } from '../diagnosis.ts';
import { Refusal } from '../refusal.ts';
import { record, warmUp } from '../sandbox/sandbox.ts';
import type { Job, Outcome, Report } from '../worker.ts';

/** The worker may take this long to load, or to think between one trial and the next. */
const PATIENCE_MS = 30_000;

let worker: Worker | undefined;
/** Ends the diagnosis that is under way. */
let finish: ((diagnosis?: Diagnosis) => void) | undefined;

function dismiss(code: 'unreadable' | 'not-loaded') {
  worker?.terminate();
  worker = undefined;
  finish?.(couldNotTell({ code }));
}

/** Gets the worker and a frame ready while the reader is still pasting. */
export function prepare(): Worker {
  warmUp();
  worker ??= new Worker(new URL('../worker.ts', import.meta.url), { type: 'module' });
  worker.onerror = (event) => dismiss(event instanceof ErrorEvent ? 'unreadable' : 'not-loaded');
  return worker;
}

const outcomeOf = (error: unknown): Outcome => ({
  obstacle: error instanceof Refusal ? error.obstacle : { code: 'unreadable' },
});

/** Nothing, once it is no longer wanted. */
export function consult(job: Job, isWanted: () => boolean): Promise<Diagnosis | undefined> {
  finish?.();
  const { port1: port, port2 } = new MessageChannel();
  prepare().postMessage(job, [port2]);
  return new Promise((resolve) => {
    const wait = () => setTimeout(() => dismiss('unreadable'), PATIENCE_MS);
    let timer = wait();
    let isOver = false;
    const end = (finish = (diagnosis?: Diagnosis) => {
      isOver = true;
      clearTimeout(timer);
      port.close();
      resolve(diagnosis);
    });
    port.onmessage = async ({ data }: MessageEvent<Report>) => {
      clearTimeout(timer);
      if ('diagnosis' in data) return end(data.diagnosis);
      if (!isWanted()) return end();
      const outcome = await record(...data.run).then((take) => ({ take }), outcomeOf);
      if (isOver || !isWanted()) return end();
      port.postMessage(outcome);
      timer = wait();
    };
  });
}

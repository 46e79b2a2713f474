/**
 * A function from `src/steps`. Its arguments are plain data. It changes them in
 * place, returns a value, or both; the usual form is `(body, dt, scene)`.
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- steps differ in their arguments
export type Step = (...args: any[]) => unknown;

/** A demo's steps, each under the name of the function. */
export type Steps = Record<string, Step>;

/**
 * Thrown by a reader's step while its answer is on the way from the sandbox, and
 * by a world while its solver is. The player waits for `ready`, rewinds and tries again. If `ready`
 * rejects, the demo stops and shows the error's message.
 */
export class StepPending extends Error {
  readonly ready: Promise<void>;

  constructor(ready: Promise<void>) {
    super('This is still loading. Try again in a moment.');
    this.ready = ready;
  }
}

/** Runs `work` at once, and again after each wait that it asks for. */
export async function despitePending<T>(work: () => T): Promise<T> {
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof StepPending)) throw error;
      await error.ready;
    }
  }
}

/** Calls a lone function or class on every frame, as its own program would have. */
import { roleOf } from '../roles.ts';
import type { Callable, Drive, Need } from '../sandbox/trial.ts';
import { running } from './hooks.ts';
import { invented, supplied } from './stand-ins.ts';
import { isMoving, type Supplies } from './supply.ts';

type Fields = Record<string, unknown>;
type Method = (this: unknown, ...args: unknown[]) => unknown;

export function startDriving(
  { once, everyFrame, glide, methods }: Drive,
  supplies: Supplies,
): void {
  const { given, bodies } = supplies;

  function argumentsFor(needs: Need[], hasSubject: boolean): unknown[] {
    const first = needs.find(({ hasDefault }) => !hasDefault);
    return needs.map((need) => {
      if (need.hasDefault) return undefined;
      const value = supplies.for(need, !hasSubject && need === first);
      if (need.name) (value === undefined ? invented : supplied).add(need.name);
      return value;
    });
  }

  function ownerOf({ owner }: Callable): unknown {
    if (!owner) {
      if (!methods.length) return;
      // A method that was copied out of its class may call another that came with it.
      const siblings = methods.map((name) => [name, running.evaluate(name)]);
      return (given.this ??= Object.assign(supplies.body(), Object.fromEntries(siblings)));
    }
    const Owner = running.evaluate(owner.name);
    if (typeof Owner !== 'function') return Owner;
    return (given[owner.name] ??= Reflect.construct(
      Owner,
      argumentsFor(owner.constructorNeeds ?? [], true),
    ));
  }

  /** A function may answer with the new state in place of changing the old. */
  function takeAnswer(answer: unknown, needs: Need[], args: unknown[]) {
    const numbers = needs.map(({ name }) => name).filter(isMoving);
    const values = typeof answer === 'number' ? [answer] : answer;
    if (Array.isArray(values))
      return numbers.forEach(
        (name, i) => typeof values[i] === 'number' && (given[name] = values[i]),
      );
    if (typeof answer !== 'object' || !answer) return;
    const subject = numbers.length ? given : args.find((each) => typeof each === 'object');
    if (subject) Object.assign(subject, answer);
  }

  function prepare(callable: Callable): () => void {
    const { name, needs } = callable;
    const self = ownerOf(callable);
    const method = (callable.owner ? (self as Fields)[name] : running.evaluate(name)) as Method;
    // Made now, so that the first frame's change can be seen.
    argumentsFor(needs, !!self);
    return () => {
      const args = argumentsFor(needs, !!self);
      takeAnswer(method.apply(self, args), needs, args);
    };
  }

  function move(body: Fields) {
    const step = Number(supplies.for({ name: 'dt', fields: [], written: false, listed: false }));
    const named = (role: string) => Object.keys(body).find((key) => roleOf(key) === role) ?? '';
    const [position, velocity] = [body[named('position')], body[named('velocity')]] as (
      Fields | undefined
    )[];
    for (const axis of ['x', 'y']) {
      const change = step * Number(velocity ? velocity[axis] : body[named(`v${axis}`)]);
      const [owner, key] = position ? [position, axis] : [body, named(axis)];
      owner[key] = Number(owner[key]) + change;
    }
  }

  for (const callable of once) prepare(callable)();
  const steps = everyFrame.map(prepare);
  function frame() {
    if (glide) bodies.forEach(move);
    for (const step of steps) step();
    requestAnimationFrame(frame);
  }
  if (steps.length) requestAnimationFrame(frame);
}

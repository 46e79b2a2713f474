/** Stands in for `target`, and adds the name of each property that is read to `wasRead`. */
export const noting = <T extends object>(target: T, wasRead: Set<unknown>): T =>
  new Proxy(target, { get: (_, name) => (wasRead.add(name), Reflect.get(target, name)) });

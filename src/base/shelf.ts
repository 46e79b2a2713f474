/**
 * A list of stored records, such as scenes or runs. Each has a key of its own, so two tabs cannot
 * overwrite each other's, and a file of saved work adds to the list.
 */
import { storedRecord, type RecordFormat } from './record.ts';
import { storedKeys } from './storage.ts';

interface Shelf<Value> {
  /** Oldest first. */
  all(): { id: string; value: Value }[];
  load(id: string): Value | undefined;
  /** With no value, removes the record. Returns false if the change will not outlive the page. */
  save(id: string, value?: Value): boolean;
}

let lastStamp = 0;

/** Ids sort in the order of their making. The random part keeps two browsers' apart. */
export function freshId(): string {
  lastStamp = Math.max(lastStamp + 1, Date.now());
  return `${lastStamp.toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
}

export function storedShelf<Value extends object>(
  name: string,
  format: RecordFormat<Value>,
): Shelf<Value> {
  const prefix = `${name}:`;
  const record = (id: string) => storedRecord(prefix + id, format);
  return {
    all: () =>
      storedKeys()
        .filter((key) => key.startsWith(prefix))
        .sort()
        .flatMap((key) => {
          const id = key.slice(prefix.length);
          const value = record(id).load();
          return value ? [{ id, value }] : [];
        }),
    load: (id) => record(id).load(),
    save: (id, value) => record(id).save(value),
  };
}

/** The name of the shelf that a stored key belongs to, if it does. */
export const shelfOf = (key: string): string | undefined =>
  /^(.+):[\da-z]{8,}-[\da-z]*$/.exec(key)?.[1];

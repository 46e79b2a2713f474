/** Something of the reader's that is kept in the browser, with the version of its format. */
import { load, save } from './storage.ts';

type Fields = Record<string, unknown>;

export interface RecordFormat<Value> {
  version: number;
  /** Checks the fields of this version or any earlier one, and gives today's form, or nothing. */
  read(fields: Fields, version: number): Value | undefined;
}

interface StoredRecord<Value> {
  /** Nothing, if the record is missing, damaged or a later release's. */
  load(): Value | undefined;
  /** With no value, removes the record. Returns false if the change will not outlive the page. */
  save(value?: Value): boolean;
}

/** What stands in, until the page closes, for records that are a later release's. */
const standIns = new Map<string, unknown>();

export function storedRecord<Value extends object>(
  key: string,
  format: RecordFormat<Value>,
): StoredRecord<Value> {
  const isLater = () => Object(load(key)).version > format.version;
  return {
    load() {
      const fields: Fields = Object(isLater() ? standIns.get(key) : load(key));
      return typeof fields.version === 'number' ? format.read(fields, fields.version) : undefined;
    },
    save(value) {
      const record = value && { version: format.version, ...value };
      if (!isLater()) return save(key, record);
      standIns.set(key, record);
      return false;
    },
  };
}

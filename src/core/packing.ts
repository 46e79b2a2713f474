/** Packs a row of numbers without loss. It suits a row of like records, in which most values repeat or are small and whole. */

const DOUBLE = 0;
const SHORT = 1;
/** The same as one stride earlier. */
const DITTO = 2;

export interface Packed {
  /** For each number, its form and then one bit of the caller's. */
  forms: Uint8Array;
  shorts: Int16Array;
  doubles: Float64Array;
}

/** `flags` has a 0 or a 1 for each value. `stride` is the length of a record. */
export function pack(values: Float64Array, flags: Uint8Array, stride: number): Packed {
  const forms = new Uint8Array(values.length);
  const shorts = new Int16Array(values.length);
  const doubles = new Float64Array(values.length);
  let shortCount = 0;
  let doubleCount = 0;
  for (let n = 0; n < values.length; n++) {
    const value = values[n];
    let form = DOUBLE;
    if (n >= stride && Object.is(value, values[n - stride])) form = DITTO;
    else if (Object.is(value, (value << 16) >> 16)) {
      form = SHORT;
      shorts[shortCount++] = value;
    } else doubles[doubleCount++] = value;
    forms[n] = 2 * form + flags[n];
  }
  return { forms, shorts: shorts.slice(0, shortCount), doubles: doubles.slice(0, doubleCount) };
}

export function unpack({ forms, shorts, doubles }: Packed, stride: number): Float64Array {
  const values = new Float64Array(forms.length);
  for (let n = 0, short = 0, double = 0; n < forms.length; n++) {
    const form = forms[n] >> 1;
    values[n] =
      form === DITTO ? values[n - stride] : form === SHORT ? shorts[short++] : doubles[double++];
  }
  return values;
}

export const isFlagged = ({ forms }: Packed, n: number): boolean => (forms[n] & 1) === 1;

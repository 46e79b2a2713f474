/** The player's records, kept in the browser. */
import { storedRecord } from '../../base/record.ts';
import { LARGEST } from './pieces.ts';

interface Best {
  score: number;
  /** The largest size ever made. */
  largest: number;
}

const count = (value: unknown) => (Number.isSafeInteger(value) ? Math.max(0, Number(value)) : 0);

const record = storedRecord<Best>('merge-game', {
  version: 1,
  read: ({ score, largest }) => ({
    score: count(score),
    largest: Math.min(LARGEST, count(largest)),
  }),
});

export const loadBest = (): Best => record.load() ?? { score: 0, largest: 0 };

/** Saves whatever beats the records, which another tab may have raised, and returns them. */
export function recordBest(round: Best): Best {
  const old = loadBest();
  const best = {
    score: Math.max(old.score, round.score),
    largest: Math.max(old.largest, round.largest),
  };
  if (best.score > old.score || best.largest > old.largest) record.save(best);
  return best;
}

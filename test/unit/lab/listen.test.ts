import { describe, expect, it } from 'vitest';
import { Hearing, LIMITS } from '../../../src/apps/lab/listen/hearing.ts';
import { findDrops, impactsOf, toggled } from '../../../src/apps/lab/listen/marks.ts';
import { summarise } from '../../../src/apps/lab/listen/wording.ts';
import { measureCaptured } from '../../../src/apps/lab/measure/captured.ts';
import { plainSound, record, soundScene } from '../../support/sounds.ts';

function hear({ samples, sampleRate }) {
  const hearing = new Hearing(sampleRate);
  hearing.hear(samples);
  return { hearing, ...hearing.report() };
}

/** Hears a tenth of a second at a time, until it would stop. */
function hearLive({ samples, sampleRate }) {
  const hearing = new Hearing(sampleRate);
  for (let from = 0; from < samples.length; from += 1601) {
    hearing.hear(samples.subarray(from, from + 1601));
    const heard = hearing.report();
    if (heard.isOver) return heard;
  }
}

const timesOf = (marks, kind) => marks.filter((mark) => mark.kind === kind).map(({ time }) => time);
const near = (times) => times.map((time) => expect.closeTo(time, 2.4));

describe('finding taps', () => {
  it('gives e and the drop height in varied rooms, or says that it is unsure', () => {
    const sure = Array.from({ length: 30 }, (_, k) => soundScene(500 + k, { sampleRate: 16_000 }))
      .map((scene) => ({ scene, drop: hear(record(scene)).drops[0] }))
      .filter(({ drop }) => drop && !drop.doubt);
    expect(sure.length).toBeGreaterThanOrEqual(27);
    for (const { scene, drop } of sure) {
      const { restitution, dropHeight } = measureCaptured(impactsOf(drop.marks)).result;
      expect(Math.abs(restitution.value - scene.e), `seed ${scene.seed}`).toBeLessThan(0.005);
      expect(dropHeight.value / scene.height, `seed ${scene.seed}`).toBeCloseTo(1, 1);
    }
  });

  it.each([8000, 11_025, 44_100, 96_000])('keeps time at %i samples a second', (sampleRate) => {
    const sound = plainSound({ sampleRate });
    const { times } = impactsOf(hear(sound).drops[0].marks);
    expect(times.slice(0, 8)).toEqual(near(sound.landings.slice(0, 8)));
  });

  it('hears a tap at the very start of a file', () => {
    expect(hear(plainSound({ lead: 0 })).drops[0].marks[0]).toMatchObject({
      kind: 'tap',
      time: expect.closeTo(0),
    });
  });

  it('names echoes, knocks and a missed tap', () => {
    const sound = plainSound({ echoes: [[0.09, 0.4]], knockTimes: [0.2, 0.9], missed: [3] });
    const { marks, doubt } = hear(sound).drops[0];
    expect(doubt).toBeUndefined();
    expect(timesOf(marks, 'missed')[0]).toBeCloseTo(sound.landings[3], 2);
    expect(timesOf(marks, 'stray')).toEqual(expect.arrayContaining(near([0.2, 0.9])));
    expect(timesOf(marks, 'echo').slice(0, 3)).toEqual(
      near(sound.landings.slice(0, 3).map((time) => time + 0.09)),
    );
    expect(impactsOf(marks).inferred[0]).toBe(3);
    expect(summarise(marks, 0)).toMatch(
      /missed, and allowed for\. Left out: \d+ echoes and \d+ stray sounds\./,
    );
  });

  it.each([
    ['counts a tap that sounds odd but is on time', 0, 'tap'],
    ['takes no faint sound for a tap that was missed', 15, 'missed'],
  ])('%s', (_, fainterBy, kind) => {
    const onsets = Array.from({ length: 14 }, (_, k) => ({
      time: 4.5 - 3.5 * 0.8 ** k,
      level: -10 - 1.5 * k - (k === 7 ? fainterBy : 0),
      timbre: k === 7 ? [0, 1, 0, 0] : [1, 0, 0, 0],
    }));
    const counted = findDrops(onsets)[0].marks.filter((mark) => mark.counted);
    expect(counted[7]).toMatchObject({ kind, time: expect.closeTo(onsets[7].time, 3) });
  });

  it('keeps two drops apart', () => {
    const [a, b] = [plainSound(), plainSound({ e: 0.6 })];
    const { drops } = hear({ ...a, samples: Float32Array.from([...a.samples, ...b.samples]) });
    const ratios = drops
      .map(({ marks }) => impactsOf(marks).times)
      .map(([p, q, r]) => (r - q) / (q - p));
    expect(ratios).toEqual(near([0.75, 0.6]));
  });

  it.each([
    ['silence', { hiss: 0, knockTimes: [] }],
    ['noise', { hiss: 0.2, knockTimes: [] }],
    ['a clock', { knockTimes: [0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4] }],
    ['three knocks', { knockTimes: [1, 2, 2.8] }],
    ['a clatter', { knocks: 20 }],
  ])('is sure of no ball in %s', (_, changes) => {
    const { drops } = hear(plainSound({ height: 0, seconds: 5, ...changes }));
    expect(drops.filter(({ doubt }) => !doubt)).toEqual([]);
  });
});

describe('listening live', () => {
  it('stops soon after the ball does, with the taps that the whole sound gives', () => {
    const sound = plainSound({ seconds: 8, missed: [4] });
    const heard = hearLive(sound);
    expect(heard.seconds - sound.landings.at(-1)).toBeGreaterThan(0.5);
    expect(heard.seconds - sound.landings.at(-1)).toBeLessThan(1.5);
    expect(impactsOf(heard.drops[0].marks)).toEqual(impactsOf(hear(sound).drops[0].marks));
  });

  it('waits through knocks before the drop', () => {
    const sound = plainSound({ lead: 7, seconds: 13, knockTimes: [0.3, 1.1, 1.6] });
    expect(impactsOf(hearLive(sound).drops[0].marks).times[0]).toBeCloseTo(7, 2);
  });

  it('gives up at its limit', () => {
    const silence = { sampleRate: 8000, samples: new Float32Array(8000 * 61) };
    expect(hearLive(silence).seconds).toBeCloseTo(LIMITS.listeningSeconds, 0);
  });
});

describe('corrections', () => {
  it('moves an added tap to the sound that is there', () => {
    const sound = plainSound();
    expect(hear(sound).hearing.soundNear(sound.landings[2] + 0.03, 0.05)).toBeCloseTo(
      sound.landings[2],
      2.5,
    );
  });

  it('lets a counted sound take the place of a missed tap', () => {
    const { marks } = hear(plainSound({ missed: [2] })).drops[0];
    const time = timesOf(marks, 'missed')[0] + 0.02;
    const { times, inferred } = impactsOf(toggled(marks, { time, kind: 'tap', counted: false }));
    expect([times[2], times.length, inferred]).toEqual([time, impactsOf(marks).times.length, []]);
  });
});

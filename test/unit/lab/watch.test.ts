import { describe, expect, it } from 'vitest';
import { median } from '../../../src/base/series.ts';
import { MOST_BOUNCES } from '../../../src/apps/lab/fit/track.ts';
import { measureCaptured } from '../../../src/apps/lab/measure/captured.ts';
import { findBall, heightsOf, trackOf } from '../../../src/apps/lab/watch/ball.ts';
import { seenY } from '../../../src/apps/lab/watch/perspective.ts';
import { lengthInTrack, suspectSlowing } from '../../../src/apps/lab/watch/scale.ts';
import { inFrame } from '../../../src/apps/lab/watch/shake.ts';
import { survey } from '../../../src/apps/lab/watch/survey.ts';
import { seenDrop } from '../../support/camera.ts';
import { film, footageOf, plainScene } from '../../support/clips.ts';
import { dice } from '../../support/dice.ts';

async function watch(changes = {}, alter = (clip) => clip) {
  const scene = plainScene({ width: 120, height: 160, ...changes });
  const clip = alter(film(scene));
  const sightings = await survey(footageOf(clip), () => {});
  return { scene, clip, sightings, ball: findBall(sightings, scene) };
}

const PALE = { ball: [222, 220, 214], wall: [200, 198, 192] };

describe('finding the ball', () => {
  it.each([
    ['a plain clip', {}],
    [
      'the smallest ball that the manual promises',
      { width: 60, height: 640, radius: 1 / 300, drift: 0.005, seconds: 1.6 },
    ],
    ['a hand that holds it first', { hand: true, held: 0.7, seconds: 2.6 }],
    ['shadows', { shadow: 0.35 }],
    ['blur', { exposure: 0.9 }],
    ['a pale ball on a pale wall', { ...PALE, noise: 3, shadow: 0.15 }],
    ['a shaky phone', { shake: 0.012, furniture: 10 }],
    ['flickering lamps and a brick wall', { flicker: 0.05, texture: 0.15 }],
    ['uneven frames', { unevenness: 0.35 }],
    ['slow motion', { slowedBy: 4, rate: 24 }],
    ['someone walking by', { passerBy: true }],
    ['a rebound that leaves the picture', { top: -0.7 }],
    ['a ball that drifts out of the side', { drift: 0.5 }],
    ['a ball that lies still for most of the clip', { drift: 0, seconds: 9, rate: 24 }],
  ])('copes with %s', async (_, changes) => {
    const { scene, clip, sightings, ball } = await watch(changes);
    expect(ball.doubt).toBeUndefined();
    expect(ball.drops).toHaveLength(1);
    const { result } = measureCaptured({ kind: 'track', points: heightsOf(ball) });
    expect(Math.abs(result.restitution.value - scene.e)).toBeLessThan(0.01);
    for (const spot of ball.flights[1].spots) {
      const [seen, truth] = [inFrame(spot, sightings[spot.frame].pose), clip.ballAt(spot.time)];
      expect(Math.hypot(seen.x - truth.x, seen.y - truth.y)).toBeLessThan(clip.radius);
    }
  });

  it('passes over frames that the file repeats', async () => {
    const doubled = (clip) => ({
      ...clip,
      draw: (time) => clip.draw(Math.floor(time * 30 + 0.01) / 30),
    });
    const { scene, ball } = await watch({ rate: 60 }, doubled);
    expect(Math.abs(ball.landings[0].ratio - scene.e)).toBeLessThan(0.01);
  });

  it('measures heights from a floor that seems to sink', async () => {
    const { clip, ball } = await watch({ approach: 0.04, seconds: 2.6 });
    const rebounds = heightsOf(ball).filter(({ x }) => x > ball.landings[0].time);
    expect(rebounds.length).toBeGreaterThan(30);
    for (const { x: time, y: height } of rebounds)
      expect(Math.abs(height - (clip.ballAt(time).floor - clip.ballAt(time).y))).toBeLessThan(1);
  });

  it('measures the ball to within a twentieth', async () => {
    const { clip, ball } = await watch({ radius: 0.05 });
    expect(ball.diameter / (2 * clip.radius)).toBeCloseTo(1, 1);
  });

  it('is sure of no ball in a hand and a passer-by', async () => {
    const { ball } = await watch({
      noBall: true,
      hand: true,
      passerBy: true,
      shake: 0.005,
      furniture: 5,
    });
    expect(ball ? ball.doubt : 'nothing').toBeDefined();
  });

  it('says so when the clip ends before the bounce', async () => {
    expect((await watch({ seconds: 0.62 })).ball.doubt).toBe('no-bounce');
  });
});

describe('through a lens', () => {
  function measure(changes) {
    const { sightings, size, project } = seenDrop(changes);
    const ball = findBall(sightings, size);
    const { result } = measureCaptured({
      ...trackOf(ball),
      pixelsPerMetre: lengthInTrack(ball, [project(0), project(1)]),
    });
    return { ball, result, sightings };
  }
  const STANDING = { eye: 1.45, away: 1.8 };

  it.each([
    ['a level camera', {}],
    ['someone standing', STANDING],
    ['a camera on the floor', { eye: 0.08, away: 1.6 }],
    ['a ball that comes nearer', { retreat: -0.25 }],
    ['a ball that goes away, seen from above', { eye: 1.2, retreat: 0.15 }],
    ['a table tennis ball in air', { e: 0.87, drag: 0.12, away: 1.55, seed: 48 }],
    ['the same from above', { e: 0.87, drag: 0.12, ...STANDING }],
  ])('gives e, g and the drop for %s', (_, changes) => {
    const { ball, result } = measure(changes);
    expect(ball.doubt).toBeUndefined();
    expect(Math.abs(result.restitution.value - (changes.e ?? 0.75))).toBeLessThan(0.004);
    expect(Math.abs(result.gravity.value - 9.81)).toBeLessThan(0.15);
    expect(Math.abs(result.dropHeight.value - 1)).toBeLessThan(0.02);
    expect(!!result.air).toBe(!!changes.drag);
  });

  it('gives e and g from close by, where the first fall is too bent to follow', () => {
    const { restitution, gravity } = measure({ eye: 1.4, away: 1.1 }).result;
    expect(Math.abs(restitution.value - 0.75)).toBeLessThan(0.004);
    expect(Math.abs(gravity.value - 9.81)).toBeLessThan(0.15);
  });

  it('has margins that hold the truth from any height', () => {
    const results = Array.from({ length: 30 }, (_, k) =>
      measure({ seed: k + 1, eye: k / 19, away: 1.5 + (k % 4) / 2, retreat: ((k % 5) - 2) / 15 }),
    ).map(({ result }) => result);
    const held = (name, truth) =>
      results.filter((each) => Math.abs(each[name].value - truth) < each[name].margin).length;
    expect(Math.min(held('restitution', 0.75), held('gravity', 9.81))).toBeGreaterThanOrEqual(27);
  });

  it('has margins that hold the truth when tilt, wandering and air are too slight to show', () => {
    const drops = Array.from({ length: 60 }, (_, k) => {
      const { between } = dice(100 + k);
      return {
        seed: k + 1,
        e: between(0.7, 0.9),
        eye: between(0.2, 1.1),
        away: between(1.8, 3),
        retreat: between(-0.06, 0.06),
        drag: [0, 0.01, 0.02, 0.12][k % 4],
        noise: between(0.1, 0.5),
        seconds: between(1.8, 3),
      };
    });
    const results = drops.map((drop) => measure(drop).result);
    for (const [name, truthOf, widest] of [
      ['restitution', ({ e }) => e, 0.025],
      ['gravity', () => 9.81, 0.3],
      ['dropHeight', () => 1, 0.04],
    ]) {
      const found = results.flatMap((each, k) =>
        each[name] ? { ...each[name], truth: truthOf(drops[k]) } : [],
      );
      const held = found.filter(({ value, margin, truth }) => Math.abs(value - truth) < margin);
      expect(held.length, name).toBeGreaterThanOrEqual(55);
      expect(median(found.map(({ margin }) => margin)), name).toBeLessThan(widest);
    }
    expect(results.filter(({ spread }) => spread?.isReal).length).toBeLessThan(4);
  });

  it('keeps margins narrow on a sharp clip, and the same in slow motion', () => {
    const { sightings, size } = seenDrop({ noise: 0.05 });
    const [plain, slow] = [1, 8].map((slowedBy) => {
      const slowed = sightings.map((each) => ({ ...each, time: each.time * slowedBy }));
      const track = trackOf(findBall(slowed, size), slowedBy);
      return measureCaptured({ ...track, pixelsPerMetre: 270 }).result;
    });
    expect(plain.restitution.margin).toBeLessThan(0.006);
    expect(plain.gravity.margin).toBeLessThan(0.2);
    for (const name of ['restitution', 'gravity', 'dropHeight'])
      expect(slow[name].margin).toBeCloseTo(plain[name].margin, 4);
  });

  it('follows no more bounces than the lab fits', () => {
    const { sightings, size } = seenDrop({ e: 0.99, seconds: 36 });
    expect(findBall(sightings, size).landings).toHaveLength(MOST_BOUNCES + 1);
  });

  it('takes no wandering ball for one that the air slows', () => {
    for (let seed = 1; seed <= 12; seed++) {
      const { result } = measure({ seed, e: 0.82, retreat: (seed - 6.5) / 40, noise: 0.5 });
      expect([result.air, result.restitution.value]).toEqual([
        undefined,
        expect.closeTo(0.82, 1.7),
      ]);
    }
  });

  it('can put the track back on the picture', () => {
    const { ball, sightings } = measure({ ...STANDING, retreat: 0.1 });
    for (const { y, time, frame } of ball.flights.flatMap(({ spots }) => spots))
      expect(seenY(ball.perspective, y, time)).toBeCloseTo(sightings[frame].patches[0].y, 6);
  });

  it('takes a width for a scale only from a level camera', () => {
    const across = [0, 100].map((x) => ({ x, y: 400 }));
    const [level, steep] = [measure({}).ball, measure(STANDING).ball];
    expect([lengthInTrack(level, across), lengthInTrack(level)]).toEqual([100, level.diameter]);
    expect([lengthInTrack(steep, across), lengthInTrack(steep)]).toEqual([undefined, undefined]);
  });

  it('does not call a rebound the drop', () => {
    expect(measure({ from: 0.5 }).result.dropHeight).toBeUndefined();
    // The fit passes over a first fall that begins far above the picture.
    const { sightings, size } = seenDrop({ e: 0.85, from: 0.3 });
    const ball = findBall(sightings, size);
    const { result } = measureCaptured({ ...trackOf(ball), pixelsPerMetre: 270 });
    expect(result.dropHeight?.value ?? 1).toBeCloseTo(1, 1);
  });

  it('does not call the second half of a rebound the drop', () => {
    const { sightings, size } = seenDrop({ from: 0.5 });
    // The rise is seen a little off its parabola, and so is no part of the flight.
    for (const [k, { patches }] of sightings.slice(0, 8).entries()) patches[0].x += k % 2 ? 6 : -6;
    const ball = findBall(sightings, size);
    expect(ball.flights[0].spots[0].frame).toBe(8);
    const { result } = measureCaptured({ ...trackOf(ball), pixelsPerMetre: 270 });
    expect(result.dropHeight).toBeUndefined();
  });

  it('asks about a lone bounce of a ball that may be wandering', () => {
    const { sightings, size } = seenDrop({ ...STANDING, retreat: 0.1, from: 0.5, seconds: 1.6 });
    expect(findBall(sightings, size).doubt).toBe('one-landing');
  });
});

describe('corrections', () => {
  it('asks which of two balls is meant, and follows the one touched', async () => {
    const other = film(plainScene({ width: 120, height: 160, e: 0.6, held: 0.4, startX: 0.2 }));
    const both = (clip) => ({
      ...clip,
      draw(time) {
        const [frame, { data }] = [clip.draw(time), other.draw(time)];
        return {
          ...frame,
          data: frame.data.map((value, at) => ((at >> 2) % 120 < 45 ? data[at] : value)),
        };
      },
    });
    const { scene, clip, sightings, ball } = await watch({}, both);
    expect(ball.doubt).toBe('two-balls');
    for (const [meant, e] of [
      [other, 0.6],
      [clip, 0.75],
    ]) {
      const chosen = findBall(sightings, scene, [
        { frame: 32, place: meant.ballAt(sightings[32].time) },
      ]);
      expect([chosen.doubt, chosen.landings[0].ratio]).toEqual([undefined, expect.closeTo(e, 1.7)]);
    }
  });

  it('lists drops that come one after another, and measures each', async () => {
    const second = film(plainScene({ width: 120, height: 160, e: 0.6 }));
    const both = (clip) => ({
      times: [...clip.times, ...second.times.map((time) => time + 2)],
      draw: (time) => (time < 2 ? clip.draw(time) : second.draw(time - 2)),
    });
    const { scene, sightings, ball } = await watch({}, both);
    expect(
      ball.drops.map((drop) => findBall(sightings, scene, [], drop).landings[0].ratio),
    ).toEqual([expect.closeTo(0.75, 1.7), expect.closeTo(0.6, 1.7)]);
  });

  it('takes a ball that was hidden for a flight as one drop', async () => {
    const empty = film(plainScene({ width: 120, height: 160, noBall: true }));
    const hidden = (clip) => ({
      ...clip,
      draw: (time) => (time > 1.4 && time < 2.2 ? empty : clip).draw(time),
    });
    expect((await watch({ e: 0.85, seconds: 4 }, hidden)).ball.drops).toHaveLength(1);
  });

  it('builds a track from touches alone', async () => {
    const { scene, clip, sightings } = await watch({ noBall: true });
    const touches = [8, 10, 13, 16, 18, 22, 26, 30, 34, 38].map((frame) => ({
      frame,
      place: clip.ballAt(sightings[frame].time),
    }));
    expect(findBall(sightings, scene, touches).landings[0].ratio).toBeCloseTo(scene.e, 2);
  });

  it('leaves out a frame, and names a touch that is on nothing', async () => {
    const { scene, sightings } = await watch();
    const ball = findBall(sightings, scene, [{ frame: 25 }, { frame: 30, place: { x: 5, y: 5 } }]);
    expect(heightsOf(ball).map(({ x }) => x)).not.toContain(sightings[25].time);
    expect(ball.unmatched).toEqual([30]);
  });
});

it('suspects slow motion, and with a scale says how slow', async () => {
  const { clip, ball } = await watch({ slowedBy: 4, rate: 24 });
  expect(suspectSlowing(ball, 1)).toEqual({});
  expect(suspectSlowing(ball, 1, clip.pixelsPerMetre)).toEqual({ likely: 4 });
  expect(suspectSlowing(ball, 4, clip.pixelsPerMetre)).toBeUndefined();
});

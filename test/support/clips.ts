/** Generated clips of a bouncing ball, in scenes that differ with the seed. It runs in Node or a page. */
import { dice } from './dice.ts';

/** Everything about a clip. `given` fixes any of it. Lengths are shares of the frame's height. */
function clipScene(seed, given = {}) {
  const { between, spread, chance, oneOf } = dice(seed);
  const wall = between(90, 225);
  const tinted = (level) => [0, 1, 2].map(() => level * between(0.9, 1.08));
  const wallColour = tinted(wall);
  const [width, height] = oneOf([320, 180], [180, 320], [320, 240]);
  const look = oneOf('bright', 'bright', 'dark', 'pale', 'pale');
  const paleBy = oneOf(1, 1, -1) * between(14, 30);
  const colours = {
    bright: oneOf([200, 40, 50], [240, 140, 30], [190, 215, 60], [40, 90, 200]),
    dark: tinted(between(15, 50)),
    pale: wallColour.map((level) => Math.min(255, level + paleBy)),
  };
  return {
    seed,
    e: between(0.45, 0.92),
    metres: spread(0.4, 1.8),
    width,
    height,
    rate: oneOf(24, 30, 30, 60),
    slowedBy: oneOf(1, 1, 1, 1, 4),
    /** As a share of the time between frames. */
    unevenness: chance(0.3) ? 0.3 : 0,
    exposure: between(0.05, 0.8),
    held: between(0, 0.8),
    seconds: between(2, 4),
    top: chance(0.2) ? between(-0.2, 0) : between(0.08, 0.3),
    floor: between(0.75, 0.9),
    radius: spread(0.015, 0.045),
    drift: between(-0.12, 0.12),
    /** How fast the floor seems to sink, as the ball comes toward the camera. */
    approach: chance(0.25) ? between(-0.02, 0.03) : 0,
    look,
    ball: colours[look],
    wall: wallColour,
    ground: tinted(between(60, 200)),
    furniture: oneOf(0, 3, 10),
    shadow: chance(0.6) ? between(0.1, 0.4) : 0,
    hand: chance(0.6),
    passerBy: chance(0.2),
    shake: chance(0.3) ? spread(0.002, 0.012) : 0,
    flicker: chance(0.3) ? 0.04 : 0,
    noise: spread(0.5, 5),
    /** Bricks and speckle on the wall, and the lamp's shading of the ball, as shares of their brightness. */
    texture: chance(0.3) ? between(0.03, 0.2) : 0,
    shading: chance(0.5) ? between(0.05, 0.3) : 0,
    ...given,
  };
}

/** An easy clip, for adding one difficulty at a time. */
export const plainScene = (changes = {}) =>
  clipScene(1, {
    ...{ e: 0.75, metres: 1, width: 180, height: 320, rate: 30, slowedBy: 1, unevenness: 0 },
    ...{ exposure: 0.2, held: 0.2, seconds: 2, top: 0.15, floor: 0.85, radius: 0.03 },
    ...{ startX: 0.55, drift: 0.03, approach: 0, furniture: 0, shadow: 0, texture: 0, shading: 0 },
    ...{ ball: [220, 90, 30], wall: [200, 198, 190], ground: [130, 110, 90] },
    ...{ hand: false, passerBy: false, shake: 0, flicker: 0, noise: 1.5 },
    ...changes,
  });

/** The frames' times, the ball's true place in pixels, and a function that draws any frame. */
export function film(scene) {
  const { width, height, rate, slowedBy, e, metres, held } = scene;
  const { between, normal } = dice(scene.seed + 1e6);
  const [radius, floor, top] = [scene.radius, scene.floor, scene.top].map(
    (share) => share * height,
  );
  const pixelsPerMetre = (floor - top) / metres;
  const gravity = 9.81 * pixelsPerMetre;
  const fall = Math.sqrt((2 * metres) / 9.81);
  const startX = width * (scene.startX ?? between(0.35, 0.65));

  function ballAt(shown) {
    const time = shown / slowedBy - held;
    if (time < fall) return { x: startX, y: top + (gravity * Math.max(0, time) ** 2) / 2, floor };
    let [since, flight] = [time - fall, 2 * fall * e];
    for (; since > flight && flight > 0.005; flight *= e) since -= flight;
    const rolled = 2 * (1 - Math.exp(-(time - fall) / 2)) * height;
    const level = floor + scene.approach * rolled;
    const up = Math.max(0, (gravity * since * (flight - since)) / 2);
    return { x: startX + scene.drift * rolled, y: level - up, floor: level };
  }

  const margin = Math.ceil(0.05 * height);
  const roomWidth = width + 2 * margin;
  const room = new Float32Array(3 * roomWidth * (height + 2 * margin));
  const boxes = Array.from({ length: scene.furniture }, () => {
    const [x, y] = [between(0, width), between(0, floor)];
    const colour = scene.wall.map((level) => level * between(0.5, 1.1));
    return {
      x,
      y,
      right: x + between(0.03, 0.2) * width,
      bottom: y + between(0.03, 0.3) * height,
      colour,
    };
  });
  for (let at = 0; at < room.length; at++) {
    const [x, y] = [
      (Math.floor(at / 3) % roomWidth) - margin,
      Math.floor(at / 3 / roomWidth) - margin,
    ];
    const box = boxes.find((box) => x > box.x && x < box.right && y > box.y && y < box.bottom);
    const colour = y > floor - 2 * radius ? scene.ground : (box?.colour ?? scene.wall);
    const pattern = (y % 14 && (x + 15 * Math.floor(y / 14)) % 30 ? 0 : -1) + Math.sin(x * y) / 4;
    room[at] = colour[at % 3] * (1 - (0.08 * x) / width + scene.texture * pattern);
  }
  const grain = Float32Array.from({ length: 65_536 }, () => scene.noise * normal());
  const [shadowX, shadowY] = [between(-4, 4) * radius, between(0, 3) * radius];
  const sways = [0, 1, 2].map(() => [between(2, 9), between(0, 6)]);

  function draw(time) {
    const real = time / slowedBy;
    const [slideX, slideY, sweep] = sways.map(
      ([pace, phase]) => scene.shake * height * Math.sin(pace * real + phase),
    );
    const turn = sweep / Math.max(width, height) / 2;
    const light = new Float32Array(3 * width * height);
    for (let y = 0, to = 0; y < height; y++)
      for (let x = 0; x < width; x++) {
        const fromX = x + margin - slideX + turn * y;
        const fromY = y + margin - slideY - turn * x;
        const [right, below] = [fromX - (fromX | 0), fromY - (fromY | 0)];
        const from = 3 * ((fromY | 0) * roomWidth + (fromX | 0));
        for (let at = from, under = at + 3 * roomWidth; at < from + 3; at++, under++)
          light[to++] =
            (1 - below) * (room[at] + right * (room[at + 3] - room[at])) +
            below * (room[under] + right * (room[under + 3] - room[under]));
      }

    /** An ellipse, smeared over several places. With no colour, it dims what is there. */
    function paint(places, [across, down], colour, opacity = 1, softness = 1) {
      const seen = places.map(({ x, y }) => [x + slideX - turn * y, y + slideY + turn * x]);
      const [[left, right], [upper, lower]] = [across, down].map((reach, axis) => [
        Math.max(0, Math.floor(Math.min(...seen.map((place) => place[axis])) - reach - softness)),
        Math.min(
          [width, height][axis],
          Math.max(...seen.map((place) => place[axis])) + reach + softness,
        ),
      ]);
      for (let y = upper; y < lower; y++)
        for (let x = left; x < right; x++) {
          let [cover, lit] = [0, 0];
          for (const place of seen) {
            const out =
              Math.sqrt(((x + 0.5 - place[0]) / across) ** 2 + ((y + 0.5 - place[1]) / down) ** 2) -
              1;
            const share =
              Math.min(1, Math.max(0, 0.5 - (out * Math.min(across, down)) / softness)) /
              seen.length;
            cover += share;
            lit += share * (1 - (scene.shading * (y - place[1])) / down);
          }
          for (let c = 0, at = 3 * (y * width + x); c < 3; c++, at++)
            light[at] += opacity * (lit * (colour?.[c] ?? 0) - cover * light[at]);
        }
    }

    const blurred = Array.from({ length: 9 }, (_, k) =>
      ballAt(time + ((k / 8 - 0.5) * scene.exposure) / rate),
    );
    const now = ballAt(time);
    if (scene.passerBy)
      paint(
        [{ x: width * (0.4 * real - 0.2), y: height * (0.5 + 0.01 * Math.sin(12 * real)) }],
        [0.07 * height, 0.28 * height],
        [70, 80, 110],
      );
    if (scene.shadow) {
      const onWall = blurred.map(({ x, y }) => ({
        x: x + shadowX,
        y: Math.min(y + shadowY, now.floor + radius),
      }));
      paint(onWall, [1.1 * radius, 1.2 * radius], undefined, scene.shadow, radius / 2);
      const nearness = Math.exp((now.y - now.floor) / (6 * radius));
      paint(
        [{ x: now.x, y: now.floor + radius }],
        [1.3 * radius, 0.4 * radius],
        undefined,
        scene.shadow * nearness,
        radius / 3,
      );
    }
    if (!scene.noBall) paint(blurred, [radius, radius], scene.ball);
    if (scene.hand) {
      const away = Math.max(0, real - held - 0.1) ** 2 * 0.8 * height;
      const palm = {
        x: startX + radius + away,
        y: top - 1.5 * radius - 0.2 * away + Math.sin(5 * real),
      };
      paint([palm], [2.2 * radius, 1.3 * radius], [205, 150, 125]);
      paint([{ x: palm.x + 9 * radius, y: palm.y }], [8 * radius, 1.2 * radius], [195, 140, 115]);
    }

    const gain = 1 + scene.flicker * Math.sin(40 * real);
    const data = new Uint8ClampedArray(4 * width * height).fill(255);
    for (
      let at = 0, to = 0, speck = Math.round(time * 1e5);
      at < light.length;
      to += ++at % 3 ? 1 : 2
    ) {
      speck = (Math.imul(speck, 1664525) + 1013904223) | 0;
      data[to] = gain * light[at] + grain[speck >>> 16];
    }
    return { width, height, data };
  }

  const count = Math.round(rate * slowedBy * (slowedBy > 1 ? held + 4.5 * fall : scene.seconds));
  const times = Array.from(
    { length: count },
    (_, k) => (k + (k && scene.unevenness * between(-1, 1))) / rate,
  );
  return { times, draw, ballAt, pixelsPerMetre, radius };
}

/** A clip as the lab's survey reads it. */
export const footageOf = ({ times, draw }) => ({
  times,
  async *read(wanted) {
    for (const time of wanted) yield draw(time);
  },
});

/** Programs for the clinic, each with its right answer. Written and labelled by a model. */

const BALL = 'let x = 61, y = 43, vx = 0, vy = 0;';
const CHASER = 'let x = 61, y = 43, angle = 0, mx = 200, my = 100;';
const FALL = 'vy += 0.4; x += vx; y += vy;';
const SETTLE = 'if (y > 280) { y = 280; vy = vy < 1.2 ? 0 : -0.8 * vy;';
const WALLS = 'if (x > 380) vx = -Math.abs(vx); if (x < 20) vx = Math.abs(vx);';
const TRUE_ARC = `y += vy + 0.2; vy += 0.4;
  if (y > 280) { vy = -Math.sqrt(Math.max(0, vy * vy - 0.8 * (y - 280))); y = 280; }`;
const GAP = 'const dx = mx - x, dy = my - y, gap = Math.hypot(dx, dy);';
const ARRIVE = `${GAP} if (gap <= 5) { x = mx; y = my; } else { x += 5 * dx / gap; y += 5 * dy / gap; }`;
const TURN = 'let turn = Math.atan2(my - y, mx - x) - angle;';
const SHORT = `${TURN} turn -= 2 * Math.PI * Math.round(turn / (2 * Math.PI));`;
const AIM = `${SHORT} angle += Math.max(-0.05, Math.min(0.05, turn));`;

/** Each fault, and the same code once the clinic's advice has been followed. */
export const cures = [
  ['sinks', BALL, `${FALL} if (y > 280) vy *= -0.8;`, `${FALL} ${SETTLE} }`],
  [
    'never-rests',
    BALL,
    'x += vx; y += vy; vy += 0.4; if (y >= 280) { y = 280; vy = -vy * 0.8; }',
    `${FALL} ${SETTLE} }`,
  ],
  ['gains-height', BALL, 'y += vy; vy += 0.4; if (y > 280) { y = 280; vy = -vy; }', TRUE_ARC],
  [
    'loses-height',
    BALL.replace('43', '190'),
    `${FALL} if (y > 280) { y = 280; vy = -vy; }`,
    TRUE_ARC,
  ],
  [
    'slides',
    `${BALL} vx = 2;`,
    `${FALL} ${SETTLE} } ${WALLS}`,
    `${FALL} ${SETTLE} vx *= 0.9; } ${WALLS}`,
  ],
  [
    'sticks-in-wall',
    `${BALL} vx = 2; vy = -7.3; y = 152;`,
    `x += vx; y += vy; ${WALLS} if (y < 20 || y > 280) vy *= -0.6;`,
    `x += vx; y += vy; ${WALLS} if ((y < 20 && vy < 0) || (y > 280 && vy > 0)) vy *= -0.6;`,
  ],
  [
    'overshoots',
    CHASER,
    'const a = Math.atan2(my - y, mx - x); x += 5 * Math.cos(a); y += 5 * Math.sin(a);',
    ARRIVE,
  ],
  ['turns-long-way', CHASER, `${TURN} angle += Math.max(-0.017, Math.min(0.017, turn));`, AIM],
  [
    'chase-nan',
    CHASER,
    `${GAP} const stride = Math.min(gap, 5); x += stride * dx / gap; y += stride * dy / gap;`,
    ARRIVE,
  ],
  [
    'nan',
    BALL,
    `y += vy + 0.2; vy += 0.4; if (y > 280) { vy = -Math.sqrt(0.5 * vy * vy - 4 * (y - 279)); y = 280; }`,
    `y += vy + 0.2; vy += 0.4; if (y > 280) { vy = -Math.sqrt(Math.max(0, 0.5 * vy * vy - 4 * (y - 279))); y = 280; }`,
  ],
  [
    'drag-by-axis',
    `${BALL} vx = 9;`,
    `vx -= 0.005 * vx * Math.abs(vx); vy -= 0.005 * vy * Math.abs(vy); ${FALL} ${SETTLE} vx *= 0.9; }`,
    `const drag = 0.005 * Math.hypot(vx, vy); vx -= drag * vx; vy -= drag * vy; ${FALL} ${SETTLE} vx *= 0.9; }`,
  ],
  [
    'blows-up',
    BALL,
    'const pull = 0.05 * (150 - y) - 0.02 * vy; y += vy; vy += pull;',
    'const pull = 0.05 * (150 - y) - 0.02 * vy; vy += pull; y += vy;',
  ],
  [
    'wrong-heading',
    CHASER,
    'angle = Math.atan2(mx - x, my - y);',
    'angle = Math.atan2(my - y, mx - x);',
  ],
].map(([fault, start, broken, cured]) => ({
  fault,
  start,
  broken,
  cured,
  chases: start === CHASER,
}));

const listen = (chases) =>
  chases ? 'onmousemove = (e) => { mx = e.clientX; my = e.clientY; };' : 'let angle = 0;';

/** The same motion, as each kind of program. */
export const styles = {
  page: ({ start, chases }, step) => `<!doctype html><body style="margin:0" onload="begin()">
    <canvas id="c" width="400" height="300"></canvas>
    <script>
    function begin() {
      const pen = c.getContext('2d'); ${start} ${listen(chases)}
      setInterval(() => {
        ${step}
        pen.clearRect(0, 0, 400, 300); pen.save(); pen.translate(x, y); pen.rotate(angle);
        pen.fillRect(-9, -9, 18, 18); pen.restore();
      }, 16);
    }
    </script>`,
  sketch: ({ start, chases }, step) => `${start} ${chases ? '' : 'let angle = 0;'}
    function setup() { createCanvas(400, 300); }
    function draw() {
      ${chases ? 'mx = mouseX; my = mouseY;' : ''} ${step}
      background(220); translate(x, y); rotate(angle); circle(0, 0, 18);
    }`,
  element: (
    { start, chases },
    step,
  ) => `const dot = document.getElementById('dot'); ${start} ${listen(chases)}
    (function frame() {
      ${step}
      dot.style.transform = 'translate(' + x + 'px,' + y + 'px) rotate(' + angle + 'rad)';
      requestAnimationFrame(frame);
    })();`,
  function: ({ start }, step) => `${start}\nfunction update() { ${step} }`,
};

/** What a console would show of a motion, with `line` writing each frame. */
export function logOf({ start }, step, line = (t, x, y) => `x=${x} y=${y}`, count = 1500) {
  const frames = new Function(
    `${start} return Array.from({ length: ${count} }, () => { ${step}; return [x, y]; });`,
  )();
  return frames.map(([x, y], i) => line(i / 60, x, y)).join('\n');
}

const looped = (
  start,
  step,
  draw = 'disc(x, y);',
) => `const pen = document.querySelector('canvas').getContext('2d');
const disc = (x, y) => { pen.beginPath(); pen.arc(x, y, 15, 0, 7); pen.fill(); };
${start}
let last = 0;
function frame(t) {
  let dt = (t - last) / 1000; last = t;
  ${step}
  pen.clearRect(0, 0, 600, 400); ${draw}
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);`;

const pair = (speed, test) =>
  looped(
    `const a = { x: 100, y: 200, vx: ${speed} }, b = { x: 331, y: 200, vx: 0 };`,
    `a.x += a.vx; b.x += b.vx;
  if (${test}) { const push = 0.75 * (a.vx - b.vx); a.vx -= push; b.vx += push; }`,
    'for (const each of [a, b]) disc(each.x, each.y);',
  );
const timed = (cap, drag) =>
  looped(
    'let x = 50, y = 50, vx = 200, vy = 0;',
    `${cap} vy += 900 * dt; vx *= ${drag}; x += vx * dt; y += vy * dt;
  if (y > 380) { y = 380; vy = vy < 45 ? 0 : -0.8 * vy; }`,
  );
const pointed = (start, step, draw?) => looped(`${CHASER} ${listen(true)} ${start}`, step, draw);
const gun = (angle, barrel = '0, -4, 40, 8') =>
  pointed(
    'const aim = () => Math.atan2(my - 200, mx - 300);',
    `angle = ${angle};`,
    `pen.save(); pen.translate(300, 200); pen.rotate(angle); pen.fillRect(${barrel}); pen.restore();`,
  );
const fish = (flip) =>
  pointed(
    'const fish = new Image(); fish.src = "fish.png";',
    'angle = Math.atan2(my - 200, mx - 300);',
    `pen.save(); pen.translate(300, 200); pen.rotate(angle); ${flip} pen.drawImage(fish, -20, -20); pen.restore();`,
  );

const swimmer = (flip) => `let fish;
  function preload() { fish = loadImage('fish.png'); }
  function setup() { createCanvas(400, 300); }
  function draw() {
    const angle = atan2(mouseY - 150, mouseX - 200);
    translate(200, 150); rotate(angle); ${flip} image(fish, -20, -20);
  }`;
const STRIDE = `${GAP} if (gap > 40) { x += 40 * dx / gap; y += 40 * dy / gap; }`;
const onRamp = (bounce) =>
  looped(
    `${BALL} vx = 1;`,
    `${FALL} if (x < 400 && y > 200 + 0.2 * x) { y = 200 + 0.2 * x; ${bounce} }
    ${SETTLE} vx *= 0.8; }`,
  );

/** Advice that applies to some styles only, or as a caution: its check, the code before and after, and its grade. */
export const remedies = [
  ['upside-down', fish(''), fish('if (Math.cos(angle) < 0) pen.scale(1, -1);'), 'caution'],
  ['upside-down', swimmer(''), swimmer('if (cos(angle) < 0) scale(1, -1);'), 'caution'],
  ...Object.entries(styles).map(([style, write]) => [
    'stops-short',
    ...['', 'else { x = mx; y = my; }'].map((last) =>
      write({ start: CHASER, chases: true }, STRIDE + last),
    ),
    style === 'function' ? 'fault' : 'caution',
  ]),
  [
    'ignores-slope',
    onRamp('vy *= -0.7;'),
    onRamp('const into = (vy - 0.2 * vx) / 1.04; vx += 1.7 * into * 0.2; vy -= 1.7 * into;'),
  ],
  ...['page', 'element'].map((style) => [
    'drag-reverses',
    ...['vx -= drag * vx; vy -= drag * vy;', 'vx /= 1 + drag; vy /= 1 + drag;'].map((slow) =>
      styles[style](
        { start: `${BALL} x = 200; vx = 60;` },
        `const drag = 0.02 * Math.hypot(vx, vy); ${slow} ${FALL} ${SETTLE} vx *= 0.9; }`,
      ),
    ),
  ]),
  ['wrong-heading', gun('aim() + Math.PI / 2'), gun('aim() + Math.PI / 2', '-4, -40, 8, 40')],
];

const CAP = 'dt = Math.min(dt, 0.05);';
const turret = (turn) => `function aim(turret, target, dt) {
  const dx = target.x - turret.x, dy = target.y - turret.y;
  ${turn}
}`;

/** Each is a fault's name, `clean` or `unknown`, and the code. */
export const programs = {
  'balls that collide while they overlap': ['stick-together', pair(11, 'Math.abs(a.x - b.x) < 30')],
  'balls that are left to part': ['clean', pair(11, 'Math.abs(a.x - b.x) < 30 && a.vx > b.vx')],
  'a ball too fast to hit another': [
    'tunnels',
    pair(90, 'Math.abs(a.x - b.x) < 30 && a.vx > b.vx'),
  ],
  'a ball that stops dead at a wall': [
    'unknown',
    looped('let x = 20, y = 99, vx = 4;', 'x += vx; if (x > 302) x -= vx;'),
  ],
  'an element that is left behind by NaN': [
    'nan',
    `<div id="dot" style="position: absolute; width: 20px; height: 20px"></div><script>
let x = 0;
setInterval(() => { x += (2 * (90 - x)) / Math.abs(90 - x); dot.style.left = x + 'px'; }, 20);
</script>`,
  ],
  'drag in each frame': ['frame-rate', timed(CAP, '0.98')],
  'a time step with no cap': ['hidden-tab', timed('', '0.3 ** dt')],
  'drag as a rate, and a cap': ['clean', timed(CAP, '0.3 ** dt')],
  'a thin floor': [
    'tunnels',
    looped(
      BALL,
      `${FALL} vy += 2; if (y > 352 && y < 362) { y = 352; vy = vy < 8 ? 0 : -vy / 2; }`,
    ),
  ],
  'a floor that is crossed': [
    'clean',
    looped(
      BALL,
      `const was = y; ${FALL} vy += 2; if (y > 352 && was <= 352) { y = 352; vy = vy < 8 ? 0 : -vy / 2; }`,
    ),
  ],
  'a floor that must be hit exactly': [
    'sinks',
    'function update(b) { b.vy += 0.37; b.y += b.vy; if (b.y == 400) b.vy *= -1; }',
  ],
  'a misspelt radius': [
    'sinks',
    looped(
      'const ball = { y: 20, vy: 0, radius: 15 };',
      'ball.vy += 0.4; ball.y += ball.vy; if (ball.y + ball.raduis > 400) ball.vy *= -1;',
      'disc(90, ball.y);',
    ),
  ],
  'a fall with no floor yet': [
    'unknown',
    '// no floor yet\nfunction update(b) { b.vy += 0.4; b.y += b.vy; }',
  ],
  'a threshold that acts in the air': [
    'wrong-fall',
    'let y = 10, vy = 0;\nvy += 0.4;\nif (Math.abs(vy) < 0.5) vy = 0;\ny += vy;\nif (y > 400) { y = 400; vy *= -0.8; }',
  ],
  'a division by no distance': [
    'chase-nan',
    `${CHASER} function update() { ${GAP} const stride = Math.min(gap, 5); x += stride * dx / gap; y += stride * dy / gap; }`,
  ],
  'an enemy that chases a player': [
    'clean',
    `const enemy = { x: 10, y: 10 }, player = { x: 90, y: 70 };
    function update(dt) {
      const dx = player.x - enemy.x, dy = player.y - enemy.y, share = Math.min(1, 18 * dt / Math.hypot(dx, dy));
      enemy.x += dx * share; enemy.y += dy * share;
    }`,
  ],
  'a function that returns a position': [
    'clean',
    `function moveTowards(pos, target, speed, dt) {
      const dx = target.position.x - pos.x, dy = target.position.y - pos.y, share = Math.min(1, speed * dt / Math.hypot(dx, dy));
      return { x: pos.x + dx * share, y: pos.y + dy * share };
    }`,
  ],
  'a turret that faces away': ['wrong-heading', turret('turret.angle = Math.atan2(-dy, -dx);')],
  'a turret that shakes': [
    'overshoots',
    turret('turret.angle += 2 * dt * Math.sign(Math.sin(Math.atan2(dy, dx) - turret.angle));'),
  ],
  'a default before the time step': [
    'clean',
    `function update(ball, gravity = 900, dt = 1 / 60) {
      ball.vy += gravity * dt; ball.y += ball.vy * dt;
      if (ball.y > 400) { ball.y = 400; ball.vy = ball.vy < 50 ? 0 : -0.6 * ball.vy; }
    }`,
  ],
  'a class in TypeScript': [
    'clean',
    `export class Ball {
      private vy = 0;
      constructor(public x: number, public y: number) {}
      update(dt: number, width: number, height: number): void {
        this.vy += 900 * dt; this.y += this.vy * dt;
        if (this.y > height) { this.y = height; this.vy = this.vy < 50 ? 0 : -0.6 * this.vy; }
      }
    }`,
  ],
  'modules in several files': [
    'sinks',
    `// file: index.html
<canvas></canvas><button onclick="location.reload()">Again</button><script type="module" src="js/main.js"></script>
// file: main.js
import Ball, { FLOOR as floor } from './ball.js';
const pen = document.querySelector('canvas').getContext('2d'), ball = new Ball();
setInterval(() => { ball.step(floor); pen.fillRect(9, ball.high, 9, 9); }, 20);
// file: ball.js
export const FLOOR = 120;
export default class { high = 9; rate = 0; step(floor) { this.high += this.rate += 0.5; if (this.high > floor) this.rate *= -0.7; } }`,
  ],
  'modules that wait, re-export and change what they export': [
    'clean',
    `// file: index.html
<canvas></canvas><script type="module" src="main.js"></script>
// file: main.js
import { y, fall } from './all.js';
await new Promise((resolve) => setTimeout(resolve, 100));
const pen = document.querySelector('canvas').getContext('2d');
setInterval(() => { fall(); pen.fillRect(9, y, 9, 9); }, 20);
// file: all.js
export * from './ball.js';
export { step as fall } from './ball.js';
// file: ball.js
export let y = 9;
let vy = await 0;
export function step() { y += vy += 0.4; ${SETTLE} } }
// file: server.js
require('express');`,
  ],
  'a loop in a handler': [
    'clean',
    `<canvas></canvas><body onload="alert('Wait for it'); for (var i = 0; i &lt; 2; i++) g += 0.2">
    <script>var g = 0; ${looped(BALL, `y += vy += g; ${SETTLE} }`)}</script>`,
  ],
  'an async loop that meets an error': [
    'unknown',
    `${looped(BALL, `${FALL} ${SETTLE} }`)} (async () => x.y.z)();`,
  ],
  'a sketch that is exported, and given a parent': [
    'clean',
    `export default function sketch(p) { ${BALL}
      p.setup = () => p.createCanvas(400, 300).parent('holder');
      p.draw = () => { ${FALL} ${SETTLE} } p.circle(x, y, 9); };
    }`,
  ],
  'a canvas that its own $ finds': [
    'clean',
    `const $ = (id) => document.getElementById(id), pen = $('view').getContext('2d'); ${BALL}
    setInterval(() => { ${FALL} ${SETTLE} } pen.fillRect(x, y, 9, 9); }, 16);`,
  ],
  'a gun whose angle is NaN': ['chase-nan', gun('mx === 200 ? 0 : Math.atan2(my.y, mx)')],
  'jQuery behind a button': [
    'clean',
    `<button id="go">Drop</button><div id="b" style="position:absolute;width:20;height:20"></div>
    <script src="https://example.invalid/jquery-1.9.min.js"></script>
    <script>$('#go').click(() => { ${BALL} setInterval(() => { ${FALL} ${SETTLE} } $('#b').css({ top: y }); }, 15); });</script>`,
  ],
  'a swing, which is not a bounce': [
    'unknown',
    looped('', '', 'disc(300 + 90 * Math.sin(t / 300), 200 + 50 * Math.cos(t / 150));'),
  ],
  'a random walk': [
    'unknown',
    looped(
      'let x = 300, y = 200;',
      'x += Math.random() < 0.5 ? 2 : -2; y += Math.random() < 0.5 ? 2 : -2;',
    ),
  ],
  'a jump of fixed height': ['clean', looped(BALL, `${FALL} if (y > 380) { y = 380; vy = -11; }`)],
  'a spring, which is not a wall': [
    'clean',
    looped(BALL, 'vy = 0.98 * (vy + 0.01 * (200 - y)); y += vy;'),
  ],
  'a ball that is stopped but not lifted out': [
    'sinks',
    looped(BALL, `${FALL} if (y > 380) vy = 0;`),
  ],
  'a script that stops at a library before it sets gravity': [
    'unknown',
    `${looped(BALL, 'vy += g; y += vy;')} new Howl({}); var g = 0.4;`,
  ],
  'a sound ball whose timer throws': [
    'unknown',
    looped(`${BALL} setTimeout(() => x.y.z, 50);`, `${FALL} ${SETTLE} }`),
  ],
  'gravity that a cookie may set': [
    'clean',
    `${looped(BALL, `y += vy += g; ${SETTLE} }`)} var g = Number(document.cookie) || 0.4;`,
  ],
  'gravity from a prompt': [
    'clean',
    looped(`${BALL} const g = parseFloat(prompt('Gravity?', '0.4'));`, `y += vy += g; ${SETTLE} }`),
  ],
  'gravity from a box that is empty': [
    'unknown',
    `<input id="g"><canvas></canvas><script>${looped(BALL, `y += vy += parseFloat(g.value); ${SETTLE} }`)}</script>`,
  ],
  'one ball that lands, and one that falls for ever': [
    'unknown',
    looped(
      `${BALL} let y2 = 9, vy2 = 0;`,
      `${FALL} ${SETTLE} } y2 += vy2 += 0.4;`,
      'disc(x, y); disc(300, y2);',
    ),
  ],
  'a ball that bounces once and leaves': [
    'unknown',
    looped(`${BALL} vx = 3;`, 'x += vx; if (x > 400) vx = -3;'),
  ],
  'a ball on a lift': [
    'unknown',
    looped(
      `${BALL} let lift = 200;`,
      `${FALL} lift += 0.1; if (y > lift) { y = lift; vy = vy < 3 ? 0 : -vy / 2; }`,
      'disc(x, y); pen.fillRect(9, lift + 15, 99, 9);',
    ),
  ],
  'a ball that is thrown into the ceiling': [
    'sticks-in-wall',
    looped(`${BALL} y = 270; vy = -22;`, `${FALL} if (y < 15) vy *= -0.5; ${SETTLE} }`),
  ],
  'easing that starts far from its target': [
    'clean',
    pointed('x = 590; y = 390;', 'x += (mx - x) * 5 * dt; y += (my - y) * 5 * dt;'),
  ],
  'a moon round the pointer': [
    'clean',
    pointed('', 'angle += 3 * dt;', 'disc(mx + 60 * Math.cos(angle), my + 60 * Math.sin(angle));'),
  ],
  'a follower that bobs': [
    'clean',
    pointed(
      '',
      'x += (mx - x) * 5 * dt; y += (my - y) * 5 * dt;',
      'disc(x, y + 8 * Math.sin(t / 200));',
    ),
  ],
  'a gun beside a label on the pointer': ['clean', gun('aim(); pen.fillText("here", mx, my)')],
  'a gun that uses atan': ['wrong-heading', gun('Math.atan(Math.tan(aim()))')],
  'a gun that is given degrees': ['wrong-heading', gun('aim() * 180 / Math.PI')],
  'a gun that converts radians again': ['wrong-heading', gun('aim() * Math.PI / 180')],
  'a gun that aims from the corner': ['wrong-heading', gun('Math.atan2(my, mx)')],
  'a gun with a limited arc': ['clean', gun('Math.max(-1.3, Math.min(1.3, aim()))')],
  'a fountain, whose drops come and go': [
    'unknown',
    looped(
      'let drops = [];',
      `drops = drops.filter(({ y }) => y < 600);
  drops.push({ x: 300, y: 300, vx: 4 * Math.random() - 2, vy: -5 - 4 * Math.random() });
  for (const drop of drops) { drop.x += drop.vx; drop.y += drop.vy += 0.2; }`,
      'for (const { x, y } of drops) disc(x, y);',
    ),
  ],
  'a trail, with physics on a timer of its own': [
    'clean',
    looped(
      `${BALL} let trail = []; setInterval(() => { y += vy += 0.1; ${SETTLE} } }, 10);`,
      'trail = [...trail, y].slice(-10);',
      'for (const each of trail) disc(x, each);',
    ),
  ],
};

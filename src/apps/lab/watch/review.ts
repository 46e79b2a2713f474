/** Shows the ball that was found, lets the reader put it right, and hands its track to the lab. */
import { element, find, prefersStillness } from '../../../base/dom.ts';
import type { Point } from '../../../core/index.ts';
import type { Bench } from '../capture.ts';
import { connectDropMenu } from '../drop-menu.ts';
import { trackOf, type Ball } from './ball.ts';
import { isDuring, type Spell } from './drops.ts';
import type { Correction } from './spots.ts';
import { spreadOf } from './overlay.ts';
import { ScaleForm } from './scale-form.ts';
import { suspectSlowing } from './scale.ts';
import { VideoScreen } from './screen.ts';
import {
  askAboutSlowing,
  explainOverlay,
  LABELS,
  QUESTIONS,
  RULER_STEPS,
  summarise,
} from './wording.ts';
import type { Clip } from './worker.ts';

interface Watched {
  file: Blob;
  clip: Clip;
  ball: Ball | undefined;
  /** Finds the ball again, with the reader's word on some frames. */
  correct(corrections: Correction[], during?: Spell): Promise<Ball | undefined>;
}

/** Plays the bounces once, and rests where the ball is easiest to see: at the top of a rebound. */
function introduce(screen: VideoScreen, ball: Ball | undefined, clip: Clip) {
  if (!ball) return screen.goTo(clip.frames.length >> 1);
  const spots = ball.flights.flatMap((flight) => flight.spots);
  const rebound = ball.flights[1] ?? ball.flights[0];
  const top = rebound.spots.reduce((a, b) => (b.y < a.y ? b : a)).frame;
  if (prefersStillness() || ball.doubt) screen.goTo(top);
  else screen.playOnce(spots[0].frame, spots[spots.length - 1].frame, top);
}

export function review(bench: Bench, watched: Watched): void {
  const { slot, signal } = bench;
  const { clip } = watched;
  const screen = new VideoScreen(slot, watched.file, clip, signal);
  const form = new ScaleForm(find(slot, '.watch-scale'), () => {
    void show();
    // On a phone the fields are a screen below the video that is to be touched.
    if (!form.wantsEnd || form.ends.length) return;
    screen.goTo(screen.frame);
    find(slot, '.watch-screen').scrollIntoView({ block: 'nearest' });
  });
  const undo = find<HTMLButtonElement>(slot, '[data-action=undo]');
  let { ball } = watched;
  const drops = ball?.drops ?? [];
  const dropAt = (time = 0) =>
    Math.max(
      0,
      drops.findIndex((each) => isDuring(each, time)),
    );
  /** What the reader has said of each drop. */
  const verdicts: { corrections: Correction[]; isTrusted: boolean }[] = [];
  const verdict = () => (verdicts[drop] ??= { corrections: [], isTrusted: false });
  let drop = dropAt(ball?.landings[0]?.time);
  const menu = connectDropMenu(
    slot,
    drops.map(({ firstLanding }) => firstLanding),
    async (index) => {
      drop = index;
      if (await correct()) introduce(screen, ball, clip);
    },
  );
  let curve: Point[] = [];
  let isSpeedSettled = false;
  let hasDelivered = false;
  let turn = 0;
  let searches = 0;

  function ask(code: string, words: string, answers: [label: string, act: () => void][] = []) {
    const buttons = answers.map(([label, act], k) =>
      element(
        'button',
        {
          className: k ? '' : 'primary',
          onclick: () => {
            act();
            void show();
            find(slot, '[data-action=play]').focus({ preventScroll: true });
          },
        },
        label,
      ),
    );
    const question = element(
      'div',
      {},
      element('p', {}, words),
      element('div', { className: 'button-row' }, ...buttons),
    );
    question.dataset.question = code;
    question.setAttribute('role', 'alert');
    find(slot, '.watch-question').replaceChildren(question);
  }

  /** The track to hand over, if there is one that can be trusted. Otherwise it asks. */
  function measurement() {
    find(slot, '.watch-question').replaceChildren();
    if (!ball) return ask('no-ball', QUESTIONS['no-ball']);
    if (ball.doubt && !verdict().isTrusted)
      return ask(ball.doubt, QUESTIONS[ball.doubt], [
        [LABELS.useTrack, () => (verdict().isTrusted = true)],
      ]);
    const { slowedBy } = form;
    const pixelsPerMetre = form.pixelsPerMetre(ball);
    const track = trackOf(ball, slowedBy);
    const slowing = isSpeedSettled ? undefined : suspectSlowing(ball, slowedBy, pixelsPerMetre);
    const likely = slowing?.likely;
    if (!likely) return { track: { ...track, pixelsPerMetre }, seemsSlow: !!slowing };
    // e stands whatever the answer is, so only g waits for it.
    ask('slow-motion', askAboutSlowing(likely), [
      [LABELS.wasSlowed, () => (form.slowedBy = likely)],
      [LABELS.wasNotSlowed, () => (isSpeedSettled = true)],
    ]);
    return { track };
  }

  function draw() {
    const placed = verdict().corrections.flatMap(({ frame, place }) =>
      place ? { frame, place } : [],
    );
    screen.show({ ball, curve, placed, ends: form.shownEnds });
  }

  async function show() {
    // Until the search ends, the ball may be another drop's.
    if (searches) return;
    const mine = ++turn;
    const { slowedBy } = form;
    const { track, seemsSlow = false } = measurement() ?? {};
    find(slot, '[role=status]').textContent = form.wantsEnd
      ? RULER_STEPS[form.ends.length]
      : summarise(ball, seemsSlow);
    find(slot, '.watch-key').textContent = ball ? explainOverlay(!!spreadOf(ball, clip)) : '';
    undo.disabled = !verdict().corrections.length;
    draw();
    // A result that is already on the page must not outlive its track, so an empty one replaces it.
    if (!track && !hasDelivered) return;
    hasDelivered = true;
    const fit = await bench.deliver(track ?? { kind: 'track', points: [] }, menu.chosen());
    if (mine !== turn) return;
    curve = fit?.curve.map(({ x, y }) => ({ x: x * slowedBy, y })) ?? [];
    draw();
  }

  /** Returns false if a later search overtook this one. */
  async function correct(): Promise<boolean> {
    draw();
    searches++;
    const found = await watched.correct(verdict().corrections, drops.at(drop));
    if (--searches) return false;
    [ball, curve] = [found, []];
    void show();
    return true;
  }

  function correctFrame(place?: Point) {
    drop = dropAt(clip.frames[screen.frame].time);
    menu.show(drop);
    verdict().corrections.push({ frame: screen.frame, place });
    void correct();
  }

  screen.onPoint = (place) => (form.wantsEnd ? form.addEnd(place) : correctFrame(place));
  find(slot, '[data-action=skip]').onclick = () => correctFrame();
  undo.onclick = () => {
    screen.goTo(verdict().corrections.pop()?.frame ?? screen.frame);
    void correct();
  };
  menu.show(drop);
  introduce(screen, ball, clip);
  void show();
}

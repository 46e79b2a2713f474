/** What was seen, in the reader's units. */
import { formatDigits, withUnit } from '../../../base/show-number.ts';
import { counted } from '../../../base/words.ts';
import type { Measures } from '../diagnosis.ts';
import type { Finding } from '../judge/finding.ts';
import { asCode, surfaces, unitOf } from './phrases.ts';

const secondsOf = (seconds: number) => withUnit(formatDigits(seconds, 2), 's');
const percentOf = (share: number) => `${formatDigits(100 * share, share < 1 ? 2 : 3)}%`;
const degreesOf = (degrees: number) => withUnit(formatDigits(degrees, degrees < 10 ? 2 : 3), '°');

export function evidenceWords(
  { evidence: found, time = 0 }: Finding,
  { pixels }: Measures,
): string {
  const length = (value: number, per = '') => withUnit(formatDigits(value), unitOf(pixels) + per);
  const at = `At ${secondsOf(time)}`;
  switch (found?.code) {
    case undefined:
      return '';
    case 'lost':
      return `${at} its position became NaN, and never recovered.${found.blank ? ` It began with ${asCode(found.blank)}, which was not a number.` : ''}`;
    case 'lost-angle':
      return `${at} its angle became NaN, so it does not turn.${found.blank ? ` It began with ${asCode(found.blank)}, which was not a number.` : ''}`;
    case 'lost-on-target':
      return 'With its target exactly where it stood, its position became NaN and it vanished.';
    case 'lost-at-rest':
      return 'Put at rest just inside the floor, its position stopped being a number.';
    case 'pull-grows':
      return `In one fall its acceleration grew from ${length(found.early, '/frame²')} to ${length(found.late, '/frame²')}.`;
    case 'hangs':
      return `${at} it stopped at the top of a bounce, ${length(found.height)} above the floor, and stayed there.`;
    case 'trapped':
      return `${at} it went into the floor, and was turned back down before it got out. It turned round ${counted(found.turns, 'time')} in there, and in the end was at least ${length(found.depth)} deep.`;
    case 'creeps':
      return `${at} it began to sink. After ${secondsOf(found.seconds)} it was ${length(found.depth)} deep, and still going.`;
    case 'rests-inside':
      return `It came to rest ${length(found.depth)} inside the floor.`;
    case 'half-hidden':
      return `It stops with its centre on the bottom edge, so ${length(found.radius)} of it is out of sight.`;
    case 'steps-over':
      return `Nothing stopped it. Your test waits for it to be exactly ${formatDigits(found.value, 6)}, and it went from one side of that to the other in a single frame.`;
    case 'blank-test':
      return `Nothing stopped it. ${asCode(found.blank)} has no value, so the test that uses it is never true.`;
    case 'falls-through':
      return `After ${counted(found.bounces, 'bounce')} it fell through the floor, and went on falling.`;
    case 'gains':
    case 'loses':
      return `It fell from ${length(found.first)} above the floor, and after ${counted(found.bounces, 'bounce')} it rose to ${length(found.last)}.${found.code === 'loses' ? ' Each bounce keeps all of its speed, so it should lose nothing.' : ''}`;
    case 'hops':
      return `After ${secondsOf(found.seconds)} it was still hopping by ${length(found.height)}, and the hops were getting no smaller.`;
    case 'slides':
      return `${at} it stopped bouncing. ${secondsOf(found.seconds)} later it was still going along the floor at ${length(found.speed, '/s')}, and not slowing.`;
    case 'stuck':
      return `${at} it was caught in the ${surfaces[found.surface]}, and turned round ${counted(found.turns, 'time')} running.`;
    case 'stuck-when-thrown':
      return `Thrown at the ${surfaces[found.surface]} at ${length(found.step, '/frame')}, it was caught there, and turned round ${counted(found.turns, 'time')} running.`;
    case 'stuck-when-placed':
      return `Put a little inside the ${surfaces[found.surface]} and already leaving, it was turned back in, ${counted(found.turns, 'time')} running. A resized window or an unlucky start would do that.`;
    case 'through':
      return `The ${surfaces[found.surface]} stops a slow ball. At ${length(found.step, '/frame')} it went straight through.`;
    case 'through-ball':
      return `${at} two balls passed through each other, closing at ${length(found.step, '/frame')}. Slower ones collide.`;
    case 'clings':
      return `${at} two balls met and stayed overlapped for ${secondsOf(found.seconds)}, turning round ${counted(found.turns, 'time')}.`;
    case 'through-paddle':
      return `${at} it jumped clean over a paddle, at ${length(found.step, '/frame')}. That paddle stops a slower ball.`;
    case 'locked':
      return `${at} two balls met, collided ${counted(found.knocks, 'time')} without parting, and stayed together for ${secondsOf(found.seconds)}.`;
    case 'trips':
      return `Sliding on the level, it was checked ${counted(found.times, 'time')}, once in every ${length(found.spacing)}.`;
    case 'carried':
      return `${at} a paddle met it, and pushed it along on its face for ${secondsOf(found.seconds)} at ${length(found.speed, '/s')}.`;
    case 'keeps-share':
      return `It loses ${percentOf(1 - found.kept)} of its speed in every frame, so gravity can never take it past ${length(found.limit, '/s')}.`;
    case 'drag-overdone':
      return `${at} it was going at ${length(found.step, '/frame')}, and drag took ${percentOf(found.taken)} of that in one frame. Above ${length(found.limit, '/frame')} it takes more than there is, and turns the ball round.`;
    case 'flat-bounce':
      return `It bounced along a slope of ${degreesOf(found.angle)}, and its sideways speed never changed.`;
    case 'axis-drag':
      return `Its sideways drag took no notice of how fast it rose or fell. ${at} that drag should have been ${formatDigits(found.ratio, 2)} times as strong.`;
    case 'swings-grow':
      return `It swung through ${length(found.first)}, and ${counted(found.swings, 'swing')} later through ${length(found.last)}.`;
    case 'thrown-out':
      return `${at} it went into the floor at ${length(found.before, '/frame')}, and came out at ${length(found.after, '/frame')}.`;
    case 'flips':
      return `It turned round in every frame, and went further each time: ${length(found.first)}, and ${counted(found.swings, 'frame')} later ${length(found.last)}.`;
    case 'per-frame':
      return `It moves a fixed amount in each frame, so at ${withUnit(String(found.rate), 'Hz')} it ran ${formatDigits(found.ratio, 2)} times as fast as at 60.`;
    case 'rate-differs':
    case 'drag-differs': {
      const isTurn = 'turning' in found && found.turning;
      const size = isTurn ? degreesOf : length;
      return `In ${secondsOf(found.seconds)} it ${isTurn ? 'turned' : 'went'} ${size(found.usual)} at 60 frames a second, but ${size(found.other)} at ${found.rate}.`;
    }
    case 'flung':
      return `After ${secondsOf(found.hidden)} in a hidden tab it was flung ${length(found.beyond)} beyond anywhere that it goes by itself.`;
    case 'shakes':
      return `${at} it arrived, stepped past and turned round, ${counted(found.turns, 'time')}. It overshoots by up to one stride, which is ${length(found.size)}.`;
    case 'circles':
      return `It flew past its target and circled it. After ${secondsOf(found.seconds)} it was still swinging through ${length(found.size)}.`;
    case 'swings':
      return `It went ${length(found.size)} past its target before it settled.`;
    case 'short':
      return `It stopped about ${length(found.gap)} from its target.`;
    case 'long-way':
      return `It turned ${degreesOf(found.turned)} the wrong way, where ${degreesOf(found.enough)} the other way would do.`;
    case 'wobbles':
      return `Facing a target that was still, it went on shaking through ${degreesOf(found.size)}.`;
    case 'faces-away':
      return 'Wherever the target was, it pointed the opposite way.';
    case 'faces-away-by-half':
      return 'With the target on one side it pointed at it, and on the other it pointed the opposite way.';
    case 'faces-sideways':
      return 'Wherever the target was, it pointed a quarter of a turn to one side.';
    case 'wrong-angle-unit':
      return found.tooFar
        ? 'It turned 57 times as far as it should, so degrees are being taken for radians.'
        : 'It turned a 57th of what it should, so radians are being taken for degrees.';
    case 'aims-from-elsewhere':
      return `It was true on a distant target, but missed a near one by ${degreesOf(found.miss)}, so it measures from somewhere other than where it is drawn.`;
    case 'faces-mirrored':
      return 'As the target went round it one way, it turned the other way.';
    case 'on-its-back':
      return 'To face left it is turned half round and not flipped, so its top is at the bottom.';
  }
}

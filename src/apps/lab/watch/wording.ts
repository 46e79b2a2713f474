/** Everything that Watch says. */
import { formatCount, formatNumber } from '../../../base/show-number.ts';
import { quote } from '../../../base/text.ts';
import { counted } from '../../../base/words.ts';
import type { Ball } from './ball.ts';
import { LIMITS, type VideoProblem } from './problem.ts';

const OWN_APP = 'Or film the drop with a camera app, and choose that video here.';
const TRIM = 'Trim it to the drop in your photos app, and choose it again.';

export function explainProblem(problem: VideoProblem): string {
  const amount = 'amount' in problem ? formatCount(Math.ceil(problem.amount)) : '';
  return {
    'no-webcodecs':
      'This browser cannot take a video apart into frames. Open this page, at an https address, in a recent Chrome, Edge or Safari, or in Firefox on a computer.',
    unreadable:
      'That file is not a video that the lab can open, or it was cut short. The lab opens MP4, MOV, WebM and MKV. Save it as MP4, and choose it again.',
    'camera-refused': `The camera is not allowed for this page. Allow it from the icon beside the page’s address, and try again. ${OWN_APP}`,
    'no-camera': `No camera could be started. Close any call or app that is using it, and try again. ${OWN_APP}`,
    'no-picture': 'That file has no picture in it.',
    hevc: 'That video is in HEVC (H.265), which this browser cannot decode. Open this page on the phone that filmed it. Or film again in H.264: on an iPhone choose Settings, Camera, Formats, Most Compatible, and on Android turn off high-efficiency video.',
    codec: `This browser cannot decode that video’s format, ${quote('name' in problem ? problem.name : '')}. Save it as MP4 with H.264, and choose it again.`,
    damaged:
      'That video could not be decoded to its end. Copy it from the camera again, or save it as MP4 with H.264.',
    'too-short':
      'That video has too few frames to show a bounce. Film from before the drop until the ball has bounced a few times.',
    'too-large': `That video is ${amount} MB, and Watch takes up to ${formatCount(LIMITS.megabytes)} MB. ${TRIM}`,
    'too-long': `That video lasts ${amount} seconds, and Watch takes up to ${LIMITS.seconds}. ${TRIM}`,
    'too-wide': `That video is ${amount} pixels across, and Watch takes up to ${formatCount(LIMITS.pixelsAcross)}. Film at 1080p, which is plenty.`,
    'not-loaded': 'Watch could not be loaded. Check the connection, and reload the page.',
  }[problem.code];
}

export const STATUS = {
  asking: 'Asking for the camera…',
  aiming: 'Prop the camera still, with the floor and the whole drop in view.',
  filming: `Recording, for up to ${LIMITS.filmingSeconds} seconds. Drop the ball.`,
  watching: 'Looking for the ball…',
  cancelled: 'Cancelled. Nothing was measured.',
};

export const LABELS = {
  play: 'Play',
  pause: 'Pause',
  stopFilming: 'Stop and measure',
  useTrack: 'Use this track',
  wasSlowed: 'Yes, it was',
  wasNotSlowed: 'No, it is at true speed',
};

const UPRIGHT = 'If the video is on its side, turn it in your photos app first.';
const POINT = 'If the ring is not on the ball, touch the ball.';

export const QUESTIONS = {
  'no-ball': `No bouncing ball was found. Step through the video and touch the ball in five frames of its fall and five of its rebound. Or film again, with the phone propped still and a plain wall that is unlike the ball. ${UPRIGHT}`,
  'no-bounce': `Something falls, but it was not seen to bounce, so this track can give g and not e. If it does bounce, touch the ball in five frames of the rebound. ${UPRIGHT}`,
  'few-frames': `The ball was seen in very few frames. Is this its track? ${POINT}`,
  ragged: `This track wanders from a ball’s arcs, so a shadow, a hand or a moving camera may have pulled on it. Is it the ball’s? ${POINT}`,
  'one-landing':
    'Only one bounce was followed, and one cannot show whether the ball moved toward the camera or away. If it did, e may be out by 0.05 or more. Use this track if it bounced on the spot, or film more bounces from further back.',
  'two-balls':
    'More than one thing bounces in this video, and not alike. Is the ring on the one you mean? If not, touch that one while it is in the air.',
};

export const askAboutSlowing = (slowing: number): string =>
  `At this scale the ball falls far too gently for the Earth. Was the video filmed in slow motion, ${slowing} times slower than life? If not, check the length that you gave.`;

export const nameSlowing = (slowing: number): string =>
  slowing === 1 ? 'True speed' : `${slowing} times slower`;

export const nameFrame = (frame: number, time: number): string =>
  `Frame ${frame + 1}, at ${formatNumber(time, 2)} seconds`;

export const RULER_STEPS = [
  'On the video, touch one end of something whose length you know. It should be as far from the camera as the ball is.',
  'Now touch its other end.',
  'Both ends are marked.',
];

export const ENDS_TOO_CLOSE =
  'Those ends are too close together to measure by. Mark something longer.';

export const NEEDS_UPRIGHT =
  'The camera is tilted, so heights look shorter than widths. For g, mark an upright length beside the ball, or film again with the camera level.';

export const explainOverlay = (isSpread: boolean): string =>
  `Yellow dots are where the ball was seen, and the blue line is the fit${isSpread ? ', both spread sideways in time' : ''}.`;

export function summarise(ball: Ball | undefined, seemsSlow: boolean): string {
  if (!ball) return '';
  const frames = ball.flights.reduce((count, { spots }) => count + spots.length, 0);
  return [
    `Followed through ${formatCount(frames)} frames and ${counted(ball.landings.length, 'bounce')}.`,
    ball.unmatched.length &&
      `What you touched in frame ${ball.unmatched[0] + 1} is on no flight yet: touch it in more frames, or undo.`,
    ball.lacksFirstFall &&
      'The first fall is left out, since it does not gather speed as the others do.',
    ball.isSeenSteeply && 'The camera is tilted, and that is allowed for.',
    ball.mayBeShadow && 'It is grey, as a shadow is, so check that the ring is on the ball.',
    seemsSlow && 'It looks like slow motion: e is the same, but set the speed for true times.',
  ]
    .filter(Boolean)
    .join(' ');
}

import { ball, defineDemo, dot, line, room, ruler, text } from '#/notebook';
import { dropPiece } from '#/steps/drop-piece.ts';
import { params } from './params.ts';
import { BEFORE, measure, RADIUS, readTrace, shown, startDrop, traceOf } from './trace.ts';

/** Units of paper that pass under the pen in the whole run. */
const PAPER = 140;
const duration = (p: { trialGravity: number }) => measure({ gravity: p.trialGravity }).duration;

export default defineDemo({
  params,
  title: 'The trace',
  description:
    'The piece draws its own height as time runs to the right. Three marks appear as it goes: touchdown, the top of the rebound, and the end of the last hop.',
  bounds: { left: 0, right: PAPER + 6, bottom: -8, top: 93 },
  aspect: 1.25,
  lengthUnit: 'u',
  controls: ['trialGravity'],
  duration,
  poster: duration,
  repeat: true,
  steps: { dropPiece },

  start: (p, { dropPiece }) => startDrop(dropPiece, { ...BEFORE, gravity: p.trialGravity }, 1),

  draw(run, p, past) {
    const pace = PAPER / duration(p);
    const at = (time: number, y = 0) => ({ x: Math.min(PAPER, time * pace), y });
    const trace = traceOf(past);
    const { touchdown, peak, settling } = readTrace(trace);
    const shapes = [
      room(),
      ruler({ at: 0, to: 80, unit: 'u' }),
      line(
        trace.map(({ time, height }) => at(time, height)),
        { stroke: 'blue', width: 2.5 },
      ),
      ball({ ...run.ball(0), x: at(run.time).x }),
    ];
    if (touchdown === undefined || !peak) return shapes;
    const top = at(peak.time, peak.height);
    const rest = at(touchdown + (settling ?? run.time - touchdown), 52);
    return [
      ...shapes,
      dot(at(touchdown), { fill: 'purple' }, 4),
      text(at(touchdown), `touchdown ${shown(touchdown, 's')}`, {
        colour: 'purple',
        bold: true,
        dy: -19,
      }),
      line([at(peak.time), top], { stroke: 'blue', dash: 'dashed' }),
      // Above the piece, which passes over the peak.
      text({ ...top, y: top.y + 2 * RADIUS }, `rebound ${shown(peak.height, 'u')}`, {
        colour: 'blue',
        bold: true,
        align: 'left',
        dy: 8,
        dx: -8,
      }),
      line([at(touchdown, 48), at(touchdown, 52), rest, { ...rest, y: 48 }], { stroke: 'red' }),
      text(at(touchdown, 52), `settling ${shown(settling, 's')}`, {
        colour: 'red',
        bold: true,
        align: 'left',
        dy: 11,
      }),
    ];
  },
});

/** Runs a program again on another screen, and in a tab that is hidden for a while. */
import { passed } from '../judge/finding.ts';
import { AXES, legsOf, setsOff, unbroken, type Path } from '../judge/path.ts';
import { ignoresTime, judgeFrameRate, judgeHiddenTab } from '../judge/timing.ts';
import { shownIn, type Shown, type Visit, type Watched } from './visit.ts';
import { takesTime } from './wake.ts';

interface ClockReport {
  findings: Shown[];
  /** It moves by a fixed amount in each frame, so its figures are best given by the frame. */
  perFrame: boolean;
}

const HIDDEN_SECONDS = 5;

export async function examineClocks(
  { patient, watch }: Visit,
  run: Watched,
  path: Path,
  bounces: boolean,
): Promise<ClockReport> {
  const { trial, take } = run;
  const isLone = !!trial.drive?.everyFrame.length;
  const isGivenTime = takesTime(patient, trial.drive);
  const paces = patient.program.sketch;
  if (isLone ? !isGivenTime : !patient.readsTime && (paces || !take.usesFrames)) {
    // Timers and p5 keep their own pace, whatever the screen's.
    return {
      findings: isLone ? [] : shownIn(run, path.id, [passed('frame-rate')]),
      perFrame: true,
    };
  }
  const rate = paces ? 30 : 144;
  const again = await watch({ ...trial, rate, seconds: setsOff(path) + 2.5 });
  const other = again.paths.find(({ id }) => id === path.id);
  if (!other) return { findings: [], perFrame: !isGivenTime };
  const findings = shownIn(again, path.id, judgeFrameRate(path, other, rate, isGivenTime));
  const perFrame = isGivenTime
    ? trial.drive?.time === 'frames'
    : ignoresTime(path, other) && (take.usesFrames || !patient.readsTime);
  if (isLone || !bounces) return { findings, perFrame };
  if (perFrame)
    return {
      findings: [...findings, ...shownIn(run, path.id, [passed('hidden-tab')])],
      perFrame,
    };

  const hidden = { time: setsOff(path) + 0.25, seconds: HIDDEN_SECONDS };
  const woken = await watch({ ...trial, hidden, seconds: hidden.time + hidden.seconds + 3 });
  const after = woken.paths.find(({ id }) => id === path.id);
  const penned = AXES.filter((axis) => legsOf(unbroken(path, axis)[axis], path.pixel).length > 2);
  return {
    findings: [
      ...findings,
      ...shownIn(woken, path.id, after ? judgeHiddenTab(path, after, penned, hidden) : []),
    ],
    perFrame,
  };
}

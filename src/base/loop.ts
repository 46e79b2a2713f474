/** The page's one animation loop. It runs only while something has asked for the next frame. */

/** `seconds` is the time since the frame before, or 0 if the loop had stopped. */
export type Tick = (seconds: number) => void;

/** A longer gap is a hidden tab or a stall, and catching up on it would be a jump. */
const LONGEST_FRAME = 0.1;

/** Seconds. Longer than one frame at 50 Hz. */
const LATE_FRAME = 0.025;

let wasLate = false;
let waiting = new Set<Tick>();
let previous: number | undefined;

function runFrame(now: number) {
  const due = waiting;
  const seconds = Math.min(LONGEST_FRAME, (now - (previous ?? now)) / 1000);
  wasLate = seconds > LATE_FRAME;
  waiting = new Set();
  for (const tick of due) {
    try {
      tick(seconds);
    } catch (error) {
      reportError(error); // One broken island must not freeze the others.
    }
  }
  previous = waiting.size ? now : undefined;
}

/** Whether the device fell behind in the last frame. */
export const isBehind = (): boolean => wasLate;

/** Calls `tick` once on the next frame, however often it is asked for. */
export function nextFrame(tick: Tick): void {
  if (!waiting.size) requestAnimationFrame(runFrame);
  waiting.add(tick);
}

/** Tells `listener` whenever `element` comes into or leaves the screen, grown by `margin`. */
export function watchVisibility(
  element: Element,
  listener: (visible: boolean) => void,
  margin = '0px',
): void {
  new IntersectionObserver((entries) => listener(entries[entries.length - 1].isIntersecting), {
    rootMargin: `${margin} 0px`,
  }).observe(element);
}

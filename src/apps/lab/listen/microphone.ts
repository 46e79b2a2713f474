import { SoundProblem, type SoundProblemCode } from './problem.ts';
import relayUrl from './relay.worklet.ts?worker&url';

/** What a browser does to make speech clear would take the taps out. */
const UNTREATED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };

const PROBLEMS: Record<string, SoundProblemCode | undefined> = {
  NotFoundError: 'no-microphone',
  NotReadableError: 'microphone-busy',
  AbortError: 'microphone-busy',
};

interface Listener {
  onSamples(samples: Float32Array, sampleRate: number): void;
  /** The microphone was unplugged, or taken by something else. */
  onLost(): void;
}

/** Listens until `signal` is aborted. */
export async function openMicrophone(listener: Listener, signal: AbortSignal): Promise<void> {
  if (!isSecureContext) throw new SoundProblem('insecure');
  const stream = await navigator.mediaDevices
    .getUserMedia({ audio: UNTREATED })
    .catch(({ name }: DOMException) => {
      throw new SoundProblem(PROBLEMS[name] ?? 'refused');
    });
  const [track] = stream.getTracks();
  if (signal.aborted) return track.stop();
  const context = new AudioContext();
  signal.addEventListener('abort', () => {
    track.stop();
    void context.close();
  });
  track.onended = listener.onLost;
  await context.audioWorklet.addModule(relayUrl).catch(() => {
    throw new SoundProblem('not-loaded');
  });
  if (signal.aborted) return;
  const relay = new AudioWorkletNode(context, 'relay', {
    channelCount: 1,
    channelCountMode: 'explicit',
  });
  relay.port.onmessage = ({ data }) =>
    signal.aborted || listener.onSamples(data, context.sampleRate);
  // The relay is silent, but Safari runs only what leads to the speakers.
  context.createMediaStreamSource(stream).connect(relay).connect(context.destination);
  await context.resume();
}

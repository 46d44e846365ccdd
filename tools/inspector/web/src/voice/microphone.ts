/** The browser's microphone, as a stream of `microphone` commands. */
import { signal } from '@preact/signals';
import { attempt, tell } from '../link/acting';
import { messageOf } from '../link/server';
import { audioContext } from './speakers';

const mostSamples = 16_000;

export const isOn = signal(false);
export const isKeyDown = signal(false);

let close: (() => void) | null = null;
let isStreaming = false;
/** Samples, and changes of the key, in the order in which they came. */
const waiting: (Float32Array | boolean)[] = [];
let isSending = false;

function encoded(chunks: Float32Array[]): string {
  const bytes = chunks.flatMap((chunk) =>
    [...chunk].map((sample) => {
      const whole = Math.round(Math.max(-1, Math.min(1, sample)) * 32767);
      return String.fromCharCode(whole & 255, (whole >> 8) & 255);
    }),
  );
  return btoa(bytes.join(''));
}

/** One request at a time, so that they cannot overtake each other. */
async function send(): Promise<void> {
  if (isSending) return;
  isSending = true;
  while (waiting.length > 0) {
    const chunks: Float32Array[] = [];
    for (
      let count = 0, next = waiting[0];
      next instanceof Float32Array && count < mostSamples;
      next = waiting[0]
    ) {
      count += next.length;
      chunks.push(next);
      waiting.shift();
    }
    const fields =
      chunks.length > 0
        ? { samples: encoded(chunks), rate: audioContext().sampleRate }
        : { talk_key: waiting.shift() };
    const { error } = await attempt('command', { command: 'microphone', ...fields });
    if (error !== undefined) {
      waiting.length = 0;
      tell(error, true);
      switchOff();
    }
  }
  isSending = false;
}

/** With the key up and nothing listening, only the last moment is kept, as the next utterance's pre-roll. */
function hear(chunk: Float32Array): void {
  waiting.push(chunk);
  if (isKeyDown.value || isStreaming) return void send();
  const preRoll = (0.3 * audioContext().sampleRate) / chunk.length;
  while (waiting.length > preRoll && waiting.every((one) => typeof one !== 'boolean')) waiting.shift();
}

export async function switchOn(): Promise<void> {
  if (isOn.value) return;
  isOn.value = true;
  try {
    if (!isSecureContext) throw new Error('a browser lends it only to a page on its own machine');
    const context = audioContext();
    await context.audioWorklet.addModule('tap.js');
    const audio = { echoCancellation: true, noiseSuppression: false, autoGainControl: false };
    const stream = await navigator.mediaDevices.getUserMedia({ audio });
    const tap = new AudioWorkletNode(context, 'tap', { numberOfOutputs: 0 });
    tap.port.onmessage = ({ data }: MessageEvent<Float32Array>) => hear(data);
    const source = context.createMediaStreamSource(stream);
    source.connect(tap);
    close = () => {
      source.disconnect();
      tap.port.onmessage = null;
      for (const track of stream.getTracks()) track.stop();
    };
  } catch (failure) {
    isOn.value = false;
    tell(`the microphone cannot be used: ${messageOf(failure)}`, true);
  }
}

export function switchOff(): void {
  close?.();
  close = null;
  isOn.value = isKeyDown.value = false;
}

export function setKey(isDown: boolean): void {
  if (isDown === isKeyDown.value) return;
  isKeyDown.value = isDown;
  if (isDown) void switchOn();
  waiting.push(isDown);
  void send();
}

/** For the modes that need no key. */
export function setStreaming(isWanted: boolean): void {
  isStreaming = isWanted;
  if (isWanted) void switchOn();
}

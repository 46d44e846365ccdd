/** Playing people's clips, each person's in turn and the radio's likewise. */
import { ask } from '../link/server';
import type { Clip } from './events';

interface Playing {
  clip: Clip;
  source: AudioBufferSourceNode;
  begins: number;
}

let context: AudioContext | null = null;
let playing: Playing[] = [];
let fetched: Promise<unknown> = Promise.resolve();
let hushes = 0;

/** A browser lets it sound only once the user has done something, so it is made no sooner. */
export function audioContext(): AudioContext {
  context ??= new AudioContext();
  void context.resume();
  return context;
}

const channelOf = ({ radio, person }: Clip) => (radio ? 'radio' : person.id);

function start(clip: Clip, { rate, samples }: { rate: number; samples: string }): void {
  const speakers = audioContext();
  const bytes = Uint8Array.from(atob(samples), (letter) => letter.charCodeAt(0));
  if (bytes.length === 0) return;
  const buffer = speakers.createBuffer(1, bytes.length / 2, rate);
  buffer.getChannelData(0).set(Float32Array.from(new Int16Array(bytes.buffer), (sample) => sample / 32768));
  const before = playing.filter((other) => channelOf(other.clip) === channelOf(clip));
  const begins = Math.max(speakers.currentTime, ...before.map((other) => other.begins + other.clip.seconds));
  const source = new AudioBufferSourceNode(speakers, { buffer });
  source.connect(speakers.destination);
  source.onended = () => (playing = playing.filter((other) => other.source !== source));
  source.start(begins);
  playing.push({ clip, source, begins });
}

export function play(clip: Clip): void {
  if (!context) return;
  const askedAfter = hushes;
  const sound = ask<{ rate: number; samples: string }>(`voice/clips/${clip.clip}`).catch(() => null);
  fetched = fetched.then(() => sound).then((audio) => audio && askedAfter === hushes && start(clip, audio));
}

export function hush(): void {
  ++hushes;
  for (const { source } of playing.splice(0)) source.stop();
}

/** What is sounding, and the shape of its speaker's mouth. */
export function sounding(): { clip: Clip; viseme: string } | null {
  const now = context?.currentTime ?? 0;
  const current = playing.find(({ clip, begins }) => begins <= now && now < begins + clip.seconds);
  if (!current) return null;
  const shapes = current.clip.visemes.filter(([begins]) => begins <= now - current.begins);
  return { clip: current.clip, viseme: shapes.at(-1)?.[1] ?? 'sil' };
}

/** Whether the world has a voice, and what it has heard and said. */
import { signal } from '@preact/signals';
import type { Named } from '../link/answers';
import { keepAsking } from '../link/asking';
import { tools } from '../state/models';
import { hush, play } from './speakers';

export interface Clip {
  clip: number;
  person: Named;
  radio: boolean;
  text: string;
  seconds: number;
  visemes: [begins: number, name: string][];
}

/** One utterance, with what each event has added to it. */
export interface Exchange {
  utterance: number;
  text?: string;
  status?: string;
  message?: string;
  error?: string;
  clipped?: boolean;
  to?: 'order' | 'conversation' | 'nobody';
  hearer?: Named | null;
  because?: string;
  overheard_by?: Named[];
  ms: Record<string, number>;
  replies: Clip[];
}

type Event =
  | { event: 'microphone'; listening: boolean; mode: string }
  | { event: 'interrupted' | 'unspoken' | 'finished' }
  | ({ event: 'partial' | 'heard' | 'answered'; utterance: number } & Partial<Exchange>)
  | ({ event: 'clip'; line: number; utterance?: number; ms?: Exchange['ms'] } & Clip);

const mostExchanges = 30;

export const hasVoice = (): boolean => tools.value.includes('voice');
export const light = signal({ listening: false, mode: 'off' });
export const exchanges = signal<Exchange[]>([]);

const utteranceOfLine = new Map<number, number>();

function amend(utterance: number, { ms = {}, replies = [], ...rest }: Partial<Exchange>): void {
  const known = exchanges.value.find((one) => one.utterance === utterance) ?? {
    utterance,
    ms: {},
    replies: [],
  };
  const amended = { ...known, ...rest, ms: { ...known.ms, ...ms }, replies: [...known.replies, ...replies] };
  exchanges.value = [...exchanges.value.filter((one) => one !== known), amended]
    .sort((a, b) => a.utterance - b.utterance)
    .slice(-mostExchanges);
}

function take(event: Event): void {
  switch (event.event) {
    case 'microphone':
      return void (light.value = event);
    case 'interrupted':
      return hush();
    case 'unspoken':
    case 'finished':
      return;
    case 'clip': {
      play(event);
      if (event.utterance !== undefined) utteranceOfLine.set(event.line, event.utterance);
      const utterance = utteranceOfLine.get(event.line);
      return utterance === undefined ? undefined : amend(utterance, { ms: event.ms, replies: [event] });
    }
    default:
      return amend(event.utterance, event);
  }
}

/** What happened before the page was opened is left out. */
export function followVoice(): void {
  let seen: number | null = null;
  keepAsking(0, (ask) => {
    if (!hasVoice()) return void (seen = null);
    ask<{ events: Event[]; latest: number }>(
      `voice/events/${seen ?? Number.MAX_SAFE_INTEGER}`,
      ({ events, latest }) => {
        seen = latest;
        events.forEach(take);
      },
    );
  });
}

/** Speaking through the browser's microphone, and where the time went. */
import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { command, tell } from '../link/acting';
import { useAnswer } from '../link/asking';
import { camera } from '../map/camera';
import { gazeAt, pointed } from '../map/gaze';
import { isTyping } from '../map/keys';
import { Bars, Choices, Section } from '../parts';
import { commander } from '../state/battle';
import { openPanel, selectedPerson } from '../state/focus';
import { joinAt, player } from '../state/player';
import { isReadOnly } from '../state/world';
import { exchanges, followVoice, hasVoice, light, type Exchange } from '../voice/events';
import { isKeyDown, isOn, setKey, setStreaming, switchOff } from '../voice/microphone';
import { sounding } from '../voice/speakers';
import { capitalised } from '../words';
import type { Panel } from './panel';

type Addressee = 'order' | 'selected' | null;

const isHandsFree = signal(false);
const addressee = signal<Addressee>(null);
const speaker = () => commander.value?.person ?? player.value;

const lights: Record<string, string> = {
  off: 'Not listening',
  wake: 'Waiting for “Hey” and a name',
  called: 'Listening for the order',
  conversation: 'Listening, while you are in conversation',
  open: 'Listening',
  key: 'Listening',
};

const stages: [key: string, name: string][] = [
  ['silence', 'End of speech'],
  ['recognising', 'Recognising'],
  ['routing', 'Routing'],
  ['answering', 'Answering'],
  ['speaking', 'First audio'],
];

/** How wide and how open the mouth is, from 0 to 1. */
const mouths: Record<string, [number, number]> = {
  sil: [0.7, 0.06],
  PP: [0.6, 0.03],
  FF: [0.7, 0.15],
  TH: [0.7, 0.3],
  DD: [0.75, 0.35],
  kk: [0.75, 0.45],
  CH: [0.55, 0.4],
  SS: [0.9, 0.2],
  nn: [0.75, 0.3],
  RR: [0.5, 0.35],
  aa: [0.8, 1],
  E: [0.9, 0.6],
  ih: [1, 0.35],
  oh: [0.55, 0.85],
  ou: [0.35, 0.45],
};

function address(): void {
  const [thing, isFree] = [pointed.peek(), isHandsFree.value];
  void command('listen', {
    speaker: speaker(),
    wake: isFree,
    proximity: isFree,
    to: addressee.value === 'order' ? 'order' : null,
    hearer: addressee.value === 'selected' ? selectedPerson.value : null,
    gaze: thing && speaker() !== null ? gazeAt(thing) : null,
  });
}

function press(): void {
  if (!hasVoice() || isReadOnly.value || isKeyDown.value) return;
  if (speaker() === null) {
    openPanel.value = 'voice';
    return tell('Only a player can speak. Walk in first.');
  }
  address();
  setKey(true);
}

function release(): void {
  if (!isKeyDown.value) return;
  address(); // They may have pointed while they spoke.
  setKey(false);
}

function start(): void {
  followVoice();
  addEventListener('keydown', (event) => {
    if (event.code === 'KeyV' && !isTyping(event)) press();
  });
  addEventListener('keyup', ({ code }) => code === 'KeyV' && release());
  addEventListener('blur', release);
  effect(() => {
    if (!isOn.value) isHandsFree.value = false;
  });
  for (const chosen of [pointed, selectedPerson]) chosen.subscribe(() => isHandsFree.peek() && address());
}

function chooseHandsFree(isWanted: boolean): void {
  setStreaming(isWanted);
  isHandsFree.value = isWanted;
  address();
}

function Mouth(): JSX.Element {
  const [now, setNow] = useState(sounding);
  useEffect(() => {
    const timer = setInterval(() => setNow(sounding()), 30);
    return () => clearInterval(timer);
  }, []);
  const [wide, open] = mouths[now?.viseme ?? 'sil'] ?? [0, 0];
  return (
    <p class="row speaking" role="status" aria-label="Speaking">
      <svg viewBox="-20 -14 40 28" aria-hidden="true">
        <ellipse rx={17 * wide} ry={11 * open} />
      </svg>
      <span class={now ? '' : 'faint'}>
        {now ? `${now.clip.person.name} is speaking` : 'Nobody is speaking'}
      </span>
    </p>
  );
}

function Microphone(): JSX.Element {
  const isSpace = (event: KeyboardEvent) => event.key === ' ' || event.key === 'Enter';
  return (
    <Section
      title="Microphone"
      aside={<span class={`light ${light.value.listening ? 'on' : ''}`}>{lights[light.value.mode]}</span>}
    >
      <p class="row">
        <button
          class="chief"
          aria-pressed={isKeyDown.value}
          onPointerDown={(event) => (event.currentTarget.setPointerCapture(event.pointerId), press())}
          onLostPointerCapture={release}
          onKeyDown={(event) => isSpace(event) && press()}
          onKeyUp={release}
        >
          Hold V to talk
        </button>
        <label>
          <input
            type="checkbox"
            checked={isHandsFree.value}
            onChange={(event) => chooseHandsFree(event.currentTarget.checked)}
          />{' '}
          Hands free
        </label>
        {isOn.value && <button onClick={() => (chooseHandsFree(false), switchOff())}>Switch off</button>}
      </p>
      <Choices<Addressee>
        label="Whom you speak to"
        options={[
          [null, 'Automatic'],
          ['order', 'Squad'],
          ['selected', 'Selected person'],
        ]}
        value={addressee.value}
        choose={(chosen) => ((addressee.value = chosen), address())}
      />
      <Mouth />
    </Section>
  );
}

function outcomeOf({
  status,
  message,
  error,
  to,
  hearer,
  because,
  overheard_by = [],
  clipped,
}: Exchange): string {
  if (status === undefined) return '';
  const whom = to === 'order' ? 'An order' : `To ${hearer?.name ?? 'nobody'}`;
  return [
    message ?? (because && `${whom}: ${because}`),
    overheard_by.length > 0 && `Overheard by ${overheard_by.map(({ name }) => name).join(', ')}`,
    clipped && 'The microphone is too loud',
    error,
  ]
    .flatMap((part) => (part ? `${capitalised(part)}.` : []))
    .join(' ');
}

function Transcript(): JSX.Element {
  const log = useRef<HTMLOListElement>(null);
  useEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [exchanges.value]);
  return (
    <Section title="Transcript">
      <ol class="transcript" ref={log} role="log" tabIndex={0}>
        {exchanges.value.flatMap((exchange) => [
          <li key={exchange.utterance} class="own">
            <b>You</b> {exchange.text} {exchange.status === undefined && '…'}
            <div class="faint">{outcomeOf(exchange)}</div>
          </li>,
          exchange.replies[0] && (
            <li key={`${exchange.utterance} reply`}>
              <b>{exchange.replies[0].person.name}</b> {exchange.replies.map(({ text }) => text).join(' ')}
            </li>
          ),
        ])}
      </ol>
    </Section>
  );
}

function Stages(): JSX.Element | null {
  const ms = exchanges.value.filter(({ status }) => status === 'heard').at(-1)?.ms;
  if (!ms) return null;
  return (
    <Section
      title="Time"
      aside={ms.total !== undefined && <span class="faint">{ms.total} ms from your last word</span>}
    >
      <Bars
        whole={ms.total}
        rows={stages.flatMap(([key, name]) =>
          ms[key] === undefined ? [] : [[name, ms[key], `${ms[key]} ms`]],
        )}
      />
    </Section>
  );
}

function Faults(): JSX.Element {
  const parts =
    useAnswer<{ parts: Record<string, { state: string; error?: string }> }>('voice', 1000)?.parts ?? {};
  return (
    <>
      {Object.entries(parts).map(([name, { state, error }]) =>
        state === 'ready' ? null : (
          <p key={name} class={error ? 'urgent' : 'faint'}>
            {capitalised(name)}: {error ?? 'opening…'}
          </p>
        ),
      )}
    </>
  );
}

function View(): JSX.Element {
  if (!hasVoice()) return <p class="faint">There are no speech models. Run “kith models pull voice”.</p>;
  if (isReadOnly.value) return <p class="faint">The game attached this inspector as read-only.</p>;
  if (speaker() === null)
    return (
      <Section title="Microphone">
        <p class="faint">Only a player can speak.</p>
        <button onClick={() => void joinAt({ x: camera.x, z: camera.z })}>Walk in here</button>
      </Section>
    );
  return (
    <>
      <Microphone />
      <Faults />
      <Transcript />
      <Stages />
    </>
  );
}

export const voicePanel: Panel = { key: 'voice', title: 'Voice', View, start };

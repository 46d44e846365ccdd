/** The guided tour: a step at a time, what happened and why, with the map on it. */
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { middleOf } from '../geometry';
import { useAnswer } from '../link/asking';
import { camera } from '../map/camera';
import { Section } from '../parts';
import { radio } from '../state/battle';
import { followed, selectedPerson, selectedPlace } from '../state/focus';
import { followTour, playStep, tour, type Line, type Sight, type Told } from '../state/tour';
import { atlas, isReadOnly } from '../state/world';
import { Link, venueNamed } from './links';
import type { Rumour } from './mind/answers';
import { useTrail } from './mind/rumours';
import type { Panel } from './panel';

/** Unlike a click on the map, it leaves the tour's tab open. */
function show({ person, place, rumour, scale }: Sight): void {
  if (person === undefined && place === undefined && rumour === undefined) return;
  const site = place === undefined ? undefined : venueNamed(String(place));
  followed.value = selectedPerson.value = person === undefined ? null : Number(person);
  selectedPlace.value = site?.id ?? null;
  if (rumour === undefined) camera.glideTo(site ? middleOf(site.box) : camera, Number(scale ?? 16));
}

function Trail({ rumour }: { rumour: Rumour }): null {
  useTrail(rumour);
  return null;
}

function Lines({ lines }: { lines: Line[] }): JSX.Element {
  return (
    <>
      {lines.map(({ who, text }, i) => (
        <p key={i} class="spoken">
          <b>{who}</b> {text}
        </p>
      ))}
    </>
  );
}

function Step({ told, isLatest }: { told: Told; isLatest: boolean }): JSX.Element {
  return (
    <li>
      <details open={isLatest}>
        <summary>{told.title}</summary>
        <Lines lines={told.lines} />
        <p class="answer">{told.says}</p>
        <p class="faint">
          <b>Why?</b> {told.why}
        </p>
        {!isLatest && told.shows.rumour === undefined && (
          <Link go={() => show(told.shows)}>Show on the map</Link>
        )}
      </details>
    </li>
  );
}

/** The last few calls, since the step began. */
function Radio(): JSX.Element {
  const before = useRef(radio.peek().at(-1)?.number ?? 0);
  const calls = radio.value.filter(({ number }) => number > before.current).slice(-4);
  return <Lines lines={calls.map(({ from, text }) => ({ who: from, text }))} />;
}

function TourView(): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const now = tour.value;
  const rumour = useAnswer<Rumour>(
    now?.shows.rumour === undefined ? null : `rumours/${now.shows.rumour}`,
    2000,
  );
  useEffect(() => button.current?.scrollIntoView({ block: 'nearest' }), [now?.told.length, now?.playing]);
  if (!now) return <p class="faint">This pack has no tour.</p>;
  const { title, text, count, told, next, playing, watched, lines, failure } = now;
  return (
    <Section title="Tour" aside={<small class="faint">{`${told.length} of ${count}`}</small>}>
      <h2>{title}</h2>
      {told.length === 0 && <p>{text}</p>}
      <ol class="tour">
        {told.map((step, i) => (
          <Step key={step.name} told={step} isLatest={i + 1 === told.length && !playing} />
        ))}
      </ol>
      {playing && <Lines lines={lines.slice(-2)} />}
      {playing && lines.length === 0 && <Radio />}
      {failure && (
        <p class="notice bad" role="alert">
          The story has stopped: {failure}.
        </p>
      )}
      {next === null ? (
        <p>That is the end. Press Play, and the town goes on.</p>
      ) : (
        <button
          ref={button}
          class="next-step"
          aria-disabled={playing}
          disabled={isReadOnly.value}
          onClick={() => void playStep()}
        >
          {playing
            ? `${next}: ${watched ? 'watch' : 'time is passing'}…`
            : `${failure ? 'Try again' : 'Next'}: ${next}`}
        </button>
      )}
      {rumour && <Trail rumour={rumour} />}
    </Section>
  );
}

function start(): void {
  followTour();
  const sight = computed(() => (atlas.value ? JSON.stringify(tour.value?.shows ?? {}) : '{}'));
  sight.subscribe((json) => show(JSON.parse(json) as Sight));
}

export const tourPanel: Panel = {
  key: 'tour',
  title: 'Tour',
  View: TourView,
  start,
  isShown: () => tour.value !== null,
};

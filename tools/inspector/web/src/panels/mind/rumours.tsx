/** What is being said, and the path of one rumour. */
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { boxOf, grown, middleOf } from '../../geometry';
import { useAnswer } from '../../link/asking';
import { camera } from '../../map/camera';
import { trail } from '../../map/trail';
import { Section } from '../../parts';
import { followed, shownRumour } from '../../state/focus';
import { fromGame } from '../../state/world';
import { Link, PlaceLink } from '../links';
import type { Panel } from '../panel';
import type { Rumour } from './answers';
import { Who } from './parts';

function marks({ lie, secret }: Rumour): string {
  return `${lie ? ', a lie' : ''}${secret ? ', a secret' : ''}`;
}

function showTrail(): void {
  const spots = trail.peek();
  if (spots.length === 0) return;
  const box = grown(boxOf(spots.map(({ x, z }) => [x, z])), 20);
  followed.value = null;
  camera.glideTo(middleOf(box), camera.scaleToFit(box));
}

/** Draws its path on the map, for as long as the component shows. */
export function useTrail(rumour: Rumour): void {
  const { tellings } = rumour;
  useEffect(() => {
    trail.value = tellings.map(({ teller, position }) => {
      const [x, , z] = fromGame(position);
      return { x, z, from: tellings.findIndex(({ hearer }) => hearer.id === teller.id) };
    });
    return () => void (trail.value = []);
  }, [tellings]);
  useEffect(showTrail, [rumour.fact]);
}

function Path({ rumour }: { rumour: Rumour }): JSX.Element {
  const { tellings } = rumour;
  useTrail(rumour);
  return (
    <Section title="Its path">
      <p class="answer">{rumour.text}</p>
      {rumour.versions.map((text) => (
        <p key={text} class="faint">
          It has grown into: {text}
        </p>
      ))}
      <ol>
        {tellings.slice(0, 100).map(({ teller, hearer, place, time }, i) => (
          <li key={i}>
            <Who person={teller} /> told <Who person={hearer} /> at <PlaceLink name={place} />{' '}
            <small class="faint">{time}</small>
          </li>
        ))}
      </ol>
    </Section>
  );
}

function View(): JSX.Element {
  const rumours = useAnswer<{ rumours: Rumour[] }>('rumours', 3000)?.rumours ?? [];
  const chosen = useAnswer<Rumour>(shownRumour.value === null ? null : `rumours/${shownRumour.value}`, 2000);
  return (
    <>
      {chosen && <Path rumour={chosen} />}
      <Section title="Rumours">
        {rumours.length === 0 && (
          <p class="faint">Nothing is going round yet. Make something happen under Poke.</p>
        )}
        <ul class="plain">
          {rumours.map((rumour) => (
            <li key={rumour.fact}>
              <Link go={() => (shownRumour.value = rumour.fact)}>{rumour.text}</Link>{' '}
              <small class="faint">
                told {rumour.told === 1 ? 'once' : `${rumour.told} times`}
                {marks(rumour)}
              </small>
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}

export const rumoursPanel: Panel = { key: 'rumours', title: 'Rumours', View };

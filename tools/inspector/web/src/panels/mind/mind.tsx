/** The inner life of whoever is selected. */
import type { JSX } from 'preact';
import type { Person } from '../../link/answers';
import { useAnswer } from '../../link/asking';
import { selectedPerson } from '../../state/focus';
import { era } from '../../state/world';
import type { Panel } from '../panel';
import { Mood, Personality } from './character';
import { Plans } from './ladder';
import { Beliefs, Memories } from './memories';
import { Relationships } from './relationships';

function Mind({ id }: { id: number }): JSX.Element {
  const person = useAnswer<Person>(`people/${id}`, 5000);
  return (
    <>
      <header>
        <h2>{person?.name}</h2>
      </header>
      <Mood id={id} />
      <Plans id={id} />
      <Beliefs id={id} />
      <Memories id={id} />
      <Relationships id={id} />
      <Personality id={id} />
    </>
  );
}

export const mindPanel: Panel = {
  key: 'mind',
  title: 'Mind',
  View: () =>
    selectedPerson.value === null ? (
      <p class="faint">Click someone on the map, or search for a name.</p>
    ) : (
      <Mind key={`${selectedPerson.value} ${era.value}`} id={selectedPerson.value} />
    ),
};

/** Who someone is, why they do what they do, what they need, and how their day has gone. */
import type { JSX } from 'preact';
import type { Person } from '../../link/answers';
import { useOutcome } from '../../link/asking';
import { MarkIcon, markOfActivity, tierNames } from '../../map/marks';
import { followed, selectedPerson } from '../../state/focus';
import { era, pack } from '../../state/world';
import { capitalised, listed, spaced, withCommas } from '../../words';
import { BehaviourSections } from '../agents/behaviour';
import { PeopleLinks, PlaceLink, venueNamed } from '../links';
import type { Panel } from '../panel';
import { StandingSection } from '../society/aims';
import { Day } from './day';
import { useHistory } from './history';
import { NeedsSection } from './needs';
import { WhySection } from './why';

function Heading({ person }: { person: Person }): JSX.Element {
  const isFollowed = followed.value === person.id;
  const goods = Object.entries(person.goods).map(([good, amount]) => `${withCommas(amount)} ${spaced(good)}`);
  return (
    <>
      <header>
        <h2>{person.name}</h2>
        <button aria-pressed={isFollowed} onClick={() => (followed.value = isFollowed ? null : person.id)}>
          {isFollowed ? 'Following' : 'Follow'}
        </button>
      </header>
      <p class="status">
        <MarkIcon mark={markOfActivity(pack.value?.activities.indexOf(person.activity) ?? 0)} />{' '}
        {capitalised(
          person.status
            .replace(', to be ', ', for ')
            .replace(person.place, () => venueNamed(person.place)?.name ?? person.place),
        )}
      </p>
      <p class="faint">
        Age {person.age}
        {person.job && `, ${spaced(person.job)}`}
        {person.workplace && (
          <>
            {' '}
            at <PlaceLink name={person.workplace} />
          </>
        )}
        .{' '}
        {person.home && (
          <>
            Lives at <PlaceLink name={person.home} />
            {person.household.length > 0 && (
              <>
                {' '}
                with <PeopleLinks names={person.household} />
              </>
            )}
            .{' '}
          </>
        )}
        {goods.length > 0 && `Has ${listed(goods)}. `}Tier {person.tier}, {tierNames[person.tier]}.
      </p>
    </>
  );
}

function Someone({ id }: { id: number }): JSX.Element {
  const { ok: person, error } = useOutcome<Person>(`people/${id}`, 900);
  const history = useHistory(id);
  if (!person) return <p class="faint">{error ? 'They are no longer in this world.' : 'Asking…'}</p>;
  return (
    <>
      <Heading person={person} />
      {person.control === 'behaviour' && <BehaviourSections id={id} />}
      <WhySection person={person} decisions={history.decisions} />
      <NeedsSection person={person} readings={history.readings} />
      <StandingSection id={id} />
      <Day id={id} />
    </>
  );
}

export const personPanel: Panel = {
  key: 'person',
  title: 'Person',
  View: () =>
    selectedPerson.value === null ? (
      <p class="faint">Click someone on the map, or search for a name.</p>
    ) : (
      <Someone key={`${selectedPerson.value} ${era.value}`} id={selectedPerson.value} />
    ),
};

/** Names that lead to their person or place. */
import type { JSX } from 'preact';
import { tell } from '../link/acting';
import type { Person } from '../link/answers';
import { ask, messageOf } from '../link/server';
import { goToPerson, goToPlace } from '../shell/search';
import { atlas } from '../state/world';
import { withCommas } from '../words';

export function PlaceLink({ name }: { name: string }): JSX.Element {
  const site = atlas.value?.sites.find(
    (other) => other.id === other.venue && (name === other.name || name.startsWith(`${other.name}/`)),
  );
  return site ? (
    <button class="link" onClick={() => goToPlace(site)}>
      {site.name}
    </button>
  ) : (
    <>{name}</>
  );
}

export function PeopleLinks({ names }: { names: string[] }): JSX.Element {
  const most = 24;
  const go = (name: string) =>
    ask<Person>(`people/${encodeURIComponent(name)}`).then(
      ({ id }) => goToPerson(id),
      (failure) => tell(messageOf(failure), true),
    );
  return (
    <>
      {names.slice(0, most).map((name, i) => (
        <span key={i}>
          {i > 0 && ', '}
          <button class="link" onClick={() => void go(name)}>
            {name}
          </button>
        </span>
      ))}
      {names.length > most && ` and ${withCommas(names.length - most)} more`}
    </>
  );
}

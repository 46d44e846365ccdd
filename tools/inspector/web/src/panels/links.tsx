/** Names that lead to their person or place. */
import type { JSX } from 'preact';
import { tell } from '../link/acting';
import type { Person } from '../link/answers';
import { useAnswer } from '../link/asking';
import { ask, messageOf } from '../link/server';
import { goToPerson, goToPlace } from '../shell/search';
import type { Site } from '../state/atlas';
import { atlas } from '../state/world';
import { withCommas } from '../words';

/** Unlike a button, it can break over lines. */
export function Link({ go, children }: { go: () => unknown; children: string }): JSX.Element {
  const onClick = (event: Event) => {
    event.preventDefault();
    go();
  };
  return (
    <a href="#" class="link" onClick={onClick}>
      {children}
    </a>
  );
}

/** By its own name, or by that of one of its rooms. */
export function venueNamed(name: string): Site | undefined {
  return atlas.value?.sites.find(
    (site) => site.id === site.venue && (name === site.name || name.startsWith(`${site.name}/`)),
  );
}

export function PlaceLink({ name }: { name: string }): JSX.Element {
  const site = venueNamed(name);
  return site ? <Link go={() => goToPlace(site)}>{site.name}</Link> : <>{name}</>;
}

export function PersonLink({ id }: { id: number }): JSX.Element {
  const person = useAnswer<Person>(`people/${id}`, 5000);
  return <Link go={() => goToPerson(id)}>{person?.name ?? '…'}</Link>;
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
          <Link go={() => go(name)}>{name}</Link>
        </span>
      ))}
      {names.length > most && ` and ${withCommas(names.length - most)} more`}
    </>
  );
}

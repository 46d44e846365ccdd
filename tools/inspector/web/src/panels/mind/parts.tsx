/** What several parts of a mind are shown with. */
import type { JSX } from 'preact';
import { goToPerson } from '../../shell/search';
import { Link } from '../links';
import type { Citation, Named } from './answers';

export function Who({ person }: { person: Named }): JSX.Element {
  return <Link go={() => goToPerson(person.id)}>{person.name}</Link>;
}

export function Evidence({ cited }: { cited: Citation[] }): JSX.Element | null {
  if (cited.length === 0) return null;
  return (
    <ul class="evidence">
      {cited.map(({ fact, text, time, evidence }) => (
        <li key={fact}>
          {text} <small class="faint">{time}</small>
          <Evidence cited={evidence} />
        </li>
      ))}
    </ul>
  );
}

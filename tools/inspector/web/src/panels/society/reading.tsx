/** Which page of the chronicle is open, and the links that turn to another. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Named } from '../../link/answers';
import { openPanel } from '../../state/focus';
import { Link } from '../links';
import type { Town } from './answers';

export interface Page {
  of: 'event' | 'life';
  id: number;
}

/** Null in a world that has no society. */
export const town = signal<Town | null>(null);
/** The last is the one that shows, and Back returns to the one before. */
export const pages = signal<Page[]>([]);

export function turnTo(page: Page): void {
  pages.value = [...(openPanel.value === 'society' ? pages.value : []), page];
  openPanel.value = 'society';
}

export function LifeLink({ person }: { person: Named | null }): JSX.Element {
  return person ? <Link go={() => turnTo({ of: 'life', id: person.id })}>{person.name}</Link> : <>nobody</>;
}

export function LifeLinks({ people }: { people: (Named | null)[] }): JSX.Element {
  return (
    <>
      {people.map((person, i) => (
        <span key={i}>
          {i > 0 && ', '}
          <LifeLink person={person} />
        </span>
      ))}
    </>
  );
}

/** Nothing for 0, which is no event. */
export function EventLink({ id }: { id: number }): JSX.Element | null {
  return id === 0 ? null : (
    <small>
      <Link go={() => turnTo({ of: 'event', id })}>{`#${id}`}</Link>
    </small>
  );
}

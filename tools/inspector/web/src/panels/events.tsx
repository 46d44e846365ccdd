/** The feed of what happens, filtered by kind, by words or by person. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { goToPerson } from '../shell/search';
import { doings, facts, type Happening } from '../state/feed';
import { selectedPerson } from '../state/focus';
import { nameOf } from '../state/names';
import { pack } from '../state/world';
import { spaced } from '../words';
import type { Panel } from './panel';

const kind = signal('all');
const words = signal('');
const onlySelected = signal(false);

function textOf({ fact, people: [person = 0], text }: Happening): string {
  return fact === null ? `${nameOf(person)} ${text}` : text;
}

function isWanted(happening: Happening): boolean {
  const kinds = happening.fact === null ? ['all', 'doings'] : ['all', 'facts', `fact ${happening.fact}`];
  return (
    kinds.includes(kind.value) &&
    (!onlySelected.value || happening.people.includes(selectedPerson.value ?? -1)) &&
    (!words.value || textOf(happening).toLowerCase().includes(words.value.trim().toLowerCase()))
  );
}

function Feed(): JSX.Element {
  const shown = [...facts.value, ...doings.value]
    .filter(isWanted)
    .sort((a, b) => b.tick - a.tick || b.key - a.key)
    .slice(0, 80);
  return shown.length === 0 ? (
    <p class="faint">Nothing of that kind has happened yet. The Poke tab can see to that.</p>
  ) : (
    <ul class="feed" aria-label="Events">
      {shown.map((happening) => (
        <li key={happening.key}>
          <button onClick={() => goToPerson(happening.people[0] ?? 0)}>
            <time>{happening.time}</time>{' '}
            {happening.fact === null ? <span>{textOf(happening)}</span> : <b>{happening.text}</b>}
          </button>
        </li>
      ))}
    </ul>
  );
}

function View(): JSX.Element {
  const person = selectedPerson.value;
  return (
    <>
      <div class="row">
        <select
          aria-label="Kind of event"
          value={kind.value}
          onChange={(event) => (kind.value = event.currentTarget.value)}
        >
          <option value="all">Everything</option>
          <option value="doings">Actions begun in view</option>
          <option value="facts">All facts</option>
          {pack.value?.facts.map(({ name }) => (
            <option key={name} value={`fact ${name}`}>
              Fact: {spaced(name)}
            </option>
          ))}
        </select>
        <input
          aria-label="Filter events"
          placeholder="Filter"
          value={words.value}
          onInput={(event) => (words.value = event.currentTarget.value)}
        />
      </div>
      {person !== null && (
        <p>
          <label>
            <input
              type="checkbox"
              checked={onlySelected.value}
              onChange={() => (onlySelected.value = !onlySelected.value)}
            />{' '}
            Only {nameOf(person)}
          </label>
        </p>
      )}
      <Feed />
    </>
  );
}

export const eventsPanel: Panel = { key: 'events', title: 'Events', View };

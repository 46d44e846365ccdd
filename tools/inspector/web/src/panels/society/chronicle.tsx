/** Stories, one event with its causes, and one life with its family tree. */
import type { JSX } from 'preact';
import type { Named } from '../../link/answers';
import { useAnswer, useOutcome } from '../../link/asking';
import { Section } from '../../parts';
import { goToPerson } from '../../shell/search';
import { capitalised } from '../../words';
import type { Annal, AnnalInFull, Figure, Story } from './answers';
import { EventLink, LifeLink } from './reading';

/** The text, with the name of each of its people as a link. */
function linked(text: string, [person, ...rest]: Named[]): (string | JSX.Element)[] {
  if (!person) return [text];
  const at = text.indexOf(person.name);
  if (at < 0) return linked(text, rest);
  return [
    ...linked(text.slice(0, at), rest),
    <LifeLink key={person.id} person={person} />,
    ...linked(text.slice(at + person.name.length), rest),
  ];
}

function Annals({ events, explained = false }: { events: Annal[]; explained?: boolean }): JSX.Element {
  return (
    <ol class="annals">
      {events.map(({ id, date, text, people, why }, i) => (
        <li key={id}>
          {date !== events[i - 1]?.date && <time>{date}</time>}
          {linked(text, people)} <EventLink id={id} />
          {explained && why && <code>{why}</code>}
        </li>
      ))}
    </ol>
  );
}

export function Stories(): JSX.Element {
  const stories = useAnswer<{ stories: Story[] }>('chronicle', 10_000)?.stories;
  const latest = useAnswer<{ events: Annal[] }>('chronicle/events', 5000)?.events ?? [];
  return (
    <>
      <Section title="Stories">
        {stories?.length === 0 && <p class="faint">Nothing has led to anything yet. Stories take weeks.</p>}
        {stories?.map(({ title, events }, i) => (
          <details key={events.at(-1)?.id} class="story" open={i === 0}>
            <summary>{title}</summary>
            <Annals events={events} />
          </details>
        ))}
      </Section>
      <Section title="Lately">
        <Annals events={latest.slice(-30).reverse()} />
      </Section>
    </>
  );
}

export function EventPage({ id }: { id: number }): JSX.Element {
  const { ok: answer, error } = useOutcome<AnnalInFull>(`chronicle/events/${id}`, 5000);
  if (!answer) return <p class="faint">{error ? 'The chronicle no longer keeps that.' : 'Asking…'}</p>;
  const parts = [
    ['What led to it', answer.before],
    ['What happened', [answer.event]],
    ['What came of it', answer.after],
  ] as const;
  return (
    <>
      {parts.map(
        ([title, events]) =>
          events.length > 0 && (
            <Section key={title} title={title}>
              <Annals events={[...events]} explained />
            </Section>
          ),
      )}
    </>
  );
}

function epitaphOf({ fate, went, age }: Figure): string {
  return went === null ? `aged ${age}` : `${fate === 'dead' ? 'died' : 'left'} in year ${went}, aged ${age}`;
}

function Family({ kin }: { kin: Figure[] }): JSX.Element {
  return (
    <ul class="tree">
      {kin.map((relative) => (
        <li key={relative.id}>
          <span class="node">
            {relative.relation} <LifeLink person={relative} />, {epitaphOf(relative)}
          </span>
          {relative.kin.length > 0 && <Family kin={relative.kin} />}
        </li>
      ))}
    </ul>
  );
}

export function LifePage({ id }: { id: number }): JSX.Element {
  const { ok: life, error } = useOutcome<{ events: Annal[] }>(`chronicle/lives/${id}`, 5000);
  const person = useAnswer<Figure>(`chronicle/families/${id}`, 5000);
  if (!life || !person) return <p class="faint">{error ? 'They are forgotten.' : 'Asking…'}</p>;
  return (
    <>
      <header>
        <h2>{person.name}</h2>
        {person.fate === 'living' && <button onClick={() => goToPerson(id)}>Find</button>}
      </header>
      <p class="faint">{capitalised(epitaphOf(person))}.</p>
      <Section title="Life">
        {life.events.length === 0 && <p class="faint">Nothing is recorded.</p>}
        <Annals events={life.events} />
      </Section>
      {person.kin.length > 0 && (
        <Section title="Family">
          <Family kin={person.kin} />
        </Section>
      )}
    </>
  );
}

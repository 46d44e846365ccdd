/** What someone feels, and who they are. */
import type { JSX } from 'preact';
import { useAnswer } from '../../link/asking';
import { Bars, Section } from '../../parts';
import { listed, percent, spaced } from '../../words';
import type { Character, Feelings, Named, Trait } from './answers';
import { Who } from './parts';

export function Mood({ id }: { id: number }): JSX.Element | null {
  const feelings = useAnswer<Feelings>(`people/${id}/feelings`, 1000);
  const attending =
    useAnswer<{ attending: { person: Named; why: { score: number } }[] }>(`people/${id}/attention`, 1000)
      ?.attending ?? [];
  if (!feelings) return null;
  const felt = Object.entries(feelings.emotions).filter(([, level]) => level > 0.02);
  const spirits = feelings.mood > 0.1 ? 'good' : feelings.mood < -0.1 ? 'low' : 'even';
  return (
    <Section title="Feelings">
      <p>
        In {spirits} spirits ({feelings.mood.toFixed(2)}){feelings.text && `, and ${feelings.text}`}.
        {attending.map(({ person, why }, i) => (
          <span key={person.id}>
            {i === 0 ? ' Attending to ' : ', '}
            <Who person={person} /> <small class="faint">{why.score.toFixed(1)}</small>
          </span>
        ))}
      </p>
      <Bars whole={1} rows={felt.map(([name, level]) => [spaced(name), level, percent(level)])} />
    </Section>
  );
}

function highest(traits: Record<string, Trait>): string {
  const best = Object.values(traits).sort((a, b) => b.value - a.value);
  return listed(best.slice(0, 2).map(({ text }) => text));
}

export function Personality({ id }: { id: number }): JSX.Element | null {
  const character = useAnswer<Character>(`people/${id}/character`, 10_000);
  if (!character) return null;
  const marked = Object.values(character.facets)
    .filter(({ text }) => text)
    .sort((a, b) => Math.abs(b.value - 50) - Math.abs(a.value - 50));
  const drifted = Object.entries(character.facets).filter(([, { drift }]) => drift !== 0);
  return (
    <Section title="Character">
      <p>{character.backstory.join(' ')}</p>
      <p class="faint">
        {Object.keys(character.values).length > 0 && `Prizes ${highest(character.values)}. `}
        {Object.keys(character.skills).length > 0 && `Is best at ${highest(character.skills)}. `}
        {character.kin.map(({ person, relation }) => (
          <span key={person.id}>
            <Who person={person} /> ({relation}).{' '}
          </span>
        ))}
        {drifted.length > 0 &&
          `Life has moved their ${listed(drifted.map(([name, { drift }]) => `${spaced(name)} by ${drift}`))}.`}
      </p>
      <ul class="plain">
        {marked.slice(0, 4).map(({ text }) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      <Bars
        whole={100}
        rows={Object.entries(character.big5).map(([name, value]) => [name, value, `${value}`])}
      />
    </Section>
  );
}

/** Who rules, what people think of it, and who is at odds with the law or with each other. */
import type { JSX } from 'preact';
import { useAnswer } from '../../link/asking';
import { Bars, Section } from '../../parts';
import { population } from '../../state/world';
import { brief, capitalised, withCommas } from '../../words';
import type { Case, Politics } from './answers';
import { EventLink, LifeLink, LifeLinks } from './reading';

function Cases(): JSX.Element {
  const cases = useAnswer<{ cases: Case[] }>('society/law', 3000)?.cases ?? [];
  return (
    <Section title="Before the law">
      {cases.length === 0 && <p class="faint">Nobody stands accused.</p>}
      <ul class="plain">
        {cases.slice(0, 50).map(({ crime, accused, stage, testimonies, event }, i) => (
          <li key={i}>
            <LifeLink person={accused} />, for {crime}: {stage} <EventLink id={event} />
            <ul class="evidence faint">
              {testimonies.map(({ witness, basis }, j) => (
                <li key={j}>
                  <LifeLink person={witness} />, {basis}
                </li>
              ))}
            </ul>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function PoliticsAndLaw(): JSX.Element {
  // The answer visits everyone, so a city is asked seldom.
  const politics = useAnswer<Politics>('society/politics', 3000 + population.value / 5);
  if (!politics) return <p class="faint">Asking…</p>;
  const { offices, policies, factions, feuds } = politics;
  return (
    <>
      <Section title="Offices">
        {Object.entries(offices).map(([key, { text, holder, since }]) => (
          <p key={key}>
            {capitalised(text)}: <LifeLink person={holder} />
            {holder && <span class="faint">, since year {since}</span>}
          </p>
        ))}
      </Section>
      <Section title="Factions">
        <Bars rows={Object.values(factions).map(({ text, value }) => [text, value, withCommas(value)])} />
      </Section>
      <Section title="Policies">
        <table>
          <thead>
            <tr>
              <th />
              <th class="number">Set at</th>
              <th class="number">Opinion</th>
            </tr>
          </thead>
          <tbody>
            {Object.entries(policies).map(([key, { text, value, opinion }]) => (
              <tr key={key}>
                <th scope="row">{text}</th>
                <td class="number">{brief(value)}</td>
                <td class="number">{opinion.toFixed(1)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Section>
      <Cases />
      {feuds.length > 0 && (
        <Section title="Feuds">
          {feuds.slice(0, 50).map(({ sides: [one = [], other = []], since, event }, i) => (
            <p key={i}>
              <LifeLinks people={one} /> against <LifeLinks people={other} />, since year {since}{' '}
              <EventLink id={event} />
            </p>
          ))}
        </Section>
      )}
    </>
  );
}

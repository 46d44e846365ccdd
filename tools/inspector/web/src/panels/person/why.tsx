/** Why? What won, what else was weighed and how it scored, and what was ruled out. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Decision, Option, Person, Why } from '../../link/answers';
import { useAnswer } from '../../link/asking';
import { Bar, Section } from '../../parts';
import { labelOf, pack } from '../../state/world';
import { capitalised } from '../../words';
import {
  decisionInWords,
  inThePast,
  presentInWords,
  reasonInWords,
  refusalInWords,
  scoreText,
  whyNotNow,
  whyNotThen,
} from './sentences';

const shownAtFirst = 4;

type Tense = (phrase: string) => string;

function Working({ option, tense }: { option: Option; tense: Tense }): JSX.Element {
  const where = pack.value?.actions.find(({ name }) => name === option.option)?.where;
  return (
    <>
      <table class="working">
        <tbody>
          {option.reasons.map((reason, i) => (
            <tr key={i}>
              <td>{capitalised(tense(reasonInWords(reason)))}</td>
              <td class="number">
                {reason.effect === 'multiplies' ? '×' : reason.by < 0 ? '−' : '+'}{' '}
                {scoreText(Math.abs(reason.by))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>
        {option.target && `${option.target} · `}priority {option.priority} · <code>{where}</code>
      </small>
    </>
  );
}

interface WeighingProps {
  options: Option[];
  winner: string | null;
  tense: Tense;
  whyNot: (option: Option) => string;
}

function Weighing({ options, winner, tense, whyNot }: WeighingProps): JSX.Element {
  const [asked, setAsked] = useState('');
  const possible = options.filter(({ refused }) => !refused);
  const refused = options.filter((option) => option.refused);
  const best = Math.max(...possible.map(({ score }) => score));
  const question = options.find(({ option }) => option === asked);
  const row = (option: Option) => (
    <details key={option.option} class="option">
      <summary>
        <span>
          {option.option === winner ? (
            <b>✓ {capitalised(labelOf(option.option))}</b>
          ) : (
            capitalised(labelOf(option.option))
          )}
        </span>
        <Bar share={option.score / best} tone={option.option === winner ? 'won' : ''} />
        <span class="number">{scoreText(option.score)}</span>
      </summary>
      {option.option !== winner && <p>{whyNot(option)}</p>}
      <Working option={option} tense={tense} />
    </details>
  );
  return (
    <>
      {possible.slice(0, shownAtFirst).map(row)}
      {possible.length > shownAtFirst && (
        <details class="more">
          <summary>{possible.length - shownAtFirst} more that scored less</summary>
          {possible.slice(shownAtFirst).map(row)}
        </details>
      )}
      <details class="more">
        <summary>{refused.length} ruled out</summary>
        <ul class="plain">
          {refused.map((option) => (
            <li key={option.option}>
              <b>{capitalised(labelOf(option.option))}:</b> {tense(refusalInWords(option))}.
            </li>
          ))}
        </ul>
      </details>
      <label class="row">
        Why not
        <select value={asked} onChange={(event) => setAsked(event.currentTarget.value)}>
          <option value="">…</option>
          {options
            .map(({ option }) => [labelOf(option), option])
            .sort()
            .map(([label, option]) => (
              <option key={option} value={option}>
                {label}?
              </option>
            ))}
        </select>
      </label>
      <div role="status">{question && <p class="answer">{whyNot(question)}</p>}</div>
    </>
  );
}

/** What is running comes first, at the score that it holds: doing a thing uses up the reason for it. */
function standing({ options, action, picked_at }: Why): Option[] {
  const running = options
    .filter(({ option }) => option === action)
    .map((option) => ({ ...option, refused: '', score: picked_at ?? option.score }));
  return [...running, ...options.filter(({ option }) => option !== action)];
}

export function WhySection({
  person,
  decisions,
}: {
  person: Person;
  decisions: Decision[];
}): JSX.Element | null {
  const [moment, setMoment] = useState('latest');
  const why = useAnswer<Why>(
    `people/${person.id}/why`,
    moment === 'now' ? 1000 : 5000,
    `${person.status} ${decisions.at(-1)?.tick}`,
  );
  const tick =
    moment === 'now'
      ? null
      : (decisions.find((kept) => String(kept.tick) === moment)?.tick ?? why?.decided_at ?? null);
  const fetched = useAnswer<Decision>(tick === null ? null : `people/${person.id}/why/${tick}`, Infinity);
  // The last stays up while the next is fetched, so that nothing jumps.
  const [decision, setDecision] = useState<Decision>();
  if (fetched && fetched !== decision) setDecision(fetched);
  if (!why || (tick !== null && !decision)) return null;
  const then = tick === null ? undefined : decision;
  const moments = (
    <select
      aria-label="Which moment"
      value={moment}
      onChange={(event) => setMoment(event.currentTarget.value)}
    >
      <option value="latest">Latest decision</option>
      <option value="now">As it stands now</option>
      {decisions.toReversed().map((kept) => (
        <option key={kept.tick} value={kept.tick}>
          {kept.time} {labelOf(kept.action)}
        </option>
      ))}
    </select>
  );
  return (
    <Section title="Why?" aside={moments}>
      <p class="answer">{(then ? decisionInWords(person, then) : presentInWords(person, why)).join(' ')}</p>
      {!then && moment !== 'now' && why.action && person.control === 'own_mind' && (
        <p class="faint">
          That decision was not kept, so these are the scores as they stand now. The next will be.
        </p>
      )}
      {then ? (
        <Weighing
          options={then.options}
          winner={then.action}
          tense={inThePast}
          whyNot={(option) => whyNotThen(option, then)}
        />
      ) : (
        <Weighing
          options={standing(why)}
          winner={why.action}
          tense={String}
          whyNot={(option) => whyNotNow(option, why)}
        />
      )}
    </Section>
  );
}

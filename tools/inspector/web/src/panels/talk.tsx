/** Talking with whoever the player stands beside, and what decided each answer. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { distance } from '../geometry';
import { command } from '../link/acting';
import type { Named, PersonRow, Rows } from '../link/answers';
import { useAnswer } from '../link/asking';
import { camera } from '../map/camera';
import { Figure } from '../map/figure';
import { Section } from '../parts';
import { selectedPerson } from '../state/focus';
import { hasModels, modelLines, type Line } from '../state/models';
import { nameOf } from '../state/names';
import { joinAt, player } from '../state/player';
import { isReadOnly } from '../state/world';
import { spaced } from '../words';
import { Consultation, useModels } from './models';
import type { Panel } from './panel';

interface Conversations {
  lines: { speaker: Named | null; hearer: Named | null; text: string; tick: number }[];
  ties: { person: Named; talking: boolean; friend: boolean; companion: boolean; lover: boolean }[];
}

const earshot = 8;
const lastAnswer = signal<Line | null>(null);

function figuresOf(answer: Rows<PersonRow> | undefined): Figure[] {
  return (answer?.rows ?? []).map((row) => {
    const figure = new Figure(row[0]);
    figure.see(row, 0, 0);
    return figure;
  });
}

/** Those who could hear the player, nearest first. */
function useCompany(own: number): Figure[] {
  const [me] = figuresOf(useAnswer<Rows<PersonRow>>(`sightings/${own}`, 500));
  // The box seldom moves, since each new one is a new question.
  const [x = 0, z = 0] = [me?.x ?? 0, me?.z ?? 0].map((at) => Math.round(at / earshot) * earshot);
  const box = me && [x - 2 * earshot, z - 2 * earshot, x + 2 * earshot, z + 2 * earshot].join();
  const near = figuresOf(useAnswer<Rows<PersonRow>>(box ? `view/${box}` : null, 500));
  if (!me) return [];
  return near
    .filter((figure) => !figure.isPlayer && distance(figure, me) <= earshot)
    .sort((a, b) => distance(a, me) - distance(b, me));
}

function Reasons({ answer }: { answer: Line }): JSX.Element {
  const { act, about, ...terms } = answer.understood ?? {};
  const given = Object.entries(terms).filter(
    ([, value]) => value !== null && value !== '' && value !== false,
  );
  const rows = [
    ['Understood as', about === 'anything' ? `${act}` : `${act}: ${about}`],
    ...given.map(([name, value]) => [spaced(name), String(value)]),
    ...Object.entries(answer.judgements ?? {}).map(([name, value]) => [
      `Judgement “${name}”`,
      value.toFixed(2),
    ]),
    ['Action', spaced(answer.action ?? '')],
    ['Emotion', spaced(answer.emotion ?? '')],
    ...(answer.read_by_model ? [['Understood by', 'a model']] : []),
    ...(answer.draft ? [['The rules’ words', answer.draft]] : []),
    ...(answer.fault ? [['The model was stopped', answer.fault]] : []),
    ...(answer.first_word_ms === undefined ? [] : [['First word after', `${answer.first_word_ms} ms`]]),
  ];
  return (
    <Section title="Why that answer">
      <table class="verdict">
        <tbody>
          {rows.map(([name, value]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{value}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}

/** What the model was last asked for a line, and gave. */
function LastWording(): JSX.Element | null {
  const job = useModels()?.recent.find(({ kind }) => kind === 'line');
  return job ? (
    <Section title="The model">
      <Consultation job={job} />
    </Section>
  ) : null;
}

function Chat({ own }: { own: number }): JSX.Element {
  const [text, setText] = useState('');
  const [chosen, choose] = useState(selectedPerson.value);
  const answer = modelLines.value.find(({ line }) => line === lastAnswer.value?.line) ?? lastAnswer.value;
  const { lines = [], ties = [] } =
    useAnswer<Conversations>(`people/${own}/conversations`, 700, answer?.done) ?? {};
  // The rules' words stand in the transcript until the model's are complete, and are not to be seen meanwhile.
  const textOf = ({ text }: Conversations['lines'][number], i: number) =>
    i === lines.length - 1 && answer?.draft === text ? answer.speech + (answer.done ? '' : ' …') : text;
  const company = useCompany(own).map(({ id }) => id);
  const hearer = company.find((id) => id === chosen) ?? company[0];
  const tie = ties.find(({ person }) => person.id === hearer);
  const standing = (['friend', 'companion', 'lover'] as const).filter((part) => tie?.[part]);
  const log = useRef<HTMLOListElement>(null);
  useEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [lines.length, lines.at(-1)?.tick]);

  const send = async () => {
    if (hearer === undefined) return;
    choose(hearer);
    const said = await command<Line>(hasModels.value ? 'converse' : 'say', { speaker: own, hearer, text });
    if (!said) return;
    lastAnswer.value = said;
    setText((typed) => (typed === text ? '' : typed));
  };
  return (
    <>
      <Section title="Conversation" aside={<span class="faint">{standing.join(', ')}</span>}>
        <div class="chips">
          {company
            .slice(0, 8)
            .sort((a, b) => a - b)
            .map((id) => (
              <button key={id} aria-pressed={id === hearer} onClick={() => choose(id)}>
                {nameOf(id)}
              </button>
            ))}
          {hearer === undefined && <p class="faint">Nobody is near. Walk up to someone.</p>}
        </div>
        <ol class="transcript" ref={log} role="log" tabIndex={0}>
          {lines.map((line, i) => (
            <li key={i} class={line.speaker?.id === own ? 'own' : ''}>
              <b>{line.speaker?.name ?? 'Someone'}</b> {textOf(line, i)}
            </li>
          ))}
          {answer?.done === false && !answer.understood && <li class="own faint">{answer.heard} …</li>}
          {answer?.error && <li class="faint">That was not heard: {answer.error}</li>}
        </ol>
        <form class="row say" onSubmit={(event) => (event.preventDefault(), void send())}>
          <input
            aria-label="What you say"
            placeholder="Any news? What do you sell?"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <button disabled={hearer === undefined || text.trim() === ''}>Say</button>
        </form>
      </Section>
      {answer?.understood && <Reasons answer={answer} />}
      {answer?.draft && <LastWording />}
    </>
  );
}

function View(): JSX.Element {
  if (isReadOnly.value) return <p class="faint">The game attached this inspector as read-only.</p>;
  if (player.value !== null) return <Chat own={player.value} />;
  return (
    <Section title="Conversation">
      <p class="faint">Only a player can talk to people.</p>
      <button onClick={() => void joinAt({ x: camera.x, z: camera.z })}>Walk in here</button>
    </Section>
  );
}

export const talkPanel: Panel = { key: 'talk', title: 'Talk', View };

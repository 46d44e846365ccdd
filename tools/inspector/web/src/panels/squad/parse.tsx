/** How the latest order was understood, and how each party took it. */
import type { JSX } from 'preact';
import type { Answer, Receipt, Step, When } from '../../link/battle';
import { colourOfTeam } from '../../map/sides';
import { Section } from '../../parts';
import { fighterNamed } from '../../state/battle';
import { isReadOnly } from '../../state/world';
import { capitalised, spaced } from '../../words';
import { giveOrder } from './ordering';

const routes = {
  none: '',
  grammar: 'by the grammar',
  classifier: 'by the classifier',
  model: 'by the language model',
};

const moments: Record<When, string> = {
  now: 'now',
  on_signal: 'on your signal',
  after_previous: 'after that',
  on_first_shot: 'on your shot',
};

const refusals: Record<string, string> = {
  never_mind: 'it depends on a step that was refused',
  nobody: 'nobody answers to that',
  pinned: 'they are pinned down',
  no_path: 'there is no way there',
  no_item: 'they have none left',
  no_ammunition: 'they are out of ammunition',
  friendly: 'that is no hostile',
  no_target: 'they cannot tell where',
  no_sight: 'they cannot get it in sight',
  no_door: 'they see no way in',
  nothing_waiting: 'nobody is waiting for a signal',
};

export function Moment({ when }: { when: When }): JSX.Element {
  return <span class={`moment ${when}`}>{moments[when]}</span>;
}

function Taken({ answer: { to, members, target, refused } }: { answer: Answer }): JSX.Element {
  const colour = colourOfTeam(fighterNamed(members[0] ?? '')?.team ?? '');
  return (
    <li title={members.join(', ')}>
      <span class={refused ? 'urgent' : 'taken'}>{refused ? '✗' : '✓'}</span>{' '}
      {to && <b style={{ color: colour }}>{capitalised(to)}</b>}
      {target && ` → ${target.name || 'the marked spot'}`}
      {target?.name && !target.name.endsWith(target.sort) && <small> {target.sort}</small>}
      {refused && <span class="urgent"> refused: {refusals[refused] ?? spaced(refused)}</span>}
    </li>
  );
}

function Steps({ steps, answers }: { steps: Step[]; answers: Answer[] }): JSX.Element {
  return (
    <ol class="steps">
      {steps.map(({ team, member, intent, shape, side, target, when }, i) => (
        <li key={i}>
          <div class="slots">
            {(member ?? team) && <span title="Team">{member ?? team}</span>}
            <b title="Intent">{[spaced(intent), shape, side].filter(Boolean).join(' · ')}</b>
            {target && <q title="Target">{target}</q>}
            <Moment when={when} />
          </div>
          <ul>{answers.map((answer, j) => answer.step === i && <Taken key={j} answer={answer} />)}</ul>
        </li>
      ))}
    </ol>
  );
}

export function Parse({ order: { heard, route, steps, guess, answers } }: { order: Receipt }): JSX.Element {
  const isUnsure = guess.length > 0;
  return (
    <Section title="Understood" aside={<small>{routes[route]}</small>}>
      {heard && (
        <p class="heard" title={heard}>
          “{heard}”
        </p>
      )}
      <Steps steps={isUnsure ? guess : steps} answers={answers} />
      {!isUnsure && steps.length === 0 && <p class="faint">That orders nothing.</p>}
      {isUnsure && (
        <p class="answer row">
          <span>They are unsure. Is that what you meant?</span>
          {!isReadOnly.value && (
            <button class="chief" onClick={() => void giveOrder('yes')}>
              Yes
            </button>
          )}
          {!isReadOnly.value && <button onClick={() => void giveOrder('no')}>No</button>}
        </p>
      )}
    </Section>
  );
}

/** Memories with their scores, and beliefs with their evidence. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAnswer } from '../../link/asking';
import { Section } from '../../parts';
import { openPanel, shownRumour } from '../../state/focus';
import { percent } from '../../words';
import { Link } from '../links';
import type { Belief, Memory } from './answers';
import { Evidence, Who } from './parts';

const shown = 12;

function Remembered({ memory }: { memory: Memory }): JSX.Element {
  const trace = () => ([shownRumour.value, openPanel.value] = [memory.fact, 'rumours']);
  return (
    <li>
      <b>{memory.score.toFixed(2)}</b> {memory.text}
      {memory.repeats > 1 && ` (${memory.repeats} times)`}
      <br />
      <small class="faint">
        {memory.source}
        {memory.teller && (
          <>
            {' '}
            by <Who person={memory.teller} />, {percent(memory.confidence)} believed (
            <Link go={trace}>trace</Link>)
          </>
        )}
        {memory.time && `, ${memory.time}`} · importance {memory.importance} · recency{' '}
        {memory.recency.toFixed(2)}
        {memory.relevance > 0 && ` · relevance ${memory.relevance.toFixed(2)}`}
      </small>
    </li>
  );
}

export function Memories({ id }: { id: number }): JSX.Element {
  const [question, setQuestion] = useState('');
  const asked = question.trim();
  const path = asked ? `recall/${shown}/${encodeURIComponent(asked)}` : 'memories';
  const answer = useAnswer<{ memories: Memory[]; count: number }>(`people/${id}/${path}`, 2000);
  return (
    <Section title="Memories" aside={answer && <small class="faint">{answer.count} in all</small>}>
      <input
        class="wide"
        type="search"
        aria-label="Ask what they remember"
        placeholder="Ask what they remember"
        maxLength={200}
        value={question}
        onInput={(event) => setQuestion(event.currentTarget.value)}
      />
      <ul class="plain">
        {answer?.memories.slice(0, shown).map((memory) => (
          <Remembered key={memory.id} memory={memory} />
        ))}
      </ul>
    </Section>
  );
}

export function Beliefs({ id }: { id: number }): JSX.Element {
  const beliefs = useAnswer<{ beliefs: Belief[] }>(`people/${id}/beliefs`, 2000)?.beliefs ?? [];
  return (
    <Section title="Insights and beliefs">
      {beliefs.length === 0 && <p class="faint">They have drawn no conclusions yet.</p>}
      {beliefs.map(({ text, question, belief, evidence }) => (
        <div key={text}>
          <p class="answer">
            <small class="faint">{question}</small>
            <br />
            {belief ? <b>{text}</b> : text}
          </p>
          <Evidence cited={evidence} />
        </div>
      ))}
    </Section>
  );
}

/** The models: their budget, their queue, and exactly what they were lately asked and answered. */
import type { JSX } from 'preact';
import { useAnswer } from '../link/asking';
import { Bars, Section } from '../parts';
import { followModels, hasModels } from '../state/models';
import { capitalised } from '../words';
import type { Panel } from './panel';

interface Queued {
  job: number;
  kind: string;
  person: string;
  importance: number;
}

interface Job extends Queued {
  outcome: string;
  latency_ms: number;
  options: string[];
  text: string;
  prompt?: string;
  prompt_tokens?: number;
  cached_tokens?: number;
  choice?: number;
  scores?: number[];
  error?: string;
}

interface Engine {
  roles: string[];
  state: string;
  description?: string;
  memory_mb?: number;
  spent?: number;
  most_spent?: number;
  error?: string;
}

interface Models {
  budget: { memory_mb: number; style: string; threads: number; queue: number };
  engines: Engine[];
  queue: (Queued & { waited_ms: number })[];
  outcomes: Record<string, number>;
  recent: Job[];
}

export function useModels(): Models | undefined {
  return useAnswer<Models>(hasModels.value ? 'models' : null, 800);
}

const secondsIn = (ms: number) => `${(ms / 1000).toFixed(1)} s`;
const titleOf = ({ kind, person }: Queued) => capitalised(person ? `${person}: ${kind}` : kind);

export function Consultation({ job }: { job: Job }): JSX.Element {
  const picked = job.choice === undefined ? undefined : job.options[job.choice];
  return (
    <details class="consultation">
      <summary>
        {titleOf(job)}{' '}
        <span class="faint">
          {picked ?? job.outcome}, {secondsIn(job.latency_ms)}
        </span>
      </summary>
      {job.prompt && (
        <>
          <p class="faint">
            The prompt: {job.prompt_tokens ?? 0} tokens, of which {job.cached_tokens ?? 0} were cached.
          </p>
          <pre tabIndex={0}>{job.prompt}</pre>
        </>
      )}
      {job.scores && (
        <Bars
          whole={1}
          rows={job.scores.map((score, i) => [job.options[i] ?? '', score, `${Math.round(100 * score)}%`])}
        />
      )}
      {job.text && <pre tabIndex={0}>{job.text}</pre>}
      {job.error && <p>{capitalised(job.error)}</p>}
    </details>
  );
}

function EngineRow({ engine }: { engine: Engine }): JSX.Element {
  const { roles, state, description, memory_mb, spent, most_spent, error } = engine;
  const cost =
    spent === undefined ? `${Math.round(memory_mb ?? 0)} MB` : `${spent.toFixed(2)} of ${most_spent} spent`;
  return (
    <tr>
      <th scope="row">{capitalised(roles.join(', '))}</th>
      <td>{state === 'ready' ? `${description ?? 'Ready'}; ${cost}` : capitalised(error ?? state)}</td>
    </tr>
  );
}

function View(): JSX.Element {
  const models = useModels();
  if (!models)
    return (
      <p class="faint">
        This world has no models, so rules make every choice and templates word every line. To add some, run{' '}
        <code>kith models pull default</code>.
      </p>
    );
  const { budget, engines, queue, outcomes, recent } = models;
  return (
    <>
      <Section title="Budget">
        <p>
          {budget.memory_mb} MB and {budget.threads === 1 ? 'one thread' : `${budget.threads} threads`}, for{' '}
          {budget.style}.
        </p>
        <table class="verdict">
          <tbody>
            {engines.map((engine, i) => (
              <EngineRow key={i} engine={engine} />
            ))}
          </tbody>
        </table>
      </Section>
      <Section title="Queue" aside={<span class="faint">by importance; room for {budget.queue}</span>}>
        {queue.length === 0 && (
          <p class="faint">Nothing is waiting. Only those near a player or an observer ask.</p>
        )}
        <Bars
          whole={1}
          rows={[...queue]
            .sort((a, b) => b.importance - a.importance)
            .map((job) => [titleOf(job), job.importance, secondsIn(job.waited_ms)])}
        />
      </Section>
      <Section title="Outcomes">
        <Bars
          rows={Object.entries(outcomes).map(([name, count]) => [capitalised(name), count, `${count}`])}
        />
      </Section>
      <Section title="Latest">
        {recent.map((job) => (
          <Consultation key={job.job} job={job} />
        ))}
      </Section>
    </>
  );
}

export const modelsPanel: Panel = { key: 'models', title: 'Models', View, start: followModels };

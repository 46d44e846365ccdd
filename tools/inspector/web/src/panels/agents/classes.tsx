/** Each class of agent: why it has its pattern, who runs it, and what it costs against its budget. */
import type { JSX } from 'preact';
import { useAnswer } from '../../link/asking';
import { Bar, Section } from '../../parts';
import { capitalised, listed, percent, spaced, withCommas } from '../../words';
import { PersonLink } from '../links';
import type { Panel } from '../panel';
import type { AgentClass, Team } from './answers';
import { Keys } from './keys';

const patterns: Record<string, string> = { machine: 'state machine', goap: 'GOAP', htn: 'HTN' };
const nameOf = (pattern: string) => patterns[pattern] ?? pattern;

function Cost({ kind }: { kind: AgentClass }): JSX.Element | null {
  const { ticks, work, put_off, timed, total_ms } = kind.spent;
  if (ticks === 0) return null;
  const budget = kind.budget_ms ?? kind.budget_work / 1000;
  const mean = timed > 0 ? total_ms / timed : 0;
  return (
    <>
      <Bar share={mean / budget} tone={mean > budget ? 'over' : 'won'} />
      <p>
        A tick takes {mean.toFixed(4)} ms of its budget of {Number(budget.toPrecision(3))} ms, and{' '}
        {percent(work / ticks / kind.budget_work)} of its work.
        {put_off / ticks > 0.05 && <b> Agents wait their turn in {percent(put_off / ticks)} of ticks.</b>}
      </p>
    </>
  );
}

function ClassView({ name, kind }: { name: string; kind: AgentClass }): JSX.Element {
  const count = kind.awake + kind.dormant;
  const shown = kind.some.slice(0, 8);
  return (
    <Section
      title={capitalised(spaced(name))}
      aside={
        <small class="faint">
          {nameOf(kind.pattern)}, {kind.nodes} nodes, {kind.state_bytes} bytes each
        </small>
      }
    >
      <p class="faint">
        {kind.rationale}{' '}
        {Object.entries(kind.rejected).map(([pattern, why]) => `Not ${nameOf(pattern)}: ${why}. `)}
      </p>
      <p>
        {count === 0 && 'Nobody near an observer is running it.'}
        {shown.map((id, i) => (
          <span key={id}>
            {i > 0 && ', '}
            <PersonLink id={id} />
          </span>
        ))}
        {count > shown.length && ` and ${withCommas(count - shown.length)} more`}
      </p>
      <Cost kind={kind} />
    </Section>
  );
}

function TeamView({ team }: { team: Team }): JSX.Element {
  const jobs = team.queue
    .slice(0, 12)
    .map(({ job, taker }) => `${spaced(job)}${taker === null ? '' : ' (taken)'}`);
  return (
    <Section title={`${capitalised(spaced(team.group))}${team.team && `: ${team.team}`}`}>
      <Keys keys={team.keys} />
      <p class="faint">
        Marks on its threat map: {team.threats.length}. {jobs.length > 0 && `Queue: ${listed(jobs)}.`}
      </p>
    </Section>
  );
}

function View(): JSX.Element {
  const classes = Object.entries(
    useAnswer<{ classes: Record<string, AgentClass> }>('classes', 1000)?.classes ?? {},
  );
  const teams = useAnswer<{ teams: Team[] }>('teams', 1500)?.teams ?? [];
  if (classes.length === 0) return <p class="faint">The pack has no classes of agent.</p>;
  return (
    <>
      {classes.map(([name, kind]) => (
        <ClassView key={name} name={name} kind={kind} />
      ))}
      {teams.slice(0, 12).map((team) => (
        <TeamView key={`${team.group} ${team.team}`} team={team} />
      ))}
    </>
  );
}

export const agentsPanel: Panel = { key: 'agents', title: 'Agents', View };

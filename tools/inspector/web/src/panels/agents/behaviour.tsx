/** One agent's live tree, plans, blackboard and last query. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAnswer } from '../../link/asking';
import { Section } from '../../parts';
import { overlays } from '../../state/focus';
import { listed, spaced } from '../../words';
import type { Behaviour, Plan, Status, TreeNode } from './answers';
import { Keys } from './keys';

const signs: Record<Status, string> = { idle: '·', running: '▶', success: '✓', failure: '✗', skipped: '↷' };

function Branch({
  nodes,
  index,
  isWhole,
}: {
  nodes: TreeNode[];
  index: number;
  isWhole: boolean;
}): JSX.Element | null {
  const node = nodes[index];
  if (!node) return null;
  const shown = node.status === 'running' || node.last !== 'running' ? node.last : 'idle';
  const children = nodes.flatMap(({ parent }, child) => (parent === index ? [child] : []));
  const isOpen = isWhole || node.status === 'running' || index === 0;
  return (
    <li>
      <span class={`node ${shown}`} title={`${node.file}:${node.line}`}>
        <span role="img" aria-label={shown}>
          {signs[shown]}
        </span>{' '}
        <b>{node.kind}</b> {node.label}
        {!isOpen && children.length > 0 && ' …'}
      </span>
      {isOpen && children.length > 0 && (
        <ul>
          {children.map((child) => (
            <Branch key={child} nodes={nodes} index={child} isWhole={isWhole} />
          ))}
        </ul>
      )}
    </li>
  );
}

function PlanView({ plan }: { plan: Plan }): JSX.Element {
  const statusOf = (step: number): Status =>
    step < plan.done ? 'success' : step === plan.done && plan.running ? 'running' : 'idle';
  return (
    <>
      <p>
        <b>{plan.name}</b>, for <code>{plan.goal}</code>{' '}
        <small class="faint">after a search of {plan.searched} nodes</small>
      </p>
      <ol class="tree">
        {plan.steps.map((step, i) => (
          <li key={i} class={`node ${statusOf(i)}`}>
            {signs[statusOf(i)]} {spaced(step)}
          </li>
        ))}
      </ol>
      {plan.why && <p class="answer">Trouble: {plan.why}.</p>}
    </>
  );
}

function QueryView({ query }: { query: NonNullable<Behaviour['query']> }): JSX.Element {
  const passed = query.points.filter(({ refused_by }) => !refused_by);
  const tests = [...new Set(query.points.map(({ refused_by }) => refused_by).filter(Boolean))];
  const failed = tests.map(
    (test) =>
      `${query.points.filter(({ refused_by }) => refused_by === test).length} failed “${spaced(test)}”`,
  );
  return (
    <p>
      <b>{query.name}</b> made {query.points.length} points.{' '}
      {passed[0]
        ? `${passed.length} passed, and the best scored ${passed[0].score.toFixed(2)}.`
        : 'None passed.'}{' '}
      {failed.length > 0 && `${listed(failed)}.`}
    </p>
  );
}

export function BehaviourSections({ id }: { id: number }): JSX.Element | null {
  const behaviour = useAnswer<Behaviour>(`people/${id}/behaviour`, 250);
  const [isWhole, setWhole] = useState(false);
  if (!behaviour?.class) return null;
  const isMapped = overlays.value.senses && overlays.value.queries;
  return (
    <>
      <Section
        title="Behaviour"
        aside={
          <span>
            <button aria-pressed={isWhole} onClick={() => setWhole(!isWhole)}>
              All nodes
            </button>{' '}
            <button
              aria-pressed={isMapped}
              onClick={() => (overlays.value = { ...overlays.value, senses: !isMapped, queries: !isMapped })}
            >
              On the map
            </button>
          </span>
        }
      >
        <p class="answer">
          As a {spaced(behaviour.class)}:{' '}
          {behaviour.awake
            ? behaviour.path.join(' › ') || 'between steps'
            : 'halted, until someone comes near'}
        </p>
        <ul class="tree">
          <Branch nodes={behaviour.nodes} index={0} isWhole={isWhole} />
        </ul>
      </Section>
      {behaviour.plans.length > 0 && (
        <Section title="Plan">
          {behaviour.plans.map((plan) => (
            <PlanView key={plan.node} plan={plan} />
          ))}
        </Section>
      )}
      <Section
        title="Blackboard"
        aside={behaviour.team && <small class="faint">with {behaviour.team}</small>}
      >
        <Keys keys={behaviour.keys} />
      </Section>
      {behaviour.query && (
        <Section title="Last query">
          <QueryView query={behaviour.query} />
        </Section>
      )}
    </>
  );
}

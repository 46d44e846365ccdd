/** Someone's relationships as a graph, with the evidence for each. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useAnswer } from '../../link/asking';
import { askAll } from '../../link/server';
import { Section } from '../../parts';
import { firstName } from '../../words';
import { regards, type Relationship } from './answers';
import { Evidence, Who } from './parts';

const mostDrawn = 10;

/** The pairs among some people of whom one knows the other well. */
function useTies(ids: number[]): [number, number][] {
  const [ties, setTies] = useState<[number, number][]>([]);
  const key = [...ids].sort().join();
  useEffect(() => {
    const people = key ? key.split(',').map(Number) : [];
    if (people.length === 0) return;
    askAll(people.map((id) => `people/${id}/relationships`)).then(
      ({ answers }) =>
        setTies(
          people.flatMap((id, i) =>
            ((answers[i]?.ok as { relationships: Relationship[] } | undefined)?.relationships ?? [])
              .filter(
                ({ person, familiarity }) =>
                  familiarity.value >= 15 && person.id > id && people.includes(person.id),
              )
              .map(({ person }): [number, number] => [id, person.id]),
          ),
        ),
      () => setTies([]),
    );
  }, [key]);
  return ties;
}

const isSour = ({ trust, affinity, grievance }: Relationship) =>
  trust.value + affinity.value < grievance.value;

function Graph({ bonds }: { bonds: Relationship[] }): JSX.Element {
  const ties = useTies(bonds.map(({ person }) => person.id));
  const spots = new Map(
    bonds.map(({ person }, i) => {
      const angle = (2 * Math.PI * i) / bonds.length;
      return [person.id, { x: 180 + 135 * Math.sin(angle), y: 105 - 82 * Math.cos(angle) }];
    }),
  );
  const at = (id: number) => spots.get(id) ?? { x: 180, y: 105 };
  const line = (a: number, b: number) => `M${at(a).x} ${at(a).y}L${at(b).x} ${at(b).y}`;
  return (
    <svg
      class="graph"
      viewBox="0 0 360 210"
      role="img"
      aria-label="Whom they know, and who of those know each other"
    >
      <path
        class="tie"
        d={ties
          .filter((pair) => pair.every((id) => spots.has(id)))
          .map(([a, b]) => line(a, b))
          .join('')}
      />
      {bonds.map((bond) => (
        <path
          key={bond.person.id}
          class={isSour(bond) ? 'sour' : 'sweet'}
          d={line(-1, bond.person.id)}
          stroke-width={1 + bond.familiarity.value / 25}
        />
      ))}
      <circle cx="180" cy="105" r="7" />
      {bonds.map(({ person }) => (
        <text key={person.id} x={at(person.id).x} y={at(person.id).y + 4}>
          {firstName(person.name)}
        </text>
      ))}
    </svg>
  );
}

export function Relationships({ id }: { id: number }): JSX.Element {
  const bonds =
    useAnswer<{ relationships: Relationship[] }>(`people/${id}/relationships`, 3000)?.relationships ?? [];
  return (
    <Section title="Relationships" aside={<small class="faint">thick: familiar · dashed: sour</small>}>
      {bonds.length === 0 ? (
        <p class="faint">They know nobody yet.</p>
      ) : (
        <Graph bonds={bonds.slice(0, mostDrawn)} />
      )}
      {bonds.slice(0, 2 * mostDrawn).map((bond) => (
        <details key={bond.person.id}>
          <summary>
            {bond.person.name}{' '}
            <small class="faint">
              {regards
                .filter((part) => bond[part].value !== 0)
                .map((part) => `${part} ${bond[part].value}`)
                .join(' · ')}
            </small>
          </summary>
          <p class="faint">
            <Who person={bond.person} />: {bond.household && 'of the same household; '}talks so far,{' '}
            {bond.meetings}.
          </p>
          {regards.map(
            (part) =>
              bond[part].evidence.length > 0 && (
                <div key={part}>
                  <small>For {part}</small>
                  <Evidence cited={bond[part].evidence} />
                </div>
              ),
          )}
        </details>
      ))}
    </Section>
  );
}

/** Each need over the last hours, with a slider that sets it. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { command } from '../../link/acting';
import type { Needs, Pack, Person, Reading } from '../../link/answers';
import { useAnswer } from '../../link/asking';
import { polyline, Section } from '../../parts';
import { isReadOnly, pack } from '../../state/world';
import { brief, percent, spaced, timeOfDay } from '../../words';
import { minutesCharted } from './history';

interface RowProps {
  person: Person;
  property: Pack['properties'][number];
  need: Needs[string] | undefined;
  /** Shares of the time charted, and values. */
  past: [number, number][];
}

function Row({ person, property: { name, text, where, min, max }, need, past }: RowProps): JSX.Element {
  const [dragged, setDragged] = useState<number | null>(null);
  const value = dragged ?? person.properties[name] ?? 0;
  const short = spaced(name.slice(name.indexOf('.') + 1));
  const heightOf = (level: number) => 21 - (20 * (level - min)) / (max - min || 1);
  const line = polyline(past.map(([share, level]) => [share * 100, heightOf(level)]));
  const isUrgent = need !== undefined && value < need.urgent;
  const set = (to: number) =>
    command('set_property', { person: person.id, property: name, value: to }).then(() =>
      setTimeout(() => setDragged(null), 400),
    );
  return (
    <tr class={isUrgent ? 'urgent' : ''}>
      <th scope="row" title={`${text} (${where})`}>
        {short}
        <small>{isUrgent ? 'urgent' : need && `−${brief(need.decay * 100)}%/h`}</small>
      </th>
      <td>
        <svg class="spark" viewBox="0 0 100 22" preserveAspectRatio="none" aria-hidden="true">
          {need && <path class="limit" d={`M0 ${heightOf(need.urgent)}H100`} />}
          {line && <path class="area" d={`${line}V22H${(past[0]?.[0] ?? 0) * 100}Z`} />}
          <path class="line" d={line} />
        </svg>
      </td>
      <td>
        <input
          type="range"
          aria-label={`Set ${short}`}
          min={min}
          max={max}
          step={(max - min) / 100}
          value={value}
          disabled={isReadOnly.value}
          onInput={(event) => setDragged(event.currentTarget.valueAsNumber)}
          onChange={(event) => void set(event.currentTarget.valueAsNumber)}
        />
      </td>
      <td class="number">{min === 0 && max === 1 ? percent(value) : brief(value)}</td>
    </tr>
  );
}

export function NeedsSection({ person, readings }: { person: Person; readings: Reading[] }): JSX.Element {
  const needs = useAnswer<Needs>(`people/${person.id}/needs`, 4000) ?? {};
  const now = readings.at(-1)?.minute ?? 0;
  const from = Math.min(Math.max(readings[0]?.minute ?? 0, now - minutesCharted), now - 10);
  return (
    <Section
      title="Needs"
      aside={readings.length > 0 && <small>since {timeOfDay(Math.max(from, 0))}; drag to set</small>}
    >
      <table class="needs">
        <tbody>
          {pack.value?.properties
            .map((property, column) => ({
              property,
              column,
              need: property.name.startsWith('need.') ? needs[property.name.slice(5)] : undefined,
            }))
            .filter(({ need }) => need?.applies ?? true)
            .sort((a, b) => Number(!a.need) - Number(!b.need))
            .map(({ property, column, need }) => (
              <Row
                key={property.name}
                person={person}
                property={property}
                need={need}
                past={readings.map(({ minute, values }) => [
                  (minute - from) / (now - from),
                  values[column] ?? 0,
                ])}
              />
            ))}
        </tbody>
      </table>
    </Section>
  );
}

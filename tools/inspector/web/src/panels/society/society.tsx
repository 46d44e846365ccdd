/** The society of a world that has one: its chronicle, its economy, its politics, and people's aims. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { keepAsking } from '../../link/asking';
import { Choices } from '../../parts';
import { era } from '../../state/world';
import { listed, withCommas } from '../../words';
import type { Panel } from '../panel';
import { Aims } from './aims';
import type { Town } from './answers';
import { EventPage, LifePage, Stories } from './chronicle';
import { Economy } from './economy';
import { PoliticsAndLaw } from './politics';
import { pages, town } from './reading';

const sides = { Chronicle: Stories, Economy, Politics: PoliticsAndLaw, Aims };
type Side = keyof typeof sides;
const side = signal<Side>('Chronicle');

function start(): void {
  era.subscribe(() => (pages.value = []));
  keepAsking(10_000, (ask) =>
    ask<Town>(
      'society',
      (answer) => (town.value = answer),
      () => (town.value = null),
    ),
  );
}

function Overview({ of: { year, births, deaths, emigrants, times } }: { of: Town }): JSX.Element {
  const Shown = sides[side.value];
  return (
    <>
      <Choices
        label="Side of society"
        value={side.value}
        choose={(chosen) => (side.value = chosen)}
        options={(Object.keys(sides) as Side[]).map((name) => [name, name])}
      />
      <p class="faint">
        Year {year}
        {times.length > 0 && `, a time of ${listed(times)}`}. So far {withCommas(births)} born,{' '}
        {withCommas(deaths)} dead and {withCommas(emigrants)} gone away.
      </p>
      <Shown key={era.value} />
    </>
  );
}

function View(): JSX.Element {
  const page = pages.value.at(-1);
  if (!town.value) return <p class="faint">This world has no society.</p>;
  if (!page) return <Overview of={town.value} />;
  return (
    <>
      <p>
        <button onClick={() => (pages.value = pages.value.slice(0, -1))}>Back</button>
      </p>
      {page.of === 'event' ? <EventPage id={page.id} /> : <LifePage id={page.id} />}
    </>
  );
}

export const societyPanel: Panel = {
  key: 'society',
  title: 'Society',
  View,
  start,
  isShown: () => town.value !== null,
};

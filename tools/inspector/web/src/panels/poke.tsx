/** Ways to meddle: events, objects and the story's variables. Needs are set on the person's own panel. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { command } from '../link/acting';
import { useAnswer } from '../link/asking';
import { Choices, Section } from '../parts';
import { tool, type Tool } from '../state/focus';
import { isReadOnly, pack } from '../state/world';
import { capitalised, listed, spaced } from '../words';
import type { Panel } from './panel';

const reach = signal(0);

function ToolButton({
  gives,
  title,
  children,
}: {
  gives: Tool;
  title?: string;
  children: string;
}): JSX.Element {
  const isHeld = JSON.stringify(tool.value) === JSON.stringify(gives);
  const pickUp = () => {
    tool.value = isHeld ? { name: 'ask' } : gives;
    if (!isHeld) document.querySelector('canvas')?.focus();
  };
  return (
    <button aria-pressed={isHeld} title={title} onClick={pickUp}>
      {children}
    </button>
  );
}

function Events(): JSX.Element {
  const choose = (radius: number) => {
    reach.value = radius;
    if (tool.value.name === 'event') tool.value = { ...tool.value, radius };
  };
  const chips = (withRules: boolean) => (
    <div class="chips">
      {pack.value?.facts
        .filter(({ has_rules }) => has_rules === withRules)
        .map(({ name, text }) => (
          <ToolButton key={name} gives={{ name: 'event', fact: name, radius: reach.value }} title={text}>
            {spaced(name)}
          </ToolButton>
        ))}
    </div>
  );
  return (
    <Section
      title="Make something happen"
      aside={
        <Choices
          label="To whom"
          value={reach.value}
          choose={choose}
          options={[
            [0, 'To one'],
            [10, 'Within 10 m'],
          ]}
        />
      }
    >
      <p class="faint">Pick one of the pack’s facts, and click on the map.</p>
      {chips(true)}
      <details class="more">
        <summary>Facts that no rule answers</summary>
        {chips(false)}
      </details>
    </Section>
  );
}

function Variables(): JSX.Element | null {
  const values = useAnswer<{ variables: Record<string, number> }>('direction', 1500)?.variables;
  const variables = pack.value?.variables ?? [];
  const set = (variable: string, value: number) =>
    Number.isFinite(value) && void command('set_variable', { variable, value, interrupt: true });
  return variables.length === 0 || !values ? null : (
    <Section title="The story">
      {variables.map(({ name, text }) => (
        <div key={name}>
          <div class="row" role="group" aria-label={`The variable ${spaced(name)}`}>
            <label class="row">
              {capitalised(spaced(name))}
              <input
                key={values[name]}
                type="number"
                step="any"
                defaultValue={String(values[name] ?? 0)}
                onChange={(event) => set(name, event.currentTarget.valueAsNumber)}
              />
            </label>
            <button onClick={() => set(name, values[name] ? 0 : 1)}>Set to {values[name] ? 0 : 1}</button>
          </div>
          <p class="faint">{text}</p>
        </div>
      ))}
    </Section>
  );
}

function Objects(): JSX.Element {
  const uses = (actions: number[]) =>
    listed(actions.flatMap((action) => pack.value?.actions[action]?.text ?? []));
  return (
    <Section title="Place an object" aside={<ToolButton gives={{ name: 'remove' }}>Remove one</ToolButton>}>
      <div class="chips">
        {pack.value?.objects.map(({ name, actions }) => (
          <ToolButton
            key={name}
            gives={{ name: 'place', kind: name }}
            title={actions.length > 0 ? `For ${uses(actions)}` : 'For working at'}
          >
            {spaced(name)}
          </ToolButton>
        ))}
      </div>
    </Section>
  );
}

function View(): JSX.Element {
  if (isReadOnly.value) return <p class="faint">The game attached this inspector as read-only.</p>;
  return (
    <>
      <Events />
      <Variables />
      <Objects />
      <Section title="People" aside={<ToolButton gives={{ name: 'walk' }}>Walk by clicking</ToolButton>}>
        <p class="faint">To set a need, drag its slider on the Person tab.</p>
      </Section>
    </>
  );
}

export const pokePanel: Panel = { key: 'poke', title: 'Poke', View };

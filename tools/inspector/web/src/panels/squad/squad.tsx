/** Playing a mission: orders, how they were understood, the teams, and the radio. */
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { colourOfTeam } from '../../map/sides';
import { Section } from '../../parts';
import { battle, followBattle, hasFighters, radio } from '../../state/battle';
import { isReadOnly } from '../../state/world';
import type { Panel } from '../panel';
import { OrderBox } from './ordering';
import { Parse } from './parse';
import { Teams } from './teams';

const alarms = ['contact', 'man_down', 'pinned', 'need_ammunition'];

/** Minutes and seconds of the world's, within the hour. */
function stampOf(tick: number): string {
  return new Date((tick / 60) * 1000).toISOString().slice(14, 19);
}

function Radio(): JSX.Element {
  const calls = radio.value;
  const log = useRef<HTMLOListElement>(null);
  const isAtEnd = useRef(true);
  useEffect(() => {
    const list = log.current;
    if (!list) return;
    const keepUp = () => isAtEnd.current && list.scrollTo(0, list.scrollHeight);
    const sizes = new ResizeObserver(keepUp);
    sizes.observe(list);
    keepUp();
    return () => sizes.disconnect();
  }, [calls]);
  const onScroll = ({ currentTarget: list }: { currentTarget: HTMLElement }) =>
    (isAtEnd.current = list.scrollHeight - list.scrollTop - list.clientHeight < 60);
  return (
    <Section title="Radio">
      <ol class="radio" ref={log} role="log" tabIndex={0} onScroll={onScroll}>
        {calls.map(({ number, tick, from, team, line, text }) => (
          <li
            key={`${number} ${tick} ${text}`}
            class={line === 'order' ? 'own' : alarms.includes(line) ? 'alarm' : ''}
          >
            <time>{stampOf(tick)}</time>
            <span>
              <b style={{ color: colourOfTeam(team) }}>{from}</b> {text}
            </span>
          </li>
        ))}
        {calls.length === 0 && <li class="faint">Nobody has spoken yet.</li>}
      </ol>
    </Section>
  );
}

function View(): JSX.Element {
  const fight = battle.value;
  if (!fight) return <p class="faint">The world has no fighters.</p>;
  return (
    <div class="squad">
      {!isReadOnly.value && <OrderBox />}
      {fight.order && <Parse order={fight.order} />}
      <Teams fight={fight} />
      <Radio />
    </div>
  );
}

export const squadPanel: Panel = {
  key: 'squad',
  title: 'Squad',
  View,
  start: followBattle,
  isShown: () => hasFighters.value,
};

/** Where the day goes, and where the money does. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Census, Wealth } from '../link/answers';
import { keepAsking } from '../link/asking';
import { MarkIcon, markOfActivity } from '../map/marks';
import { Bars, Choices, Hours, polyline, Section } from '../parts';
import { openPanel } from '../state/focus';
import { clock, era, pack, population } from '../state/world';
import { percent, spaced, withCommas } from '../words';
import type { Panel } from './panel';

const census = signal<Census | null>(null);
const past = signal<{ tick: number; when: string; goods: Census['goods'] }[]>([]);

function start(): void {
  let askedAt = -Infinity;
  era.subscribe(() => (past.value = []));
  keepAsking(500, (ask) => {
    if (performance.now() - askedAt < (openPanel.value === 'charts' ? 1500 : 10_000)) return;
    askedAt = performance.now();
    ask<Census>('census', (answer) => {
      census.value = answer;
      const now = clock.value;
      if (!now || now.tick === past.value.at(-1)?.tick) return;
      const thinned = past.value.length < 400 ? past.value : past.value.filter((_, i) => i % 2 === 0);
      past.value = [...thinned, { tick: now.tick, when: `day ${now.day}, ${now.time}`, goods: answer.goods }];
    });
  });
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** One small chart for each activity, so that none is told by colour alone. */
function TimeUse({ census: { today, minutes_apart, sampled } }: { census: Census }): JSX.Element {
  const whole = sum(today.flat());
  const rows = (pack.value?.activities ?? []).map((name, activity) => {
    const shares = today.map((counts) => (counts[activity] ?? 0) / (sum(counts) || 1));
    const peak = Math.max(...shares);
    const curve = shares.map((share, i): [number, number] => [
      (i * minutes_apart) / 14.4,
      25 - (23 * share) / Math.max(peak, 0.3),
    ]);
    return {
      name,
      mark: markOfActivity(activity),
      share: sum(today.map((counts) => counts[activity] ?? 0)) / whole,
      peak,
      curve,
    };
  });
  return (
    <Section
      title="Time use today"
      aside={<small>{sampled < population.value ? `a sample of ${sampled}` : 'everyone'}</small>}
    >
      <table class="bars">
        <thead>
          <tr>
            <th colSpan={2} />
            <th class="number">Share</th>
            <th class="number">Peak</th>
          </tr>
        </thead>
        <tbody>
          {rows
            .filter(({ share }) => share >= 0.005)
            .map(({ name, mark, share, peak, curve }) => (
              <tr key={name}>
                <th scope="row">
                  <MarkIcon mark={mark} /> {spaced(name)}
                </th>
                <td>
                  <svg class="spark tall" viewBox="0 0 100 25" preserveAspectRatio="none" aria-hidden="true">
                    <path d={`${polyline(curve)}V25H0Z`} fill={mark.colour} />
                  </svg>
                </td>
                <td class="number">{percent(share)}</td>
                <td class="number faint">{percent(peak)}</td>
              </tr>
            ))}
          <tr>
            <td />
            <td>
              <Hours />
            </td>
            <td colSpan={2} />
          </tr>
        </tbody>
      </table>
    </Section>
  );
}

function Holdings({ good, wealth }: { good: string; wealth: Wealth }): JSX.Element {
  const points = past.value;
  const [first, last] = [points[0], points.at(-1)];
  const most = Math.max(
    ...points.flatMap(({ goods }) => [goods[good]?.people ?? 0, goods[good]?.places ?? 0]),
    1,
  );
  const lineOf = (holder: 'people' | 'places') =>
    polyline(
      points.map(({ tick, goods }) => [
        (100 * (tick - (first?.tick ?? 0))) / ((last?.tick ?? 0) - (first?.tick ?? 0) || 1),
        39 - (36 * (goods[good]?.[holder] ?? 0)) / most,
      ]),
    );
  return (
    <>
      <svg class="spark chart" viewBox="0 0 100 40" preserveAspectRatio="none" aria-hidden="true">
        <path class="line" d={lineOf('people')} />
        <path class="line second" d={lineOf('places')} />
      </svg>
      <div class="hours">
        <span>{first?.when}</span>
        <span>{last?.when}</span>
      </div>
      <p>
        People hold <b>{withCommas(wealth.people)}</b> (solid line), and places{' '}
        <b>{withCommas(wealth.places)}</b> (dashed).
      </p>
    </>
  );
}

function Money({ goods }: { goods: Census['goods'] }): JSX.Element | null {
  const names = Object.keys(goods);
  const [chosen, choose] = useState('');
  const good = names.includes(chosen) ? chosen : (names[0] ?? '');
  const wealth = goods[good];
  if (!wealth) return null;
  const paid = Object.entries(wealth.paid).sort((a, b) => b[1] - a[1]);
  const ranks = [
    ['poorest', 0],
    ['a tenth up', 1],
    ['the middle', 5],
    ['nine tenths up', 9],
    ['richest', 10],
  ] as const;
  return (
    <Section
      title="Money and goods"
      aside={
        <Choices
          label="Good"
          value={good}
          choose={choose}
          options={names.map((name) => [name, spaced(name)])}
        />
      }
    >
      <Holdings good={good} wealth={wealth} />
      <h4>What has changed hands</h4>
      <Bars rows={paid.map(([name, total]) => [spaced(name), total, withCommas(total)])} />
      <h4>What one person has</h4>
      <Bars
        rows={ranks.map(([name, decile]) => [
          name,
          wealth.deciles[decile] ?? 0,
          withCommas(wealth.deciles[decile] ?? 0),
        ])}
      />
    </Section>
  );
}

function View(): JSX.Element {
  return !census.value ? (
    <p class="faint">Counting…</p>
  ) : (
    <>
      <TimeUse census={census.value} />
      <Money goods={census.value.goods} />
    </>
  );
}

export const chartsPanel: Panel = { key: 'charts', title: 'Charts', View, start };

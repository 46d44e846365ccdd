/** What a tick costs, by phase and against its budget, and how full the tiers are. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Cost, Costs } from '../link/answers';
import { inspector, keepAsking } from '../link/asking';
import { tierNames } from '../map/marks';
import { Bar, Bars, polyline, Section } from '../parts';
import { pack, tiers } from '../state/world';
import { brief, spaced, withCommas } from '../words';
import type { Panel } from './panel';

interface Sample {
  costs: Costs;
  busyMs: number;
}

const samplesKept = 60;

/** For each tick between two samples, those with nothing to do included. */
function perTick(from: Sample, to: Sample, part: (sample: Sample) => number): number {
  return (part(to) - part(from)) / (to.costs.tick - from.costs.tick);
}

const wholeStep = ({ costs }: Sample) => costs.step.total_ms;
const ms = (time: number) => time.toFixed(time < 0.1 ? 4 : 2);

function Step({ samples, from, to }: { samples: Sample[]; from: Sample; to: Sample }): JSX.Element {
  const { budget_ms: budget, step, phases } = to.costs;
  const mean = perTick(from, to, wholeStep);
  const means = samples.slice(1).map((sample, i) => perTick(samples[i] ?? sample, sample, wholeStep));
  const top = Math.max(budget, ...means) * 1.1;
  const meanOf = (phase: string) => perTick(from, to, ({ costs }) => costs.phases[phase]?.total_ms ?? 0);
  const row = ([phase, { worst_ms }]: [string, Cost]) => (
    <tr key={phase}>
      <th scope="row">{spaced(phase)}</th>
      <td>
        <Bar share={meanOf(phase) / mean} />
      </td>
      <td class="number">{ms(meanOf(phase))}</td>
      <td class="number faint">{ms(worst_ms)}</td>
    </tr>
  );
  return (
    <>
      <p class="answer">
        A tick takes {ms(mean)} ms, which is {brief((100 * mean) / budget)}% of its budget of {brief(budget)}{' '}
        ms.{' '}
        {mean > budget ? (
          <b>That is over budget.</b>
        ) : (
          `The worst of late took ${ms(step.worst_ms)} ms${step.worst_ms > budget ? ', which is over' : ''}.`
        )}
      </p>
      <Bar share={mean / budget} tone={mean > budget ? 'over' : 'won'} />
      <svg class="spark chart" viewBox="0 0 100 40" preserveAspectRatio="none" aria-hidden="true">
        <path class="limit" d={`M0 ${39 - (39 * budget) / top}H100`} />
        <path
          class="line"
          d={polyline(
            means.map((time, i) => [
              100 - (100 * (means.length - 1 - i)) / (samplesKept - 2),
              39 - (39 * time) / top,
            ]),
          )}
        />
      </svg>
      <small>
        The last half minute. The dashed line is <code>limits.step_ms</code>.
      </small>
      <table class="bars">
        <thead>
          <tr>
            <th>Phase</th>
            <th />
            <th class="number">Mean ms</th>
            <th class="number">Worst</th>
          </tr>
        </thead>
        <tbody>{Object.entries(phases).map(row)}</tbody>
      </table>
      <p class="faint">Answering this page adds {ms(perTick(from, to, ({ busyMs }) => busyMs))} ms a tick.</p>
    </>
  );
}

function View(): JSX.Element {
  const [samples, setSamples] = useState<Sample[]>([]);
  useEffect(
    () =>
      keepAsking(500, (ask) =>
        ask<Costs>('costs', (costs) =>
          setSamples((known) => {
            const earlier = known.filter((sample) => sample.costs.tick < costs.tick);
            return [...earlier.slice(1 - samplesKept), { costs, busyMs: inspector.value?.busy_ms ?? 0 }];
          }),
        ),
      ),
    [],
  );
  const [from, to] = [samples.at(-5) ?? samples[0], samples.at(-1)];
  const capOf = (tier: number) => pack.value?.tier_caps[tier];
  return (
    <>
      <Section title="The step">
        {from && to && from !== to ? (
          <Step samples={samples} from={from} to={to} />
        ) : (
          <p class="faint">It is timed while the world runs.</p>
        )}
      </Section>
      <Section title="Tiers">
        <Bars
          rows={tiers.value.counts.map((count, tier) => [
            `tier ${tier}, ${tierNames[tier] ?? ''}`,
            count,
            withCommas(count) + (capOf(tier) === undefined ? '' : ` of ${withCommas(capOf(tier) ?? 0)}`),
          ])}
        />
      </Section>
    </>
  );
}

export const costPanel: Panel = { key: 'cost', title: 'Cost', View };

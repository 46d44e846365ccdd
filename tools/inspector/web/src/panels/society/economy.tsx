/** Prices, wealth and the town's figures over time, and its firms. */
import type { JSX } from 'preact';
import { useAnswer } from '../../link/asking';
import { polyline, Section } from '../../parts';
import { population } from '../../state/world';
import { brief, spaced, withCommas } from '../../words';
import { PlaceLink } from '../links';
import type { Firm, History } from './answers';
import { LifeLink } from './reading';

/** One small chart for each series with the prefix. Each has its own scale, which takes in zero. */
function Charts({
  title,
  prefix,
  history,
}: {
  title: string;
  prefix: string;
  history: History;
}): JSX.Element {
  const { days, series, year_days } = history;
  const lastDay = days.at(-1) ?? 0;
  const lineOf = (values: number[]) => {
    const least = Math.min(0, ...values);
    const range = Math.max(0, ...values) - least || 1;
    return polyline(
      values.map((value, i) => [
        (100 * (days[i] ?? 0)) / (lastDay || 1),
        24 - (22 * (value - least)) / range,
      ]),
    );
  };
  const span = lastDay < 2 * year_days ? `${lastDay} days` : `${Math.round(lastDay / year_days)} years`;
  return (
    <Section title={title} aside={<small>over {span}</small>}>
      <table class="bars">
        <thead>
          <tr>
            <th colSpan={2} />
            <th class="number">Latest</th>
            <th class="number">Peak</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(series)
            .filter(([name]) => name.startsWith(prefix) && !['town.year', 'town.luck'].includes(name))
            .map(([name, values]) => (
              <tr key={name}>
                <th scope="row">{spaced(name.slice(prefix.length))}</th>
                <td>
                  <svg class="spark tall" viewBox="0 0 100 25" preserveAspectRatio="none" aria-hidden="true">
                    <path class="line" d={lineOf(values)} />
                  </svg>
                </td>
                <td class="number">{brief(values.at(-1) ?? 0)}</td>
                <td class="number faint">{brief(Math.max(...values))}</td>
              </tr>
            ))}
        </tbody>
      </table>
    </Section>
  );
}

function Firms(): JSX.Element {
  const most = 60;
  const firms = useAnswer<{ firms: Firm[] }>('society/firms', 5000 + population.value)?.firms ?? [];
  const largest = [...firms].sort((a, b) => b.staff - a.staff).slice(0, most);
  return (
    <Section
      title="Firms"
      aside={firms.length > most && <small>the largest of {withCommas(firms.length)}</small>}
    >
      <table>
        <thead>
          <tr>
            <th />
            <th>Owner</th>
            <th class="number">Staff</th>
            <th class="number">Profit</th>
          </tr>
        </thead>
        <tbody>
          {largest.map(({ name, owner, shut, staff, profit }) => (
            <tr key={name}>
              <td>
                <PlaceLink name={name} />
              </td>
              <td class="faint">{owner ? <LifeLink person={owner} /> : shut ? 'shut' : 'the town'}</td>
              <td class="number">{staff}</td>
              <td class="number">{withCommas(profit)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}

export function Economy(): JSX.Element {
  const history = useAnswer<History>('society/history', 10_000);
  return !history ? (
    <p class="faint">Asking…</p>
  ) : (
    <>
      <Charts title="Prices" prefix="price." history={history} />
      <Charts title="Wealth" prefix="wealth." history={history} />
      <Charts title="The town" prefix="town." history={history} />
      <Firms />
    </>
  );
}

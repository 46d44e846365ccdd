/** Small pieces that several panels use. */
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { clamp } from './geometry';

const icons = {
  play: 'M5 3l8 5-8 5z',
  pause: 'M5 3v10M11 3v10',
  step: 'M4 3l6 5-6 5zM13 3v10',
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  whole: 'M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4',
  layers: 'M8 2l6 3.5-6 3.5-6-3.5zM2 10l6 3.5 6-3.5',
  walk: 'M9 2.5h.1M8.5 5.5l-1 4 2.5 2v3M7.5 9.5L5 14.5M4.5 8l2-2.5h2l3 3',
  close: 'M4 4l8 8M12 4l-8 8',
};

export function Icon({ name }: { name: keyof typeof icons }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={icons[name]} />
    </svg>
  );
}

export function Section({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section aria-label={title}>
      <header>
        <h3>{title}</h3>
        {aside}
      </header>
      {children}
    </section>
  );
}

interface ChoicesProps<T> {
  label: string;
  options: [T, string][];
  value: T;
  choose: (value: T) => void;
  disabled?: boolean;
}

/** Radio buttons, as one row. */
export function Choices<T>({ label, options, value, choose, disabled }: ChoicesProps<T>): JSX.Element {
  const group = useId();
  return (
    <span class="choices" role="radiogroup" aria-label={label}>
      {options.map(([option, name]) => (
        <label key={name}>
          <input
            type="radio"
            name={group}
            checked={option === value}
            disabled={disabled}
            onChange={() => choose(option)}
          />
          <span>{name}</span>
        </label>
      ))}
    </span>
  );
}

/** It always stands beside its number. */
export function Bar({ share, tone = '' }: { share: number; tone?: string }): JSX.Element {
  return (
    <span class={`bar ${tone}`} aria-hidden="true">
      <span style={{ width: `${clamp(share || 0, 0, 1) * 100}%` }} />
    </span>
  );
}

export function Bars({
  rows,
  whole,
}: {
  rows: [name: string, size: number, shown: string][];
  whole?: number;
}): JSX.Element {
  const most = whole ?? Math.max(...rows.map(([, size]) => size));
  return (
    <table class="bars">
      <tbody>
        {rows.map(([name, size, shown]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>
              <Bar share={size / most} />
            </td>
            <td class="number">{shown}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function polyline(points: [number, number][]): string {
  return points.map(([x, y], i) => `${i === 0 ? 'M' : 'L'}${x.toFixed(1)} ${y.toFixed(1)}`).join('');
}

/** The hours under a chart of today. */
export function Hours(): JSX.Element {
  return (
    <div class="hours" aria-hidden="true">
      {[0, 6, 12, 18, 24].map((hour) => (
        <span key={hour}>{hour}:00</span>
      ))}
    </div>
  );
}

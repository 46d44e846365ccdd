/** A blackboard. */
import type { JSX } from 'preact';
import { brief } from '../../words';
import type { Key } from './answers';

function textOf({ type, value, position }: Key): string {
  if (type === 'float') return brief(Number(value));
  if (!position) return value;
  return `${value === 'a point' ? '' : `${value} at `}${position.map((axis) => axis.toFixed(1)).join(', ')}`;
}

/** Of the built-in keys, only those that have something to say. */
export function Keys({ keys }: { keys: Record<string, Key> }): JSX.Element {
  const isBlank = ({ value }: Key) => ['0', 'false', 'none', 'unknown'].includes(value);
  return (
    <table class="keys">
      <tbody>
        {Object.entries(keys)
          .filter(([, key]) => !key.built_in || !isBlank(key))
          .map(([name, key]) => (
            <tr key={name}>
              <th scope="row">
                <code>{name}</code>
              </th>
              <td>{textOf(key)}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

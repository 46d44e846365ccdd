/** The key to the marks, with how many people in view have each. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { colouring } from '../state/focus';
import { pack, tiers } from '../state/world';
import { spaced, withCommas } from '../words';
import { isFarOut } from './crowd';
import { densityKey, densityRamp } from './density';
import { MarkIcon, markOfActivity, markOfTier, tierNames, type Mark } from './marks';
import { figuresInView } from './people';

function Entry({ mark, name, count }: { mark: Mark; name: string; count: number }): JSX.Element {
  return (
    <li>
      <MarkIcon mark={mark} /> {name} {count > 0 && <b>{withCommas(count)}</b>}
    </li>
  );
}

export function Legend(): JSX.Element {
  const [inView, setInView] = useState<number[]>([]);
  useEffect(() => {
    const timer = setInterval(() => {
      const counts: number[] = [];
      for (const { activity, purpose, isPlayer } of figuresInView()) {
        if (isPlayer) continue;
        counts[activity] = (counts[activity] ?? 0) + 1;
        counts[purpose] ??= 0; // Its mark is on the map, inside a walker's.
      }
      setInView(counts);
    }, 500);
    return () => clearInterval(timer);
  }, []);

  if (isFarOut.value) {
    const ramp = `linear-gradient(90deg, ${densityRamp.map((colour) => `rgb(${colour.join()})`).join()})`;
    const { thickest, people } = densityKey.value;
    return (
      <p class="legend float" aria-label="Density">
        0 <span class="ramp" style={{ background: ramp }} /> {withCommas(Number(thickest.toPrecision(2)))}{' '}
        people a hectare · about {withCommas(Number(people.toPrecision(2)))} in view
      </p>
    );
  }
  return colouring.value === 'tier' ? (
    <ul class="legend float" aria-label="People by tier">
      {tiers.value.counts.map((count, tier) => (
        <Entry
          key={tier}
          mark={markOfTier(tier)}
          name={`tier ${tier}, ${tierNames[tier] ?? ''}`}
          count={count}
        />
      ))}
      <li>
        <button class="link" onClick={() => (colouring.value = 'activity')}>
          By activity
        </button>
      </li>
    </ul>
  ) : (
    <ul class="legend float" aria-label="People in view by activity">
      {pack.value?.activities.map((name, i) =>
        inView[i] !== undefined ? (
          <Entry key={name} mark={markOfActivity(i)} name={spaced(name)} count={inView[i]} />
        ) : null,
      )}
    </ul>
  );
}

/** The key to the marks, with how many people in view have each. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Fighter } from '../link/battle';
import { battle, isKnown, ownSide } from '../state/battle';
import { colouring } from '../state/focus';
import { pack, tiers } from '../state/world';
import { spaced, withCommas } from '../words';
import { isFarOut } from './crowd';
import { densityKey, densityRamp } from './density';
import { isCommanding } from './gaze';
import { MarkIcon, markOfActivity, markOfTier, tierNames, type Mark } from './marks';
import { figuresInView } from './people';
import { markOfFighter } from './sides';

function Entry({ mark, name, count }: { mark: Mark; name: string; count: number }): JSX.Element {
  return (
    <li>
      <MarkIcon mark={mark} /> {name} {count > 0 && <b>{withCommas(count)}</b>}
    </li>
  );
}

/** Each team and side, and each way of being out of the fight. */
function Forces(): JSX.Element {
  const entries = new Map<string, { mark: Mark; count: number }>();
  const rank = (fighter: Fighter) => (fighter.condition !== 'fit' ? 2 : isKnown(fighter) ? 0 : 1);
  const fighters = battle.value?.fighters.filter(({ player }) => !player) ?? [];
  for (const fighter of fighters.sort((a, b) => rank(a) - rank(b))) {
    const { side, team, condition } = fighter;
    const name = [(side === ownSide.value && team) || spaced(side), 'unseen', condition][rank(fighter)] ?? '';
    const { colour, shape } = markOfFighter(fighter);
    // Those who have fallen keep their side's colour on the map.
    const hasFallen = condition === 'down' || condition === 'dead';
    const mark = { colour: hasFallen ? '#b9bfca' : isKnown(fighter) ? colour : `${colour}77`, shape };
    entries.set(name, { mark, count: (entries.get(name)?.count ?? 0) + 1 });
  }
  return (
    <ul class="legend float" aria-label="Fighters">
      {[...entries].map(([name, { mark, count }]) => (
        <Entry key={name} mark={mark} name={name} count={count} />
      ))}
    </ul>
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
  if (isCommanding.value) return <Forces />;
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

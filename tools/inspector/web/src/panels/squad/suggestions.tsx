/** Orders to try, in the words of whichever teams and doors the world has. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isCommanding } from '../../map/gaze';
import { Icon } from '../../parts';
import { battle, doors, teams } from '../../state/battle';
import { atlas, isReadOnly } from '../../state/world';
import { capitalised } from '../../words';
import { giveOrder } from './ordering';

function suggestions(): string[] {
  const [first = 'everyone', second, third] = teams.value.map(capitalised);
  const doorNames = doors.value.map(({ name }) => name);
  const hasSniper = battle.value?.fighters.some(({ name, team }) => !team && /sniper/i.test(name));
  const hasKitchen = atlas.value?.sites.some(({ name }) => /kitchen/i.test(name));
  const hasBothDoors = doorNames.includes('front door') && doorNames.includes('back door');
  return [
    hasSniper ? `${third ?? first}, take the shot on the sniper` : `${first}, form a wedge`,
    second && hasKitchen && hasBothDoors
      ? `Okay, I want ${first} team to go around the back and breach from the kitchen while ${second} holds the front door. On my signal.`
      : `${first}, advance on my signal`,
    'Go!',
  ];
}

export function SuggestedOrders(): JSX.Element | null {
  const [untried, setUntried] = useState([0, 1, 2]);
  if (untried.length === 0 || !isCommanding.value || isReadOnly.value || teams.value.length === 0)
    return null;
  const give = async (text: string, i: number) => {
    if (await giveOrder(text)) setUntried((left) => left.filter((other) => other !== i));
  };
  return (
    <section class="welcome orders float" aria-label="Orders to try">
      {suggestions().map(
        (text, i) =>
          untried.includes(i) && (
            <button key={i} class="try" onClick={() => void give(text, i)}>
              <b>{i + 1}</b> {text}
            </button>
          ),
      )}
      <button aria-label="Close the suggestions" onClick={() => setUntried([])}>
        <Icon name="close" />
      </button>
    </section>
  );
}

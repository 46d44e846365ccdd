/** Finding a person or a place by name. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { grown, middleOf } from '../geometry';
import type { Named } from '../link/answers';
import { useAnswer } from '../link/asking';
import { camera } from '../map/camera';
import type { Site } from '../state/atlas';
import { followed, selectPerson, selectPlace, storey } from '../state/focus';
import { atlas } from '../state/world';
import { spaced } from '../words';
import { closeUpScale } from './opening';

export function goToPerson(id: number): void {
  selectPerson(id, true);
  if (atlas.value) camera.glideTo(camera, Math.max(camera.scale, closeUpScale(atlas.value)));
}

export function goToPlace(site: Site): void {
  selectPlace(site.id);
  followed.value = null;
  storey.value = atlas.value?.storeyAt(site.floor) ?? 0;
  camera.glideTo(
    middleOf(site.box),
    Math.min(camera.scaleToFit(grown(site.box, site.isSealed ? 60 : 12)), 26),
  );
}

export function Search(): JSX.Element {
  const [text, setText] = useState('');
  const [active, setActive] = useState(0);
  const wanted = text.trim();
  // Lone halves of a character cannot be put in a path.
  const path = `search/${encodeURIComponent(new TextDecoder().decode(new TextEncoder().encode(wanted)))}`;
  const people = useAnswer<{ people: Named[] }>(wanted ? path : null, 60_000)?.people;
  const words = wanted.toLowerCase().split(/\s+/);
  const isMatch = ({ id, venue, name, kind }: Site) =>
    id === venue && words.every((word) => `${name} ${spaced(kind ?? '')}`.toLowerCase().includes(word));
  const found = !people
    ? []
    : [
        ...people.slice(0, 8).map(({ id, name }) => ({ name, note: 'person', go: () => goToPerson(id) })),
        ...(atlas.value?.sites ?? [])
          .filter(isMatch)
          .slice(0, 6)
          .map((site) => ({
            name: site.name,
            note: spaced(site.kind ?? 'place'),
            go: () => goToPlace(site),
          })),
      ];
  const write = (value: string) => {
    setText(value);
    setActive(0);
  };
  const choose = (index: number) => {
    if (!found[index]) return;
    found[index].go();
    write('');
    document.querySelector('canvas')?.focus();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const move = { ArrowDown: 1, ArrowUp: found.length - 1 }[event.key];
    if (move !== undefined) setActive((active + move) % Math.max(found.length, 1));
    else if (event.key === 'Enter') choose(active);
    else if (event.key === 'Escape') write('');
    else return;
    event.preventDefault();
  };
  return (
    <div class="search">
      <input
        id="search"
        role="combobox"
        aria-label="Find a person or a place"
        placeholder="Find a person or a place"
        autocomplete="off"
        maxLength={200}
        aria-expanded={people !== undefined}
        aria-controls="found"
        aria-activedescendant={found[active] && `found-${active}`}
        value={text}
        onInput={(event) => write(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <ul id="found" role="listbox" hidden={!people}>
        {found.map(({ name, note }, i) => (
          <li key={i} id={`found-${i}`} role="option" aria-selected={i === active} onClick={() => choose(i)}>
            {name} <small>{note}</small>
          </li>
        ))}
        {found.length === 0 && <li class="faint">Nobody and nowhere has that in their name.</li>}
      </ul>
    </div>
  );
}

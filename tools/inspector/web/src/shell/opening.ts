/** The first view: a tour, the whole of a fight, the houses of a world with nobody in it, or else close on someone who is up and about. */
import { computed, effect } from '@preact/signals';
import { distance, least, middleOf } from '../geometry';
import type { PersonRow, Rows, Why } from '../link/answers';
import type { Battle } from '../link/battle';
import { ask, askAll } from '../link/server';
import { frameBattle } from '../map/battle';
import { camera } from '../map/camera';
import { countryBounds, places } from '../map/country/places';
import { Figure } from '../map/figure';
import { hasHouses } from '../panels/trace/trace';
import type { Atlas } from '../state/atlas';
import { battle } from '../state/battle';
import { openPanel, selectedPerson, selectedPlace, selectPerson } from '../state/focus';
import { isCountry, owner } from '../state/neighbours';
import { refreshTour, tour } from '../state/tour';
import { atlas } from '../state/world';

export function closeUpScale(level: Atlas): number {
  return level.isCity ? 5 : 14;
}

/** As soon as there are known to be houses, unless the user has opened another tab by then. */
function openOnHouses(): void {
  let hasOpened = false;
  effect(() => {
    if (hasOpened || !hasHouses.value) return;
    hasOpened = true;
    if (openPanel.peek() === 'person') openPanel.value = owner.peek() === null ? 'trace' : 'neighbours';
  });
}

async function open(level: Atlas): Promise<void> {
  const middle = middleOf(level.bounds);
  if (!isCountry.peek()) camera.jumpTo(middle, camera.scaleToFit(level.bounds));
  await refreshTour();
  if (tour.peek()) return void (openPanel.value = 'tour');
  const fight = await ask<Battle>('squad');
  if (fight.fighters.length > 0) {
    battle.value = fight;
    openPanel.value = 'squad';
    return frameBattle(fight);
  }
  const { rows } = await ask<Rows<PersonRow>>(`sightings/${[...Array(300).keys()].join()}`);
  if (rows.length === 0) return openOnHouses();
  const people = rows.map((row) => {
    const figure = new Figure(row[0]);
    figure.see(row, 0, 0);
    return figure;
  });
  const span = level.bounds.x1 - level.bounds.x0;
  const dullness = (figure: Figure) =>
    distance(figure, middle) / span +
    (figure.isWalking ? 0 : 0.2) +
    (figure.isIndoors || figure.isAsleep ? 1 : 0) +
    (figure.isPlayer || figure.action < 0 ? 2 : 0);
  const likely = people.sort((a, b) => dullness(a) - dullness(b)).slice(0, 16);
  const { answers } = await askAll(likely.map(({ id }) => `people/${id}/why`));
  // A need makes a better first story than a way to pass the time, unless it is too urgent to be talked out of.
  const poorMotive = (figure: Figure) => {
    const { action, options = [] } = (answers[likely.indexOf(figure)]?.ok ?? {}) as Partial<Why>;
    const { reasons = [], priority = 0, score = 0 } = options.find(({ option }) => option === action) ?? {};
    if (priority > 1 || score > 2) return 1;
    const isNeeded = reasons.some(({ about, by }) => about.startsWith('need.') && by > 0.1);
    return options[0]?.option === action && isNeeded ? 0 : 0.3;
  };
  const someone = least(likely, (figure) => dullness(figure) + poorMotive(figure));
  // The user may have chosen for themselves meanwhile.
  if (!someone || selectedPerson.value !== null || selectedPlace.value !== null) return;
  selectPerson(someone.id, true);
  camera.glideTo(someone, closeUpScale(level));
}

/** The camera keeps to the level, or else to the known country, which it takes in again whenever that grows. */
function frameWhatIsKnown(): void {
  const extent = computed(() => (isCountry.value ? places.value.map(({ x, z }) => [x, z]).join() : ''));
  let framed = '';
  effect(() => {
    const level = atlas.value;
    if (!level) return;
    const bounds = extent.value ? countryBounds() : level.bounds;
    camera.keepWithin(bounds);
    if (extent.value === framed) return;
    if (framed && extent.value) camera.showAll();
    else camera.jumpTo(middleOf(bounds), camera.scaleToFit(bounds));
    framed = extent.value;
  });
}

export function openOnSomeone(): void {
  let hasOpened = false;
  frameWhatIsKnown();
  effect(() => {
    const level = atlas.value;
    if (!level) return;
    // If the world has gone quiet, the page says so and shows the whole level.
    if (!hasOpened) open(level).catch(() => undefined);
    hasOpened = true;
  });
}

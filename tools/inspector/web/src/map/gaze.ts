/** Pointing: what a spot on the map stands for, and how that is put to the squad as a gaze. */
import { computed, signal } from '@preact/signals';
import { distance, least, middleOf, type Point, type Spot } from '../geometry';
import type { Triple } from '../link/answers';
import type { Fighter } from '../link/battle';
import { battle, commander, doors, hasFighters, ownSide, pointOf } from '../state/battle';
import { openPanel, storey } from '../state/focus';
import { atlas, toGame } from '../state/world';
import { camera } from './camera';
import { figures } from './crowd';

export interface Pointed {
  sort: 'fighter' | 'door' | 'landmark' | 'room' | 'ground';
  name: string;
  at: Point;
  person?: number;
}

const eyeHeight = 1.55;

/** A click on the map points, and does not walk or select. */
export const isCommanding = computed(() => hasFighters.value && openPanel.value === 'squad');
/** What was last clicked, and what the mouse rests on. */
export const pinned = signal<Pointed | null>(null);
export const hovered = signal<Pointed | null>(null);
export const pointed = computed(() => hovered.value ?? pinned.value);

/** Their figure moves smoothly, but the dead have none. */
export function whereIs(fighter: Fighter): Point {
  const { x, y, z } = figures.get(fighter.person) ?? pointOf(fighter.position);
  return { x, y, z };
}

export function fighterOf({ person }: Pointed): Fighter | undefined {
  return battle.value?.fighters.find((fighter) => fighter.person === person);
}

export function whereNow(thing: Pointed): Point {
  const fighter = fighterOf(thing);
  return fighter ? whereIs(fighter) : thing.at;
}

export function isOnShownStorey({ y }: Point): boolean {
  return atlas.peek()?.storeyAt(y) === storey.peek();
}

/** On other storeys, only those who still matter to the fight. */
export function isShown(fighter: Fighter): boolean {
  const { condition, side } = fighter;
  const isOut = condition === 'dead' || (condition === 'down' && side !== ownSide.peek());
  return !isOut || isOnShownStorey(whereIs(fighter));
}

export function pointedAt(spot: Spot): Pointed {
  const reach = Math.max(0.6, 11 / camera.scale);
  const fighters = (battle.peek()?.fighters ?? []).filter(isShown).map((fighter): Pointed => ({
    sort: 'fighter',
    name: fighter.name,
    at: whereIs(fighter),
    person: fighter.person,
  }));
  const fixtures = [
    ...doors.peek().map(({ name, position, height }): Pointed => {
      const sill = pointOf(position);
      return { sort: 'door', name, at: { ...sill, y: sill.y + Math.min(height / 2, 1.1) } };
    }),
    ...(battle.peek()?.landmarks ?? [])
      .filter(({ name }) => !isPlaceName(name))
      .map(({ name, at }): Pointed => ({ sort: 'landmark', name, at: pointOf(at) })),
  ].filter(({ at }) => isOnShownStorey(at));
  // Fighters on other storeys are drawn too, and yield only to what is on this one.
  const apart = ({ at }: Pointed) => distance(at, spot) + (isOnShownStorey(at) ? 0 : reach / 3);
  const nearest = least([...fighters, ...fixtures], apart, reach);
  if (nearest) return nearest;
  const level = atlas.peek();
  const site = level?.siteAt(spot, storey.peek());
  const at = { ...spot, y: level?.heightAt(spot, storey.peek()) ?? 0 };
  return site && !site.outdoors
    ? { sort: 'room', name: site.name.replace(/^.*: /, ''), at }
    : { sort: 'ground', name: '', at };
}

/** Such a landmark only lends its tags to a place, which has a sign already. */
export function isPlaceName(name: string): boolean {
  return atlas.peek()?.sites.some((site) => site.name === name || site.name.endsWith(`: ${name}`)) ?? false;
}

/** Where a fighter is to the squad, who may not have seen them move. */
function believedAt(fighter: Fighter): Point {
  const contact = battle.value?.contacts.find(
    ({ side, name }) => side === ownSide.value && name === fighter.name,
  );
  const feet = pointOf((contact ?? fighter).position);
  return { ...feet, y: feet.y + eyeHeight };
}

/** `metres` past `to`, on the line from `from`. */
function beyond(from: Point, to: Point, metres: number): Point {
  const share = metres / Math.max(Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z), 0.01);
  const along = (axis: keyof Point) => to[axis] + (to[axis] - from[axis]) * share;
  return { x: along('x'), y: along('y'), z: along('z') };
}

export function gamePoint({ x, y, z }: Point): Triple {
  return toGame([x, y, z]);
}

/**
 * The map sees through walls, and the speaker does not: from their eyes, "that door" would be any door in line
 * with it. So the gaze comes from a camera just short of the thing, on the speaker's side.
 */
export function gazeAt(thing: Pointed): { from?: Triple; towards: Triple } {
  const fighter = fighterOf(thing);
  const at = fighter ? believedAt(fighter) : thing.at;
  if (thing.sort === 'ground') return { towards: gamePoint(at) };
  const room = thing.sort === 'room' && atlas.value?.siteAt(at, atlas.value.storeyAt(at.y));
  if (room) {
    // A room is known by its middle, so the camera looks through the point at that.
    const towards = { ...at, y: at.y + 1 };
    const middle = { ...middleOf(room.box), y: room.floor + eyeHeight };
    return { from: gamePoint(beyond(middle, towards, 0.2)), towards: gamePoint(towards) };
  }
  const speaker = commander.value ? whereIs(commander.value) : { x: at.x, z: at.z + 1 };
  const from = beyond({ ...speaker, y: at.y }, at, thing.sort === 'landmark' ? -2 : -0.3);
  return { from: gamePoint(from), towards: gamePoint(at) };
}

/** Follows the mouse. The signal changes only with what is under it, or by a step over bare ground. */
export function hoverOver(spot: Spot | null): void {
  const [now, was] = [spot && isCommanding.peek() ? pointedAt(spot) : null, hovered.peek()];
  const isSame =
    now && was && now.name === was.name && now.at.y === was.at.y && distance(now.at, was.at) < 0.02;
  if (!isSame) hovered.value = now;
}

/** The objects in view, and who holds their slots. */
import { signal } from '@preact/signals';
import type { Spot } from '../geometry';
import type { ObjectRow, Rows } from '../link/answers';
import { keepAsking } from '../link/asking';
import { overlays, tool } from '../state/focus';
import { atlas, pack } from '../state/world';
import { camera } from './camera';
import { boxText, watched } from './crowd';

export interface Thing extends Spot {
  id: number;
  y: number;
  kind: string;
  slots: number;
  holders: number[];
  /** Where its users sit or stand, if the level says. */
  spots: Spot[];
  angle: number;
}

export const leastScaleForThings = 4;
export let things: Thing[] = [];
/** It goes up when any has come, gone or moved. */
export const furnishing = signal(0);

function thingOf([id, x, y, z, kindNumber, place, slots, ...holders]: ObjectRow): Thing {
  const kind = pack.value?.objects[kindNumber]?.name ?? '';
  const used = { x: x / 100, z: z / 100 };
  const drawn = atlas.value?.furnitureAt(kind, used);
  return {
    ...(drawn ? { x: drawn.position[0], z: drawn.position[2] } : used),
    id,
    y: y / 100,
    kind,
    slots,
    holders,
    spots: drawn?.spots.map(([spotX, , spotZ]) => ({ x: spotX, z: spotZ })) ?? [],
    angle: atlas.value?.sites[place]?.angle ?? 0,
  };
}

export function followThings(): void {
  let [askedFor, askedAt] = [watched, 0];
  let known = new Map<string, Thing>();
  atlas.subscribe(() => known.clear());
  keepAsking(0, (ask) => {
    const isInUse = overlays.value.reservations || tool.value.name !== 'ask';
    const isDue = askedFor !== watched || performance.now() - askedAt > (isInUse ? 500 : 5000);
    if (!isDue || !atlas.value || camera.scale < leastScaleForThings) return;
    [askedFor, askedAt] = [watched, performance.now()];
    ask<Rows<ObjectRow>>(`objects/${boxText(watched)}`, ({ rows }) => {
      const before = known;
      known = new Map(
        rows.map((row) => {
          const key = row.slice(0, 5).join();
          return [key, { ...(before.get(key) ?? thingOf(row)), holders: row.slice(7) }];
        }),
      );
      things = [...known.values()];
      if (known.size !== before.size || [...known.keys()].some((key) => !before.has(key))) furnishing.value++;
    });
  });
}

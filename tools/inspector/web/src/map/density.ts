/** Far out: a map of how thickly people stand, from a sample of them. */
import { signal } from '@preact/signals';
import { clamp, isInside, type Box } from '../geometry';
import type { Pair, Rows, Triple } from '../link/answers';
import { thrift, type Ask } from '../link/asking';
import type { Site } from '../state/atlas';
import { atlas } from '../state/world';
import { camera, inMetres, newPen } from './camera';

type Sample = Rows<Triple> & { indoors: Pair[] };

/** From thin to thick it also goes from light to dark. */
export const densityRamp: Triple[] = [
  [255, 236, 150],
  [253, 170, 70],
  [230, 80, 60],
  [140, 25, 90],
  [50, 10, 70],
];
const mostSamples = 24;

const samples = new Map<number, Sample>();
const picture = newPen();
let grid = { box: { x0: 0, z0: 0, x1: 0, z1: 0 }, cell: 0, footprints: new Map<Site, Pair[]>() };
let covered: Box | null = null;
let [next, askedAt] = [0, 0];

/** People to a hectare at the dark end, and people in view. */
export const densityKey = signal({ thickest: 0, people: 0 });

export function forgetDensity(): void {
  samples.clear();
}

function colourAt(share: number): Triple {
  const along = clamp(share, 0, 0.999) * (densityRamp.length - 1);
  const [from = [0, 0, 0], to = from] = densityRamp.slice(Math.floor(along));
  const mix = (i: 0 | 1 | 2) => from[i] + (to[i] - from[i]) * (along % 1);
  return [mix(0), mix(1), mix(2)];
}

/** Those in a sealed building are spread over it. */
function cellsOf(site: Site): Pair[] {
  const { cell, footprints } = grid;
  const cells = footprints.get(site) ?? [];
  if (cells.length > 0) return cells;
  for (let row = Math.ceil(site.box.z0 / cell); row * cell < site.box.z1; row++)
    for (let column = Math.ceil(site.box.x0 / cell); column * cell < site.box.x1; column++)
      if (isInside(site.outline, { x: column * cell, z: row * cell })) cells.push([column, row]);
  if (cells.length === 0) cells.push([Math.round(site.door[0] / cell), Math.round(site.door[2] / cell)]);
  footprints.set(site, cells);
  return cells;
}

function repaint(parts: number): void {
  const { box, cell } = grid;
  const [left, top] = [Math.floor(box.x0 / cell) - 3, Math.floor(box.z0 / cell) - 3];
  const [width, height] = [Math.ceil(box.x1 / cell) + 4 - left, Math.ceil(box.z1 / cell) + 4 - top];
  const weight = parts / samples.size;
  const blur = [0.25, 0.5, 0.25];
  const counts = new Float32Array(width * height);
  const add = (column: number, row: number, people: number) =>
    blur.forEach((across, i) =>
      blur.forEach((down, j) => {
        const [x, z] = [column - left + i - 1, row - top + j - 1];
        if (x >= 0 && x < width)
          counts[z * width + x] = (counts[z * width + x] ?? 0) + people * across * down;
      }),
    );
  const inside = new Map<number, number>();
  for (const { rows, indoors } of samples.values()) {
    for (const [column, row, count] of rows) add(column, row, count * weight);
    for (const [place, count] of indoors) inside.set(place, (inside.get(place) ?? 0) + count * weight);
  }
  for (const [place, people] of inside) {
    const site = atlas.value?.sites[place];
    const cells = site ? cellsOf(site) : [];
    for (const [column, row] of cells) add(column, row, people / cells.length);
  }
  const occupied = counts.filter((count) => count > 0).sort();
  const most = occupied[Math.floor(occupied.length * 0.98)] ?? 1;
  const image = new ImageData(width, height);
  counts.forEach((count, at) => {
    const share = Math.sqrt(count / most);
    image.data.set([...colourAt(share), 215 * Math.min(share * 2.2, 1)], at * 4);
  });
  Object.assign(picture.canvas, { width, height });
  picture.putImageData(image, 0, 0);
  covered = {
    x0: (left - 0.5) * cell,
    z0: (top - 0.5) * cell,
    x1: (left + width - 0.5) * cell,
    z1: (top + height - 0.5) * cell,
  };
  densityKey.value = {
    thickest: (most / cell ** 2) * 10_000,
    people: counts.reduce((sum, count) => sum + count, 0),
  };
}

export function askDensity(ask: Ask, box: Box, parts: number): void {
  if (box !== grid.box) {
    grid = { box, cell: Math.ceil(6 / camera.scale), footprints: new Map() };
    samples.clear();
  }
  const asked = grid;
  const wanted = Math.min(parts, mostSamples);
  const count = clamp(wanted - samples.size, performance.now() - askedAt > 900 * thrift() ? 1 : 0, 8);
  const corners = [box.x0, box.z0, box.x1, box.z1].map(Math.round).join();
  for (let i = 1; i <= count; i++) {
    const part = next++ % wanted;
    askedAt = performance.now();
    ask<Sample>(`density/${corners}/${grid.cell}/${part}/${parts}`, (sample) => {
      if (asked !== grid) return;
      samples.set(part, sample);
      if (i === count) repaint(parts);
    });
  }
}

export function drawDensity(pen: CanvasRenderingContext2D): void {
  const box = covered;
  if (box)
    inMetres(pen, () => pen.drawImage(picture.canvas, box.x0, box.z0, box.x1 - box.x0, box.z1 - box.z0));
}

/** Plane geometry, in metres east (x) and south (z). */
import type { Pair } from './link/answers';

export interface Spot {
  x: number;
  z: number;
}
export interface Point extends Spot {
  y: number;
}
export interface Box {
  x0: number;
  z0: number;
  x1: number;
  z1: number;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function distance(a: Spot, b: Spot): number {
  return Math.hypot(a.x - b.x, a.z - b.z);
}

export function boxOf(corners: Pair[]): Box {
  const box = { x0: Infinity, z0: Infinity, x1: -Infinity, z1: -Infinity };
  for (const [x, z] of corners) {
    box.x0 = Math.min(box.x0, x);
    box.z0 = Math.min(box.z0, z);
    box.x1 = Math.max(box.x1, x);
    box.z1 = Math.max(box.z1, z);
  }
  return box;
}

export function middleOf(box: Box): Spot {
  return { x: (box.x0 + box.x1) / 2, z: (box.z0 + box.z1) / 2 };
}

export function grown(box: Box, by: number): Box {
  return { x0: box.x0 - by, z0: box.z0 - by, x1: box.x1 + by, z1: box.z1 + by };
}

export function overlap(a: Box, b: Box): boolean {
  return a.x0 <= b.x1 && b.x0 <= a.x1 && a.z0 <= b.z1 && b.z0 <= a.z1;
}

export function encloses(outer: Box, inner: Box): boolean {
  return outer.x0 <= inner.x0 && outer.z0 <= inner.z0 && outer.x1 >= inner.x1 && outer.z1 >= inner.z1;
}

export function isIn(box: Box, { x, z }: Spot): boolean {
  return x >= box.x0 && x <= box.x1 && z >= box.z0 && z <= box.z1;
}

export function edgesOf(ring: Pair[]): [Pair, Pair][] {
  return ring.map((corner, i) => [corner, ring[(i + 1) % ring.length] ?? corner]);
}

export function areaOf(ring: Pair[]): number {
  return Math.abs(edgesOf(ring).reduce((sum, [a, b]) => sum + (b[0] - a[0]) * (b[1] + a[1]), 0)) / 2;
}

export function isInside(ring: Pair[], { x, z }: Spot): boolean {
  const crosses = ([a, b]: [Pair, Pair]) =>
    a[1] > z !== b[1] > z && x < a[0] + ((z - a[1]) / (b[1] - a[1])) * (b[0] - a[0]);
  return edgesOf(ring).filter(crosses).length % 2 === 1;
}

export function pathOf(rings: Pair[][]): Path2D {
  const path = new Path2D();
  for (const ring of rings) {
    const [first] = ring;
    if (!first) continue;
    // closePath() takes longer the longer the path is.
    path.moveTo(...first);
    for (const corner of [...ring.slice(1), first]) path.lineTo(...corner);
  }
  return path;
}

/** A fixed number from 0 to 1 for each name or number. */
export function lot(key: string | number): number {
  let hash = 2166136261;
  for (const letter of String(key)) hash = Math.imul(hash ^ letter.charCodeAt(0), 16777619);
  hash = Math.imul(hash ^ (hash >>> 15), 2246822507);
  return ((hash ^ (hash >>> 13)) >>> 0) / 2 ** 32;
}

export function least<T>(items: Iterable<T>, measure: (item: T) => number, below = Infinity): T | undefined {
  let best: T | undefined;
  for (const item of items) {
    const size = measure(item);
    if (size < below) [best, below] = [item, size];
  }
  return best;
}

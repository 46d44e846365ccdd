/** One of the layers of kith/draw.h, fetched while its overlay is on. */
import type { Box, Spot } from '../geometry';
import type { Triple } from '../link/answers';
import { post } from '../link/server';
import { storey } from '../state/focus';
import { atlas, fromGame, toGame } from '../state/world';
import { watched } from './crowd';

interface Drawing {
  shapes: [colour: number, radius: number, ...corners: number[]][];
  labels: [text: string, ...Triple][];
}

function spotOf(point: number[]): Spot {
  const [x, , z] = fromGame(point as Triple);
  return { x, z };
}

function trace(path: Path2D, radius: number, numbers: number[]): void {
  const first = spotOf(numbers);
  if (radius > 0) {
    const [x = 0, y = 0, z = 0] = numbers;
    const [from, to] = [fromGame([x, y, z]), fromGame([x + radius, y, z])];
    const metres = Math.hypot(to[0] - from[0], to[1] - from[1], to[2] - from[2]);
    path.moveTo(first.x + metres, first.z);
    path.arc(first.x, first.z, metres, 0, 2 * Math.PI);
    return;
  }
  path.moveTo(first.x, first.z);
  for (let i = 3; i < numbers.length; i += 3) {
    const { x, z } = spotOf(numbers.slice(i, i + 3));
    path.lineTo(x, z);
  }
  if (numbers.length > 6) path.lineTo(first.x, first.z);
}

export class Layer {
  paths: [colour: string, path: Path2D][] = [];
  labels: [text: string, spot: Spot][] = [];
  private fetched: { box: Box; storey: number; at: number } | null = null;
  private isFetching = false;

  constructor(
    private readonly bits: number,
    private readonly staleMs: number,
  ) {}

  refresh(isOn: boolean): void {
    if (!isOn) [this.paths, this.labels, this.fetched] = [[], [], null];
    const last = this.fetched;
    const isFresh =
      last?.box === watched && last.storey === storey.value && performance.now() - last.at < this.staleMs;
    if (!isOn || isFresh || this.isFetching) return;
    this.isFetching = true;
    this.fetched = { box: watched, storey: storey.value, at: performance.now() };
    const floors = atlas.value?.storeys ?? [];
    const [low, high] = [
      storey.value > 0 ? (floors[storey.value] ?? 0) - 0.5 : -1e6,
      (floors[storey.value + 1] ?? 1e6) - 0.5,
    ];
    const bounds = [toGame([watched.x0, low, watched.z0]), toGame([watched.x1, high, watched.z1])];
    post<Drawing>('draw', { layers: this.bits, bounds })
      .then(
        (drawing) => this.take(drawing),
        () => (this.fetched = null),
      )
      .finally(() => (this.isFetching = false));
  }

  private take({ shapes, labels }: Drawing): void {
    const byColour = new Map<number, Path2D>();
    for (const [colour, radius, ...numbers] of shapes) {
      const path = byColour.get(colour) ?? new Path2D();
      byColour.set(colour, path);
      trace(path, radius, numbers);
    }
    this.paths = [...byColour].map(([colour, path]) => [`#${colour.toString(16).padStart(6, '0')}`, path]);
    this.labels = labels.map(([text, ...point]) => [text, spotOf(point)]);
  }
}

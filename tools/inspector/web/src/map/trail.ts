/** A rumour's path: an arrow from where each teller heard it to where they passed it on. */
import { signal } from '@preact/signals';
import { distance, type Spot } from '../geometry';
import { camera } from './camera';
import type { Lettering } from './lettering';

/** In order of telling. `from` is the telling at which its teller heard, or -1. */
export const trail = signal<(Spot & { from: number })[]>([]);

/** In metres. */
export function traceTrail(pen: CanvasRenderingContext2D, lettering: Lettering): void {
  const tellings = trail.peek();
  const head = 9 / camera.scale;
  pen.beginPath();
  tellings.forEach((to, i) => {
    const isFirstHere = tellings.findIndex((other) => distance(other, to) === 0) === i;
    if (isFirstHere) lettering.place(`${i + 1}`, 'chosen', ...camera.toScreen(to));
    const from = tellings[to.from] ?? tellings[0];
    if (!from || distance(from, to) === 0) return;
    const angle = Math.atan2(to.z - from.z, to.x - from.x);
    pen.moveTo(from.x, from.z);
    for (const turn of [-0.4, 0.4]) {
      pen.lineTo(to.x, to.z);
      pen.lineTo(to.x - head * Math.cos(angle + turn), to.z - head * Math.sin(angle + turn));
    }
  });
}

/** One person on the map, who moves smoothly between the times that they are seen. */
import { clamp, distance, lot, type Spot } from '../geometry';
import type { PersonRow } from '../link/answers';
import { pack } from '../state/world';
import { idling, travelling } from './marks';

const flag = { walking: 1, player: 2, indoors: 4, unplaced: 8, steered: 16 };

export class Figure implements Spot {
  x = 0;
  z = 0;
  y = 0;
  /** In metres to a second of the world's. */
  velocity: Spot = { x: 0, z: 0 };
  action = -1;
  tier = 4;
  /** The part of the sweep that last had them. */
  source: number | 'steered' | 'lost' = 'lost';
  seenAt = -Infinity;
  private flags = 0;
  /** Where they are reckoned to be, and how far from that they are still drawn. */
  private reckoned: Spot = { x: Infinity, z: 0 };
  private error: Spot = { x: 0, z: 0 };
  private secondsKnown = 0;

  constructor(readonly id: number) {}

  get isWalking(): boolean {
    return (this.flags & flag.walking) > 0;
  }
  get isPlayer(): boolean {
    return (this.flags & flag.player) > 0;
  }
  get isIndoors(): boolean {
    return (this.flags & flag.indoors) > 0;
  }
  get isSteered(): boolean {
    return (this.flags & flag.steered) > 0;
  }
  get isAsleep(): boolean {
    return !this.isWalking && (pack.peek()?.actions[this.action]?.asleep ?? false);
  }
  /** The activity of what they are doing, or are on the way to. */
  get purpose(): number {
    return pack.peek()?.actions[this.action]?.activity ?? idling;
  }
  get activity(): number {
    return this.isWalking ? travelling : this.purpose;
  }

  /** They go on at the velocity that the row gives for up to `seconds` of the world's. */
  see([, x, y, z, east, south, action, tier, flags]: PersonRow, now: number, seconds: number): void {
    const isNew = this.seenAt === -Infinity;
    Object.assign(this, { y: y / 100, action, tier, flags, seenAt: now });
    this.reckoned = { x: x / 100, z: z / 100 };
    if (flags & flag.unplaced && !this.isIndoors) {
      // They have no spot of their own, and would all stand on one point.
      const [angle, radius] = [this.id * 2.4, 0.5 + 0.7 * lot(this.id)];
      this.reckoned.x += radius * Math.cos(angle);
      this.reckoned.z += radius * Math.sin(angle);
    }
    this.velocity = { x: east / 100, z: south / 100 };
    this.secondsKnown = seconds;
    const hasJumped = isNew || distance(this, this.reckoned) > 6 + 3 * seconds;
    this.error = hasJumped ? { x: 0, z: 0 } : { x: this.x - this.reckoned.x, z: this.z - this.reckoned.z };
    this.advance(0, 0);
  }

  advance(seconds: number, worldSeconds: number): void {
    const walked = clamp(worldSeconds, 0, this.secondsKnown);
    const kept = Math.exp(-6 * seconds);
    this.secondsKnown -= walked;
    for (const axis of ['x', 'z'] as const) {
      this.reckoned[axis] += this.velocity[axis] * walked;
      this.error[axis] *= kept;
      this[axis] = this.reckoned[axis] + this.error[axis];
    }
  }
}

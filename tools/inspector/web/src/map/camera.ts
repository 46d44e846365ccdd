/** Which part of the level is on the screen. North is up. */
import { clamp, middleOf, type Box, type Spot } from '../geometry';

class Camera {
  x = 0;
  z = 0;
  /** Pixels to a metre. */
  scale = 4;
  width = 1;
  height = 1;
  private limits: Box = { x0: -1e4, z0: -1e4, x1: 1e4, z1: 1e4 };
  private goal: (Spot & { scale: number }) | null = null;

  get view(): Box {
    const [x, z] = [this.width / 2 / this.scale, this.height / 2 / this.scale];
    return { x0: this.x - x, z0: this.z - z, x1: this.x + x, z1: this.z + z };
  }

  toScreen({ x, z }: Spot): [number, number] {
    return [(x - this.x) * this.scale + this.width / 2, (z - this.z) * this.scale + this.height / 2];
  }

  toWorld(left: number, top: number): Spot {
    return {
      x: (left - this.width / 2) / this.scale + this.x,
      z: (top - this.height / 2) / this.scale + this.z,
    };
  }

  keepWithin(limits: Box): void {
    this.limits = limits;
  }

  scaleToFit({ x0, z0, x1, z1 }: Box): number {
    return 0.94 * Math.min(this.width / Math.max(x1 - x0, 1), this.height / Math.max(z1 - z0, 1));
  }

  jumpTo({ x, z }: Spot, scale = this.scale): void {
    this.x = clamp(x, this.limits.x0, this.limits.x1);
    this.z = clamp(z, this.limits.z0, this.limits.z1);
    this.scale = clamp(scale, Math.min(this.scaleToFit(this.limits) / 2, 10), 90);
  }

  pan(right: number, down: number): void {
    this.goal = null;
    this.jumpTo({ x: this.x + right / this.scale, z: this.z + down / this.scale });
  }

  /** The point under `left` and `top` stays where it is. */
  zoom(factor: number, left = this.width / 2, top = this.height / 2): void {
    const held = this.toWorld(left, top);
    this.jumpTo(this, this.scale * factor);
    const [nowLeft, nowTop] = this.toScreen(held);
    this.pan(nowLeft - left, nowTop - top);
  }

  glideTo({ x, z }: Spot, scale = this.goal?.scale ?? this.scale): void {
    this.goal = { x, z, scale };
  }

  showAll(): void {
    this.glideTo(middleOf(this.limits), this.scaleToFit(this.limits));
  }

  advance(seconds: number): void {
    if (!this.goal) return;
    const { x, z, scale } = this.goal;
    const isZoomed = Math.abs(scale / this.scale - 1) < 0.01;
    const isThere = isZoomed && Math.hypot(x - this.x, z - this.z) * this.scale < 0.3;
    const share = isThere || prefersStillness.matches ? 1 : 1 - Math.exp(-7 * seconds);
    this.jumpTo(
      { x: this.x + (x - this.x) * share, z: this.z + (z - this.z) * share },
      isZoomed ? scale : this.scale * (scale / this.scale) ** share,
    );
    if (share === 1) this.goal = null;
  }
}

export const prefersStillness = matchMedia('(prefers-reduced-motion: reduce)');
export const camera = new Camera();

/** Draws in metres. */
export function inMetres(pen: CanvasRenderingContext2D, draw: () => void): void {
  pen.save();
  pen.translate(...camera.toScreen({ x: 0, z: 0 }));
  pen.scale(camera.scale, camera.scale);
  draw();
  pen.restore();
}

export function newPen(width = 1, height = 1): CanvasRenderingContext2D {
  return penOf(Object.assign(document.createElement('canvas'), { width, height }));
}

export function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('this browser has no 2D canvas');
  return pen;
}

import { channelDescOf, type HostTexture } from '@subtexel/core';

const TILE = 64;
const TILES = 10;
const SIDE = TILE * TILES;
const RIBBON_RADIUS = TILE / 5.5;
const NIGHT = [0.05, 0.06, 0.13];

/** A fixed coin toss for each tile. */
function isTurned(column: number, row: number): boolean {
  return Math.imul(column * 31 + row * 57 + 11, 0x9e3779b1) ** 2 % 7 < 3;
}

/** How far a point is from the nearer of its tile's two quarter circles. These join up across tiles (Truchet's trick). */
function distanceToRibbon(x: number, y: number): number {
  const turned = isTurned(Math.floor(x / TILE) % TILES, Math.floor(y / TILE) % TILES);
  const u = turned ? TILE - (x % TILE) : x % TILE;
  const v = y % TILE;
  return Math.min(Math.abs(Math.hypot(u, v) - TILE / 2), Math.abs(Math.hypot(TILE - u, TILE - v) - TILE / 2));
}

/** Sunset colours that repeat with the picture, so that wrapping shows no seam. */
function hueAt(x: number, y: number): number[] {
  const phase = (x + y) / SIDE + 0.12 * Math.sin((2 * Math.PI * (x - y)) / SIDE);
  return [0, 0.2, 0.42].map((lag) => 0.62 + 0.38 * Math.cos(2 * Math.PI * (phase + lag)));
}

/** Glowing ribbons on a dark ground, which tile the plane. */
export function demoPicture(): HostTexture {
  const texels = new Uint8ClampedArray(4 * SIDE * SIDE).fill(255);
  for (let i = 0; i < SIDE * SIDE; i++) {
    const [x, y] = [(i % SIDE) + 0.5, Math.floor(i / SIDE) + 0.5];
    const distance = distanceToRibbon(x, y);
    const cover = Math.min(1, Math.max(0, RIBBON_RADIUS - distance + 0.5));
    const roundness = Math.sqrt(Math.max(0, 1 - (distance / RIBBON_RADIUS) ** 2));
    const glow = 0.25 * Math.exp((RIBBON_RADIUS - Math.max(distance, RIBBON_RADIUS)) / 4);
    hueAt(x, y).forEach((hue, channel) => {
      const ribbon = hue * (0.45 + 0.55 * roundness) + 0.18 * roundness ** 40;
      texels[4 * i + channel] = 255 * (cover * ribbon + (1 - cover) * (NIGHT[channel] + glow * hue));
    });
  }
  return {
    desc: channelDescOf('uchar4'),
    extent: { width: SIDE, height: SIDE, depth: 0 },
    levels: [texels],
    sourceChannels: 3,
  };
}

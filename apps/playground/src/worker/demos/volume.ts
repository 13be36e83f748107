import { channelDescOf, type HostTexture, type Runtime, type TextureObject } from '@subtexel/core';
import { gyroidDensity } from '../../shared/built-ins/pictures.js';
import { clamp } from '../../shared/limits.js';
import type { Camera, DemoFrame } from '../../shared/messages.js';
import { shade } from '../../shared/palettes.js';
import { everyAxis } from '../../shared/setup.js';
import { Meter } from './meter.js';

/** Texels along each side of the volume, and pixels along each side of the picture. */
const TEXELS = 96;
const PIXELS = 400;
/** The ball's radius and a ray's step, as shares of the volume's side. */
const RADIUS = 0.49;
const STEP = 1 / TEXELS;
/** The opacity at which a ray stops. */
const OPAQUE = 0.98;
/** The range of densities over which the volume goes from clear to solid. */
const SOFTNESS = 0.22;

/** The gyroid with its lit colour in x, y and z and its density in w. */
function bakeVolume(): HostTexture {
  const texels = new Uint8Array(4 * TEXELS ** 3);
  const step = 1 / TEXELS;
  for (let index = 0; index < TEXELS ** 3; index++) {
    const u = ((index % TEXELS) + 0.5) * step;
    const v = ((Math.floor(index / TEXELS) % TEXELS) + 0.5) * step;
    const w = (Math.floor(index / TEXELS ** 2) + 0.5) * step;
    const density = gyroidDensity(u, v, w);
    // The light is overhead: a texel is bright where the density falls off above it.
    const light = clamp(0.76 + 1.7 * (density - gyroidDensity(u, v - step, w)), 0.35, 1);
    const [red, green, blue] = shade('sea', (2 * Math.hypot(u - 0.5, v - 0.5, w - 0.5)) ** 2.4);
    texels[4 * index] = 255 * red * light;
    texels[4 * index + 1] = 255 * green * light;
    texels[4 * index + 2] = 255 * blue * light;
    texels[4 * index + 3] = 255 * density;
  }
  return { desc: channelDescOf('uchar4'), extent: { width: TEXELS, height: TEXELS, depth: TEXELS }, levels: [texels] };
}

/** For each of the volume's axes, how far it moves with the picture's right, down and away. */
function axesOf({ yaw, pitch }: Camera): number[][] {
  const [sinYaw, cosYaw, sinPitch, cosPitch] = [Math.sin(yaw), Math.cos(yaw), Math.sin(pitch), Math.cos(pitch)];
  return [
    [cosYaw, -sinYaw * sinPitch, sinYaw * cosPitch],
    [0, cosPitch, sinPitch],
    [-sinYaw, -cosYaw * sinPitch, cosYaw * cosPitch],
  ];
}

/**
 * Marches a ray from each pixel through the ball. All rays advance together, one `sample` call a step,
 * and those that have left the ball or turned opaque drop out of the batch.
 */
export class VolumeRenderer {
  private readonly texture: TextureObject;
  /** The first `count` entries of these columns are the rays still going. */
  private readonly rays = {
    x: new Float32Array(PIXELS ** 2),
    y: new Float32Array(PIXELS ** 2),
    z: new Float32Array(PIXELS ** 2),
    pixel: new Int32Array(PIXELS ** 2),
  };
  private count = 0;
  private readonly texels = new Uint8Array(4 * PIXELS ** 2);
  /** For each pixel: red, green and blue so far, weighted by opacity, and the opacity so far. */
  private readonly sums = new Float32Array(4 * PIXELS ** 2);

  constructor(private readonly cuda: Runtime) {
    this.texture = cuda.createTexture(bakeVolume(), {
      addressMode: everyAxis('cudaAddressModeClamp'),
      filterMode: 'cudaFilterModeLinear',
      readMode: 'cudaReadModeNormalizedFloat',
      normalizedCoords: true,
    });
  }

  /** The volume from one side, on a clear background. */
  draw(camera: Camera): DemoFrame {
    const { cuda, texture, rays, texels } = this;
    const meter = new Meter();
    const axes = axesOf(camera);
    const stride = axes.map(([, , away]) => away * STEP);
    const opacities = Float32Array.from({ length: 256 }, (_, w) => clamp((w / 255 - camera.threshold) / SOFTNESS) ** 2);
    this.sums.fill(0);
    this.startRays(axes);

    for (let travelled = 0; this.count > 0; travelled += STEP) {
      const { count } = this;
      const [x, y, z] = [rays.x, rays.y, rays.z].map((column) => column.subarray(0, count));
      meter.time(count, () => cuda.sample(texture, 'tex3D', { x, y, z }, { output: 'bytes', out: texels }));
      this.advance(stride, opacities, 1 - 0.6 * travelled);
    }
    return { width: PIXELS, height: PIXELS, pixels: this.toPixels(), ...meter.totals };
  }

  /** Puts a ray where each pixel's line of sight enters the ball. */
  private startRays([toX, toY, toZ]: number[][]): void {
    const { x, y, z, pixel } = this.rays;
    let count = 0;
    for (let index = 0; index < PIXELS ** 2; index++) {
      const right = ((index % PIXELS) + 0.5) / PIXELS - 0.5;
      const down = (Math.floor(index / PIXELS) + 0.5) / PIXELS - 0.5;
      const away = -Math.sqrt(RADIUS ** 2 - right ** 2 - down ** 2);
      if (Number.isNaN(away)) continue;
      x[count] = 0.5 + toX[0] * right + toX[1] * down + toX[2] * away;
      y[count] = 0.5 + toY[0] * right + toY[1] * down + toY[2] * away;
      z[count] = 0.5 + toZ[0] * right + toZ[1] * down + toZ[2] * away;
      pixel[count++] = index;
    }
    this.count = count;
  }

  /** Blends each ray's texel behind what it has seen so far, and moves it on if there is more to see. */
  private advance([strideX, strideY, strideZ]: number[], opacities: Float32Array, brightness: number): void {
    const { texels, sums, count } = this;
    const { x, y, z, pixel } = this.rays;
    let kept = 0;
    for (let ray = 0; ray < count; ray++) {
      const to = 4 * pixel[ray];
      const share = opacities[texels[4 * ray + 3]] * (1 - sums[to + 3]);
      if (share > 0) {
        for (let channel = 0; channel < 3; channel++)
          sums[to + channel] += share * brightness * texels[4 * ray + channel];
        sums[to + 3] += share;
      }
      x[kept] = x[ray] + strideX;
      y[kept] = y[ray] + strideY;
      z[kept] = z[ray] + strideZ;
      pixel[kept] = pixel[ray];
      const inside = (x[kept] - 0.5) ** 2 + (y[kept] - 0.5) ** 2 + (z[kept] - 0.5) ** 2 < RADIUS ** 2;
      if (inside && sums[to + 3] < OPAQUE) kept++;
    }
    this.count = kept;
  }

  private toPixels(): Uint8ClampedArray<ArrayBuffer> {
    const { sums } = this;
    const pixels = new Uint8ClampedArray(sums.length);
    for (let index = 0; index < sums.length; index += 4) {
      const opacity = sums[index + 3];
      for (let channel = 0; channel < 3; channel++) pixels[index + channel] = sums[index + channel] / opacity;
      pixels[index + 3] = 255 * opacity;
    }
    return pixels;
  }
}

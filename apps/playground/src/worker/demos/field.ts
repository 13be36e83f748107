import type { DevicePointer, Runtime, TextureObject } from '@subtexel/core';
import type { Meter } from './meter.js';

/** Colours and velocities need no GPU's bits, and weights in 256ths would stall a slow current. */
const FAST = { precision: 'float32' } as const;

interface Plane {
  devPtr: DevicePointer;
  values: Float32Array;
  texture: TextureObject;
}

/** A grid of vectors in device memory that can be both written in place and sampled as a pitched texture. */
export class Field {
  private front: Plane;
  private back: Plane;
  private readonly x: Float32Array;
  private readonly y: Float32Array;
  private readonly currents: Float32Array;

  constructor(
    private readonly cuda: Runtime,
    readonly width: number,
    readonly height: number,
    private readonly channels: 2 | 4,
  ) {
    this.front = this.createPlane();
    this.back = this.createPlane();
    this.x = new Float32Array(width * height);
    this.y = new Float32Array(width * height);
    this.currents = new Float32Array(2 * width * height);
  }

  /** The vectors, row by row. `advect` swaps this array for another. */
  get values(): Float32Array {
    return this.front.values;
  }

  /** Carries the field one step along `velocity`: each cell fetches from where its contents have just come. */
  advect(velocity: Field, meter: Meter): void {
    const { cuda, width, height, x, y, currents } = this;
    const shrink = velocity.width / width;
    const grid = { width, height, matrix: [shrink, 0, 0, 0, shrink, 0] };
    meter.time(x.length, () => cuda.sampleGrid(velocity.front.texture, 'tex2D', grid, { ...FAST, out: currents }));

    const grow = 1 / shrink;
    for (let row = 0, cell = 0; row < height; row++) {
      for (let column = 0; column < width; column++, cell++) {
        x[cell] = column + 0.5 - currents[2 * cell] * grow;
        y[cell] = row + 0.5 - currents[2 * cell + 1] * grow;
      }
    }
    meter.time(x.length, () => cuda.sample(this.front.texture, 'tex2D', { x, y }, { ...FAST, out: this.back.devPtr }));
    [this.front, this.back] = [this.back, this.front];
  }

  /** Moves the vectors near a point toward `target`. The point and the radius are in shares of the picture. */
  splat(at: readonly [number, number], radius: number, target: readonly number[], strength: number): void {
    const { width, height, channels, values } = this;
    const [centreX, centreY, reach] = [at[0] * width, at[1] * height, radius * width];
    for (let y = Math.max(0, Math.floor(centreY - reach)); y < Math.min(height, centreY + reach); y++) {
      for (let x = Math.max(0, Math.floor(centreX - reach)); x < Math.min(width, centreX + reach); x++) {
        const nearness = Math.max(0, 1 - ((x + 0.5 - centreX) ** 2 + (y + 0.5 - centreY) ** 2) / reach ** 2);
        for (let channel = 0, index = (y * width + x) * channels; channel < target.length; channel++, index++) {
          values[index] += (target[channel] - values[index]) * strength * nearness ** 2;
        }
      }
    }
  }

  /** The field as RGBA bytes. */
  toPixels(meter: Meter): Uint8ClampedArray<ArrayBuffer> {
    const { cuda, width, height } = this;
    const out = new Uint8Array(4 * width * height);
    const grid = { width, height, matrix: [1, 0, 0, 0, 1, 0] };
    const options = { ...FAST, filterMode: 'cudaFilterModePoint', output: 'bytes', out } as const;
    meter.time(width * height, () => cuda.sampleGrid(this.front.texture, 'tex2D', grid, options));
    return new Uint8ClampedArray(out.buffer);
  }

  private createPlane(): Plane {
    const { cuda, width, height, channels } = this;
    const pitchInBytes = 4 * channels * width;
    const devPtr = cuda.cudaMalloc(pitchInBytes * height);
    const desc = cuda.cudaCreateChannelDesc(`float${channels}`);
    const texture = cuda.cudaCreateTextureObject(
      { resType: 'cudaResourceTypePitch2D', devPtr, desc, width, height, pitchInBytes },
      { filterMode: 'cudaFilterModeLinear', addressMode: ['cudaAddressModeClamp', 'cudaAddressModeClamp'] },
    );
    return { devPtr, texture, values: devPtr.view(Float32Array, channels * width * height).fill(0) };
  }
}

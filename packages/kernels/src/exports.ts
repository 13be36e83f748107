import type { Addressing, Codec, Column, Component, Shape } from './codes.js';

/**
 * The wasm's functions. `job` is the address of one thread's workspace, and `texture` that of `TEXTURE_BYTES` holding a
 * description. `settings`, `form`, `method` and the returned events are sets of the bits in codes.ts.
 * Nothing is checked: the caller vouches for every address and size.
 */
export interface Kernels {
  /** Readies a workspace, whatever it held. */
  initialize(job: number): void;

  /** Starts a description, which the next four complete. */
  describeTexture(
    texture: number,
    shape: Shape,
    layers: number,
    levels: number,
    component: Component,
    channels: number,
    settings: number,
  ): void;
  describeArray(texture: number, width: number, height: number, depth: number, firstLevel: number): void;
  describeSampler(
    texture: number,
    x: Addressing,
    y: Addressing,
    z: Addressing,
    maxAnisotropy: number,
    levelBias: number,
    minLevel: number,
    maxLevel: number,
  ): void;
  describeLevel(
    texture: number,
    level: number,
    address: number,
    width: number,
    height: number,
    depth: number,
    pitch: number,
    slicePitch: number,
  ): void;
  describeBorder(texture: number, channel: number, value: number): void;
  /** The address mode in effect on an axis. */
  addressingOf(texture: number, axis: number): Addressing;
  /** The settings in effect. */
  settingsOf(texture: number): number;

  /** Gives the next batch a column: its address, or with address 0 the bits of one value for every fetch. */
  setColumn(job: number, column: Column, address: number, constant: number): void;
  /** Makes the next batch take its first `axes` coordinates from a matrix, or with `width` 0 from its columns. */
  setGrid(job: number, width: number, height: number, axes: number): void;
  /** One coordinate of the grid is a · u + b · v + c · w + d. */
  setGridRow(job: number, axis: number, a: number, b: number, c: number, d: number): void;
  /** Runs a batch, of which the first fetch is cell `firstCell` of the grid. Returns its events. */
  sampleBatch(
    job: number,
    texture: number,
    form: number,
    method: number,
    firstCell: number,
    count: number,
    output: number,
  ): number;

  /** Where a single fetch takes its arguments from: a word for each `Column`. */
  argumentsAddress(job: number): number;
  /** Where a single fetch leaves its four result words. */
  resultAddress(job: number): number;
  /** Runs one fetch with the hardware's bits; `method` is 0 or `Scalar`. Returns its events. */
  fetchOne(job: number, texture: number, form: number, method: number): number;
  /** Runs one fetch on the scalar path, and tells the `Tracer` of each step and then each tap. */
  traceOne(job: number, texture: number, form: number): void;
  /** How many coordinates the quick fetch of this texture takes, or 0 if it has none. */
  hasQuickFetch(texture: number): number;
  /** The result of a plain fetch, or NaN if it takes `fetchOne` to tell. */
  quickFetch2D(texture: number, x: number, y: number): number;
  quickFetch3D(texture: number, x: number, y: number, z: number): number;

  /** Writes whole 4×4 blocks of decoded texels. */
  decodeBlocks(
    codec: Codec,
    src: number,
    srcPitch: number,
    dst: number,
    dstPitch: number,
    blocksWide: number,
    blocksHigh: number,
  ): void;
}

/** Hears the steps of `traceOne`. Levels, positions and weights are in 256ths. */
export interface Tracer {
  traceSlice(layer: number, face: number): void;
  /** `stretch` is log2 of the anisotropy. */
  traceLevel(wanted: number, chosen: number, stretch: number): void;
  /** `position` is the first tap's index, and in its low byte the share of the second. */
  traceAxis(axis: number, level: number, coordinate: number, texelSpace: number, position: number): void;
  /** The tap's own value is at `resultAddress` meanwhile. */
  traceTap(x: number, y: number, z: number, level: number, weight: number, border: number): void;
}

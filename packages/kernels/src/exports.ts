import type { Addressing, Codec, Column, Component, Shape } from './codes.js';
import type { ImageKernels } from './image-exports.js';

/**
 * The functions that the WebAssembly module exports. `workspace` is the address of one thread's `WORKSPACE_BYTES`, and
 * `texture` the address of the `TEXTURE_BYTES` that describe a texture. Nothing is checked, so the caller must make
 * sure that every address and size is valid.
 */
export interface Kernels extends ImageKernels {
  /** Initialises a workspace. Its old contents do not matter. */
  initialize(workspace: number): void;

  /** Starts a description, which the other four `describe` functions complete. */
  describeTexture(
    texture: number,
    shape: Shape,
    layers: number,
    levels: number,
    component: Component,
    channels: number,
    textureFlags: number,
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
  /** The `TextureFlags` in effect, after the hardware's overrides. */
  settingsOf(texture: number): number;

  /** Sets the address of one argument's values for the next batch. With address 0, every fetch uses the bits in `constant`. */
  setColumn(workspace: number, column: Column, address: number, constant: number): void;
  /** Makes the next batch take its first `axes` coordinates from a matrix, or with `width` 0 from its columns. */
  setGrid(workspace: number, width: number, height: number, axes: number): void;
  /** Sets one row of the matrix: the coordinate on `axis` is a · u + b · v + c · w + d at the cell centre (u, v, w). */
  setGridRow(workspace: number, axis: number, a: number, b: number, c: number, d: number): void;
  /** Runs a batch, of which the first fetch is cell `firstCell` of the grid. Returns its `StatusFlags`. */
  sampleBatch(
    workspace: number,
    texture: number,
    fetchFlags: number,
    batchFlags: number,
    firstCell: number,
    count: number,
    output: number,
  ): number;

  /** Where a single fetch takes its arguments from: a word for each `Column`. */
  argumentsAddress(workspace: number): number;
  /** Where a single fetch leaves its four result words. */
  resultAddress(workspace: number): number;
  /** Where a single fetch leaves its `StatusFlags`. */
  statusAddress(workspace: number): number;
  /**
   * Runs one fetch with the hardware's bits, and returns the first result word as a float. `index` is the layer, the
   * gathered channel or the element of an `Index` fetch. Only gradients are read from `argumentsAddress`.
   */
  fetchTexel(
    workspace: number,
    texture: number,
    fetchFlags: number,
    index: number,
    x: number,
    y: number,
    z: number,
    level: number,
  ): number;
  /** Runs the fetch at `argumentsAddress`; `batchFlags` is 0 or `Scalar`. Returns its `StatusFlags`. */
  fetchOne(workspace: number, texture: number, fetchFlags: number, batchFlags: number): number;
  /** Runs one fetch on the scalar path, and tells the `Tracer` of each step and then each tap. */
  traceOne(workspace: number, texture: number, fetchFlags: number): void;
  /** Returns 2 if `quickFetch2D` suits this texture, 3 if `quickFetch3D` does, and otherwise 0. */
  hasQuickFetch(texture: number): number;
  /** `tex2D` of one float channel, after `hasQuickFetch`. Returns NaN if the fetch needs `fetchTexel`. */
  quickFetch2D(texture: number, x: number, y: number): number;
  /** A linear `tex3D` of one float channel, after `hasQuickFetch`. Returns NaN if the fetch needs `fetchTexel`. */
  quickFetch3D(texture: number, x: number, y: number, z: number): number;

  /** The GPU's approximate reciprocal of a number that is not negative or NaN. */
  reciprocal(value: number): number;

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

/** Receives the steps of `traceOne`. Levels, positions and weights are in 256ths. */
export interface Tracer {
  traceSlice(layer: number, face: number): void;
  traceLevel(wanted: number, chosen: number, log2Anisotropy: number): void;
  /** `position` has the first tap's index above its low byte, and the second tap's weight in it. */
  traceAxis(axis: number, level: number, coordinate: number, texelSpace: number, position: number): void;
  /** During the call, the tap's own value is at `resultAddress`. */
  traceTap(x: number, y: number, z: number, level: number, weight: number, border: number): void;
}

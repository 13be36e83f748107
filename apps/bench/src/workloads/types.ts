/** A texture of seeded noise: float32 with one channel, or RGBA8. */
export interface InputTexture {
  width: number;
  height: number;
  depth?: number;
  channels: 1 | 4;
  data: Float32Array | Uint8Array;
}

/** A texture and the coordinates to fetch. The affine workload has `matrix`, and its `x` and `y` are empty. */
export interface Input {
  texture: InputTexture;
  x: Float32Array;
  y: Float32Array;
  z?: Float32Array;
  matrix?: number[];
}

/** One sampler, set up and ready to be timed. */
export interface Runner {
  /** The timed part. It may return a promise. */
  run(): unknown;
  /** The milliseconds of the last run, if the sampler is in another process and times itself. */
  elapsed?(): number;
  /** The output to compare with that of plain-js, if any. */
  result(): ArrayLike<number> | undefined;
  /** The number of fetches in one run, if that is not `N`. */
  samples?: number;
  /** The factor that brings the result to the reference's units. */
  scale?: number;
  dispose?(): void;
}

/** Sets a sampler up. This is not timed. */
export type Prepare = (input: Input) => Runner | Promise<Runner>;

/** The input of the trilinear workload. */
export type VolumeInput = Input & { texture: { depth: number }; z: Float32Array };

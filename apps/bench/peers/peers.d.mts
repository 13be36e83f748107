// Types for the parts of peers.mjs that the benchmark uses. That file is the yardstick, and is not edited.

/** The side of the input images and of every output. */
export const SIDE: number;
/** Fetches in one run. */
export const N: number;
/** The name of the row that all others are multiples of. */
export const REFERENCE: 'plain-js';

/** A seeded texture, with either coordinates or the matrix that makes them. */
export interface Input {
  texture: { width: number; height: number; depth?: number; channels: 1 | 4; data: Float32Array | Uint8Array };
  x: Float32Array;
  y: Float32Array;
  z?: Float32Array;
  matrix?: number[];
}

/** One sampler, set up and ready to be timed. */
export interface Runner {
  run(): unknown;
  /** What to compare with the reference's output, if anything. */
  result(): ArrayLike<number> | undefined;
  samples?: number;
  scale?: number;
  dispose?(): void;
}

/** Sets a sampler up. This is not timed. */
export type Prepare = (input: Input) => Runner | Promise<Runner>;

/** A sampler's best rate, and how far its output lies from the reference's. */
export interface Timing {
  name: string;
  msamplesPerSecond: number;
  ratio: number;
  output: string;
  maxError: number;
  meanError: number;
}

/** The name of a workload. */
export type WorkloadId = 'A' | 'B' | 'C' | 'D' | 'E' | 'F' | 'G';

/** Each workload's input and samplers. */
export const workloads: Record<WorkloadId, { title: string; input(): Input; peers: Record<string, Prepare> }>;

/** Times a workload's samplers, and `extra`, in turn. */
export function measure(
  id: WorkloadId,
  options?: { rounds?: number; extra?: Record<string, Prepare> },
): Promise<Timing[]>;

/** Ends the peers' threads. */
export function shutdown(): void;

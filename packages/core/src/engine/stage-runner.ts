// How another package's WebAssembly runs on a pool's workers, without either package importing the other.

/** Computes `count` rows of a job, starting with row `first`, and returns status flags. */
export type StageFunction = (job: number, scratch: number, first: number, count: number) => number;

/** A `StageFunction` and its arguments. It is plain data, so it can be posted to a worker. */
export interface Stage {
  /** A module that imports only `env.memory`, and has no data of its own there. */
  readonly module: WebAssembly.Module;
  /** The name of the function among the module's exports. */
  readonly name: string;
  readonly job: number;
  /** The address of `scratchBytes` for each thread. */
  readonly scratch: number;
  readonly scratchBytes: number;
  readonly rows: number;
  /** How many rows a thread takes at a time. */
  readonly rowsAtOnce: number;
}

/** What a pool offers to other packages. */
export interface StageRunner {
  /** The runtime that the pool was created for. */
  readonly runtime: object;
  /** Runs a stage on shared memory, and resolves to its status flags ORed together. `options` are a pool's `JobOptions`. */
  run(stage: Stage, options: object): Promise<number>;
}

/** The stage runner of each pool. */
export const STAGE_RUNNERS = new WeakMap<object, StageRunner>();

// Compiled twice, by AssemblyScript and by TypeScript, so that both sides of the wasm boundary agree on each number.

/** How one channel is stored. */
export enum Sample {
  U8,
  S8,
  U16,
  S16,
  F32,
}

/** How a value between pixel centres is found. A colour table takes `Nearest`, `Linear` or `Tetrahedral`. */
export enum Filter {
  Nearest,
  Linear,
  Cubic,
  Tetrahedral,
}

/** What lies outside the source. */
export enum Edge {
  Clamp,
  Wrap,
  Mirror,
  Background,
}

/** Bit flags for the steps between stored values and the values that are filtered. */
export enum ColorFlags {
  Premultiply = 1,
  LinearLight = 2,
}

/** Bit flags for conditions that a stage met. */
export enum StageStatus {
  /** A pixel covers so much of the source that it needs mip levels, and the job has none yet. */
  NeedsLevels = 1,
}

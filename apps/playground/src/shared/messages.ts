import type { Explanation, Report } from '@subtexel/core';
import type { PaletteName } from './palettes.js';
import type { Point } from './setup.js';
import type { TextureInfo } from './shape.js';
import type { Size } from './view.js';

/** A library error as plain data. */
export type Refusal = Report & { code: number };

/** The result of work that CUDA may refuse. */
export type Outcome<Value> = { value: Value; warnings: Report[]; error?: never } | { error: Refusal; value?: never };

/** RGBA pixels, top row first. */
export interface Picture extends Size {
  pixels: Uint8ClampedArray<ArrayBuffer>;
}

/** How the values of a frame became colours. */
export interface Scale {
  range: Point;
  /** Absent when the channels are shown as red, green and blue. */
  palette?: PaletteName;
}

/** The Explore page's picture: one fetch a pixel. */
export interface Frame extends Picture {
  scale: Scale;
  /** How long the fetches and their colouring took. */
  milliseconds: number;
  /** What a fetch at each visible texel centre returns, when there is room to print it. */
  labels: { at: Point; value: number }[];
}

/** One channel along a line through the probe, parallel to x. */
export interface Trace {
  /** The x of the first and the last sample, in texels. */
  extent: Point;
  hardware: number[];
  ideal: number[];
}

/** One fetch, and its surroundings. */
export interface Inspection {
  explanation: Explanation;
  /** CSS colours of the result and of each tap, as the picture would show them. */
  swatches: { result: string; taps: string[] };
  /** The channel that the traces follow. */
  channel: number;
  /** The values at the dark and the bright end of the picture. */
  range: Point;
  wide: Trace;
  close: Trace;
}

/** The set-up as programs. */
export interface Programs {
  cuda: string;
  typescript: string;
}

/** What one version of a classic mistake did. Without an error, `picture` is its output. */
export interface MistakeRun {
  error?: Refusal;
  picture?: Picture;
}

/** A file that a program wrote, as far as it can be shown. */
export interface Preview {
  info?: TextureInfo;
  picture?: Picture;
  /** The values at the dark and the bright end, unless the file's format sets them. */
  range?: Point;
  /** Why it cannot be read. */
  problem?: string;
}

/** One step of a demo. */
export interface DemoFrame extends Picture {
  fetches: number;
  /** The time spent inside the library's batch calls. */
  fetchMilliseconds: number;
}

/** A push on the fluid. Both parts are in shares of the picture's width and height. */
export interface Stir {
  at: Point;
  by: Point;
}

/** How the volume is looked at. */
export interface Camera {
  /** Radians. */
  yaw: number;
  pitch: number;
  /** The density, 0…1, from which the volume is solid. */
  threshold: number;
}

/** How to read a file that has no header. */
export interface RawLayout {
  shape: string;
  type: string;
}

import type { Deviation } from './measure.js';
import type { Input, Runner } from './workloads/types.js';

/** What the command line says about how to measure. */
export interface Settings {
  /** How many turns each row gets. Its best time counts. */
  rounds: number;
  /** Whether to time the npm libraries. */
  peers: boolean;
  /** Keeps only the rows whose names contain one of these. Empty keeps all. */
  rows: string[];
  /** The folder of another built checkout, whose subtexel is timed in turn with this one. */
  against?: string;
}

/** A runner that can check its own results, for cases where plain-js computes something else. */
export interface CheckedRunner extends Runner {
  verify?(): boolean | Promise<boolean>;
}

/** One way of running subtexel, which makes one row of a table. */
export interface Case {
  name: string;
  prepare(input: Input): Promise<CheckedRunner>;
  /** A row to compare with, besides plain-js. */
  versus?: string;
}

/** One sampler's speed. */
export interface SpeedRow extends Deviation {
  name: string;
  msamplesPerSecond: number;
  /** Its rate as a multiple of that of plain-js. */
  ratio: number;
  /** The other checkout's rate on this row, and this row's multiple of it. */
  against?: { msamplesPerSecond: number; ratio: number };
  kind: 'plain' | 'peer' | 'subtexel';
  /** Whether its output is the one expected; absent if it has none. */
  agrees?: boolean;
  /** Its rate as a multiple of that of the row named `of`. */
  versus?: { of: string; ratio: number };
}

/** A measurement that is not a rate. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** The other checkout's value. */
  against?: number;
}

/** What a benchmark found. */
export interface Findings {
  speeds: SpeedRow[];
  figures: Figure[];
}

/** A set of rows that are measured together, in a process of their own. */
export interface Benchmark {
  id: string;
  title: string;
  /** Its rows of subtexel, if it measures rates. */
  cases?: Case[];
  /** Measures its figures once, if they are not rates. */
  sample?(): Promise<Figure[]>;
  /** `other` is the same benchmark, loaded for the checkout that `settings.against` names. */
  run(settings: Settings, other?: Benchmark): Promise<Findings>;
}

/** A benchmark's findings, under its name. */
export type Report = Pick<Benchmark, 'id' | 'title'> & Findings;

import type { Timing } from '../peers/peers.mjs';

/** What the command line says about how to measure. */
export interface Settings {
  /** How many turns each row gets. Its best time counts. */
  rounds: number;
  /** Whether to time the npm libraries. */
  peers: boolean;
  /** Keeps only the rows whose names contain one of these. Empty keeps all. */
  rows: string[];
}

/** One sampler's speed. `ratio` is its multiple of plain-js. */
export interface SpeedRow extends Timing {
  kind: 'plain' | 'peer' | 'subtexel';
  /** Whether its output is the one expected; absent if it has none. */
  agrees?: boolean;
  /** Its multiple of the row named `of`, and the least that multiple should be. */
  versus?: { of: string; ratio: number; target?: number };
}

/** A measurement that is not a rate. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** The value should stay below this. */
  limit?: number;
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
  run(settings: Settings): Promise<Findings>;
}

/** A benchmark's findings, under its name. */
export type Report = Pick<Benchmark, 'id' | 'title'> & Findings;

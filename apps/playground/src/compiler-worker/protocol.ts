import type { BuildProgress, PreparedProgram } from '@subtexel/compiler';
import type { Mark } from '../shared/code.js';

/** A job for the compiler's worker. It compiles the program unless it is given as `prepared`, and then runs it. */
export interface Job {
  source: string;
  inputs: File[];
  args: string[];
  prepared?: PreparedProgram;
}

/** A piece of a program's output. */
export interface Printed {
  stream: 'stdout' | 'stderr';
  text: string;
}

/** What the worker says about its job. The last three kinds end it. */
export type JobEvent =
  | { kind: 'progress'; progress: BuildProgress }
  | { kind: 'output'; pieces: Printed[] }
  | { kind: 'marks'; marks: Mark[] }
  | { kind: 'prepared'; prepared: PreparedProgram }
  | { kind: 'ended'; status?: number; files: File[] }
  | { kind: 'failed'; message: string };

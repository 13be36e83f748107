import type { Report } from '@subtexel/core';

/** A line of the user's source. */
export interface Place {
  /** The file's name, as it was given or included. */
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
}

/** The thread of a kernel in which something was found. */
export interface KernelThread {
  /** The kernel's name, as the source spells it. */
  readonly kernel: string;
  readonly blockIdx: { readonly x: number; readonly y: number; readonly z: number };
  readonly threadIdx: { readonly x: number; readonly y: number; readonly z: number };
}

/** An error or a warning from a running program, with its line and, inside a kernel, its thread. */
export interface Finding extends Report, Partial<Place>, Partial<KernelThread> {
  readonly severity: 'error' | 'warning';
}

/** Thrown through the running program to end it at its first error, in strict mode. Let it pass. */
export class StrictStop extends Error {
  constructor() {
    super('The program was stopped at its first error.');
  }
}

/** Collects a program's findings, each once a place. */
export class Findings {
  readonly all: Finding[] = [];
  readonly #seen = new Set<string>();
  readonly #strict: boolean;
  readonly #onFinding: ((finding: Finding) => void) | undefined;

  constructor({ strict = false, onFinding }: { strict?: boolean; onFinding?: (finding: Finding) => void } = {}) {
    this.#strict = strict;
    this.#onFinding = onFinding;
  }

  /** Records a finding, unless its id was already reported at its line. In strict mode an error throws `StrictStop`. */
  add(finding: Finding): void {
    const key = `${finding.file}:${finding.line}:${finding.id}`;
    if (!this.#seen.has(key)) {
      this.#seen.add(key);
      this.all.push(finding);
      this.#onFinding?.(finding);
    }
    if (this.#strict && finding.severity === 'error') throw new StrictStop();
  }
}

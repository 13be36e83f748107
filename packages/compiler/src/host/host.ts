import type { Report, Runtime } from '@subtexel/core';
import type { AddressSpace } from './address-space.js';
import type { Registry } from './registry.js';
import type { UnawaitedResults } from './unawaited.js';

/** What the parts of the host share while a program runs. */
export interface Host {
  readonly runtime: Runtime;
  readonly space: AddressSpace;
  readonly registry: Registry;
  readonly unawaited: UnawaitedResults;
  /** The line that the program is running, as an index into its sites. */
  site: number;
  /** Reports an error or a warning at a site, by default the line that the program is running. */
  report(report: Report, site?: number): void;
}

/**
 * Runs a runtime function in place of core's function of that name. It gets the converted inputs in order and the
 * addresses of the outputs, and returns the one output, or an object of several.
 */
export type Handler = (inputs: never, outputs: number[]) => unknown;

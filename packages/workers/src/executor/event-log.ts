import type { Dim3 } from '@subtexel/core';
import { createReport, type Diagnostic } from '@subtexel/core/internal';
import type { KernelEvent, KernelJob, Occurrence, Position } from './job.js';
import type { LaunchRecord } from './launch-record.js';

/** The most bytes that one launch can print. */
export const PRINT_LIMIT = 2 ** 24;

/** Thrown through a kernel to end it, once the reason has been logged. */
export class KernelStop extends Error {}

/** What one lane has printed in the current round. */
interface LaneOutput {
  readonly calls: { site: number; text: string }[];
  next: number;
}

/** A thread's place in its block, or a block's in its grid, with x varying fastest. */
export const linearIndex = (index: Dim3, size: Dim3): number => index.x + size.x * (index.y + size.y * index.z);

/**
 * Puts the output of a warp's lanes in a GPU's order. The lanes ran one after another here, but a GPU makes each call
 * for all of them before the next. Taking the earliest line first lets lanes that have diverged meet again.
 */
function interleave(lanes: LaneOutput[]): string {
  let text = '';
  for (let rest = lanes; rest.length > 0; rest = rest.filter(({ calls, next }) => next < calls.length)) {
    const earliest = Math.min(...rest.map(({ calls, next }) => calls[next].site));
    for (const lane of rest) if (lane.calls[lane.next].site === earliest) text += lane.calls[lane.next++].text;
  }
  return text;
}

/** The events of one executor in one launch, in the order in which they happened. */
export class EventLog {
  readonly #events: KernelEvent[] = [];
  readonly #keys = new Set<string>();
  readonly #job: KernelJob;
  readonly #record: LaunchRecord;
  readonly #site: () => number;
  #printing: { round: number; position: Position; lanes: Map<number, LaneOutput> } | undefined;
  #printed = 0;

  constructor(job: KernelJob, record: LaunchRecord, site: () => number) {
    this.#job = job;
    this.#record = record;
    this.#site = site;
  }

  /** Logs an occurrence in the current thread. */
  add(occurrence: Occurrence, site = this.#site(), key?: string): void {
    this.#events.push({ ...occurrence, ...this.#position(site), key });
  }

  /** Logs an occurrence unless one of the same name has been logged at this line. */
  addOnce(name: string, describe: () => Occurrence, site = this.#site()): void {
    const key = `${name}:${site}`;
    if (this.#keys.has(key)) return;
    this.#keys.add(key);
    this.add(describe(), site, key);
  }

  /** Logs a mistake after which the kernel goes on. */
  report<Facts>(diagnostic: Diagnostic<Facts>, facts: NoInfer<Facts>, site?: number): void {
    this.addOnce(diagnostic.id, () => this.verdict(diagnostic, facts, false), site);
  }

  /** Logs a mistake and ends the kernel. */
  fail<Facts>(diagnostic: Diagnostic<Facts>, facts: NoInfer<Facts>, site?: number): never {
    this.stop(this.verdict(diagnostic, facts, true), site);
  }

  /** Logs an occurrence and ends the kernel. */
  stop(occurrence: Occurrence, site?: number): never {
    this.add(occurrence, site);
    throw new KernelStop();
  }

  /** Words a mistake, under the kernel's name. */
  verdict<Facts>(diagnostic: Diagnostic<Facts>, facts: NoInfer<Facts>, fatal: boolean): Occurrence {
    return { kind: 'verdict', report: createReport(this.#job.name, diagnostic, facts), fatal };
  }

  /** Logs the bytes of one `printf`. */
  print(bytes: Uint8Array): void {
    if (this.#printed > PRINT_LIMIT) return;
    this.#printed += bytes.length;
    const { round, threadIdx } = this.#record;
    if (this.#printing?.round !== round) this.#flush();
    const site = this.#site();
    const { lanes } = (this.#printing ??= { round, position: this.#position(site), lanes: new Map() });
    const thread = linearIndex(threadIdx, this.#job.shape.blockDim);
    if (!lanes.has(thread)) lanes.set(thread, { calls: [], next: 0 });
    lanes.get(thread)!.calls.push({ site, text: Reflect.apply(String.fromCharCode, undefined, bytes) as string });
  }

  /** Ends the log. */
  finish(): KernelEvent[] {
    this.#flush();
    return this.#events;
  }

  #flush(): void {
    if (!this.#printing) return;
    const { position, lanes } = this.#printing;
    this.#events.push({ kind: 'print', text: interleave([...lanes.values()]), ...position });
    this.#printing = undefined;
  }

  #position(site: number): Position {
    const { blockIdx, threadIdx } = this.#record;
    return { block: linearIndex(blockIdx, this.#job.shape.gridDim), blockIdx, threadIdx, site };
  }
}

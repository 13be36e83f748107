import * as core from '@subtexel/core/internal';
import type { BlockQueue } from './block-queue.js';
import { EventLog, KernelStop } from './event-log.js';
import { AccessFlags, instantiate } from './instance.js';
import type { BadAccess, ExecutorMemory, KernelEvent, KernelJob, Verdict } from './job.js';
import { LaunchRecord, SCHEDULER_STACK, stackAreaBytes } from './launch-record.js';
import { Slots, type ResourceFinder } from './slots.js';
import { StallWatch } from './stall-watch.js';

/** What an executor asks of its surroundings. Only the runtime's own thread can offer the optional parts. */
export interface ExecutorHost extends ResourceFinder {
  /** Judges a refused access at once, so that a fault ends the kernel there and then. */
  judge?(access: BadAccess): Verdict;
  readonly heap?: { allocate(bytes: number, log: EventLog): number; release(address: number, log: EventLog): void };
}

/** An address below this comes from a null pointer. */
export const NULL_PAGE_BYTES = 65536;

/** A GPU gives a block its shared memory in multiples of this, and faults on an access beyond them. */
export const SHARED_GRANULE = 128;

/** The clock of an H100, which `clock64` counts. */
const CYCLES_PER_MS = 1_980_000;

/** The most blocks that one call into WebAssembly runs. */
const MAX_BLOCKS = 2 ** 30;

type RunBlocks = (record: number, x: number, y: number, z: number, count: number) => void;

/** The state of the launch that an executor is running. */
interface Running {
  readonly job: KernelJob;
  readonly memory: ExecutorMemory;
  readonly host: ExecutorHost;
  readonly log: EventLog;
  readonly slots: Slots;
  queue?: BlockQueue;
  readonly stall: StallWatch;
}

/** An instance of a device module, which runs blocks on one thread. It needs no runtime, so a worker can have one. */
export class Executor {
  readonly #engine: core.Engine;
  readonly #record: LaunchRecord;
  readonly #instance: ReturnType<typeof instantiate>;
  #running!: Running;

  constructor(module: WebAssembly.Module, engine: core.Engine, { record, shared }: ExecutorMemory) {
    this.#engine = engine;
    this.#record = new LaunchRecord(engine, record);
    const imports: Record<string, WebAssembly.ModuleImports> = {
      device: this.#deviceImports(),
      subtexel: this.#faults(),
    };
    // The C library refers to system calls on paths that a kernel has no reason to take.
    for (const { module: from, name, kind } of WebAssembly.Module.imports(module)) {
      if (kind !== 'function') continue;
      (imports[from] ??= {})[name] ??= () =>
        this.#running.log.fail(core.kernelTrap, `called ${name}, which kernels do not have`);
    }
    const stack = { stack: record + SCHEDULER_STACK.offset, stackBytes: SCHEDULER_STACK.bytes };
    this.#instance = instantiate(module, engine.memory, imports, { ...stack, shared });
  }

  /** Starts a launch. */
  begin(job: KernelJob, memory: ExecutorMemory, host: ExecutorHost): void {
    const record = this.#record;
    record.begin(job, memory);
    const log = new EventLog(job, record, () => this.#instance.site());
    this.#running = {
      job,
      memory,
      host,
      log,
      slots: new Slots(this.#engine, record, log, host),
      stall: new StallWatch(),
    };
  }

  /** Runs blocks by their linear indices, and returns false if one of them faulted. */
  run(first: number, count: number): boolean {
    const { x, y } = this.#running.job.shape.gridDim;
    const runBlocks = this.#instance.exports.run_blocks as RunBlocks;
    try {
      for (let block = first, end = first + count; block < end; block += MAX_BLOCKS) {
        const row = Math.floor(block / x);
        runBlocks(this.#record.address, block % x, row % y, Math.floor(row / y), Math.min(end - block, MAX_BLOCKS));
      }
      return true;
    } catch (error) {
      try {
        if (!(error instanceof KernelStop)) this.#logTrap(error);
      } finally {
        this.#instance.reset();
      }
      return false;
    }
  }

  /** Runs blocks from a queue that other executors share, until it is empty, and returns how many it ran. */
  drain(queue: BlockQueue, advance?: (blocks: number) => void): number {
    let blocks = 0;
    this.#running.queue = queue;
    queue.drain((first, count) => {
      blocks += count;
      const finished = this.run(first, count);
      if (finished) advance?.(count);
      return finished;
    });
    return blocks;
  }

  /** Ends the launch, and returns what happened in it. */
  finish(): KernelEvent[] {
    this.#running.slots.clear();
    return this.#running.log.finish();
  }

  /** Words what the WebAssembly engine itself stopped. Its messages differ between browsers, but share these words. */
  #logTrap(error: unknown): void {
    const { log } = this.#running;
    if (!(error instanceof Error)) throw error;
    if (/call stack|recursion/.test(error.message))
      return log.add(log.verdict(core.kernelStackOverflow, undefined, true));
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    if (/unaligned/i.test(error.message))
      return log.add(log.verdict(core.misalignedAddress, { writing: true, bytes: 4 }, true));
    if (/bounds/i.test(error.message) && !/table|indirect/i.test(error.message))
      return log.add(log.verdict(core.illegalAddress, { where: 'far outside any allocation' }, true));
    const cause = /unreachable/i.test(error.message)
      ? 'reached code whose behaviour is undefined'
      : 'made a call through a null or wrong function pointer';
    log.add(log.verdict(core.kernelTrap, cause, true));
  }

  #refuse(access: BadAccess, site: number): void {
    const { log, host, job, memory } = this.#running;
    const { address, flags } = access;
    const isWild = address < NULL_PAGE_BYTES || address / 4 >= this.#record.words.length;
    if (isWild || flags & AccessFlags.Misaligned) log.stop({ kind: 'access', ...access }, site);
    const describe = () => {
      const verdict = host.judge?.(access);
      if (verdict?.fatal) log.stop({ kind: 'verdict', ...verdict }, site);
      return verdict ? ({ kind: 'verdict', ...verdict } as const) : ({ kind: 'access', ...access } as const);
    };
    // A line's first overrun of shared memory may be silent and a later one fault, so each granule is judged.
    const offset = address - memory.shared;
    const granule =
      offset >= 0 && offset < job.sharedEnd + 2 * SHARED_GRANULE ? Math.floor(offset / SHARED_GRANULE) : '';
    log.addOnce(`${flags & AccessFlags.Write ? 'write' : 'read'}${granule}`, describe, site);
  }

  #checkStall(again: number): void {
    const { queue, stall, log, job, memory } = this.#running;
    // A block may be waiting for an earlier one that another executor is still running.
    const waitsItsTurn = queue?.isBehindAnother;
    if (waitsItsTurn && queue?.stopped) throw new KernelStop();
    if (!again || waitsItsTurn) stall.restart();
    const stacks = this.#record.words.subarray(memory.stacks / 4, (memory.stacks + stackAreaBytes(job)) / 4);
    if (stall.isEndless(stacks)) log.fail(core.endlessWait, undefined);
  }

  #bytesAt(address: number, length: number): Uint8Array {
    return new Uint8Array(this.#record.words.buffer).subarray(address >>> 0, (address >>> 0) + length);
  }

  /** The imports that the instrumenting pass adds. */
  #faults(): WebAssembly.ModuleImports {
    return {
      bad_access: (address: number, bytes: number, flags: number, site: number) => {
        this.#refuse({ address: address >>> 0, bytes, flags }, site);
        return this.#record.substitute((flags & (AccessFlags.Write | AccessFlags.Atomic)) !== 0);
      },
      bad_range: (address: number, bytes: number, flags: number, site: number) => {
        this.#refuse({ address: address >>> 0, bytes: bytes >>> 0, flags }, site);
        return 0;
      },
      bad_division: (site: number) => this.#running.log.report(core.kernelDivisionByZero, undefined, site),
      stack_overflow: (site: number) => this.#running.log.fail(core.kernelStackOverflow, undefined, site),
    };
  }

  /** The imports of the support code. */
  #deviceImports(): WebAssembly.ModuleImports {
    const unsigned = (handle: bigint) => BigInt.asUintN(64, handle);
    return {
      // oxlint-disable-next-line typescript/unbound-method -- Only the export itself is called without JavaScript.
      fetch_texel: this.#engine.kernels.fetchTexel,
      reciprocal: this.#engine.kernels.reciprocal,
      open_texture: (slot: number, handle: bigint, access: number) =>
        this.#running.slots.openTexture(slot >>> 0, unsigned(handle), access),
      open_surface: (slot: number, handle: bigint, access: number) =>
        this.#running.slots.openSurface(slot >>> 0, unsigned(handle), access),
      check_fetch: (slot: number, status: number, index: number, x: number, y: number, z: number, level: number) =>
        this.#running.slots.checkFetch(slot >>> 0, status, index, x, y, z, level),
      locate_on_surface: (slot: number, x: number, y: number, z: number, mode: number) =>
        this.#running.slots.locate(slot >>> 0, x, y, z, mode),

      deadlock: (otherSite: number) => this.#running.log.stop({ kind: 'deadlock', otherSite }),
      stalled: (again: number) => this.#checkStall(again),
      divergent_barrier: (otherSite: number) =>
        this.#running.log.addOnce('barrier', () => ({ kind: 'divergent barrier', otherSite })),
      race: (site: number, use: number, otherSite: number, otherUse: number, otherThread: number) =>
        this.#running.log.addOnce('race', () => ({ kind: 'race', use, otherUse, otherSite, otherThread }), site),
      lane_not_in_mask: (lane: number, mask: number) =>
        this.#running.log.report(core.laneNotInMask, { lane, mask: mask >>> 0 }),
      inactive_source: (source: number) => this.#running.log.report(core.shuffleFromInactiveLane, source),

      print: (text: number, length: number) => this.#running.log.print(this.#bytesAt(text, length)),
      assertion_failed: (text: number, length: number) =>
        this.#running.log.fail(core.kernelAssertion, new TextDecoder().decode(this.#bytesAt(text, length).slice())),
      trap: () => this.#running.log.fail(core.kernelTrap, 'called __trap'),
      clock: () => performance.now() * CYCLES_PER_MS,
      allocate: (bytes: number) => {
        const address = this.#running.host.heap!.allocate(bytes >>> 0, this.#running.log);
        this.#record.refresh();
        return address;
      },
      release: (address: number) => this.#running.host.heap!.release(address >>> 0, this.#running.log),
    };
  }
}

import {
  createReport,
  devicePointerOnHost,
  hostAbort,
  hostDivisionByZero,
  hostSegmentationFault,
  hostStackOverflow,
  hostUndefinedBehavior,
  invalidHostFree,
  missingSynchronization,
  quote,
  uncaughtException,
  type Diagnostic,
} from '@subtexel/core/internal';
import type { Report } from '@subtexel/core';
import { AccessFlags } from '../image.js';
import type { Host } from './host.js';

/** The exit statuses that a shell gives for the signals that end a program on Linux. */
const SIGILL = 132;
const SIGABRT = 134;
const SIGFPE = 136;
const SIGSEGV = 139;

/** Thrown through the program to end it. A crash has a report, and may know its exact site. */
export class ProgramEnd extends Error {
  readonly status: number;
  readonly report: Report | undefined;
  readonly site: number | undefined;

  constructor(status: number, report?: Report, site?: number) {
    super(`The program ended with status ${status}.`);
    this.status = status;
    this.report = report;
    this.site = site;
  }
}

function crash<Facts>(status: number, diagnostic: Diagnostic<Facts>, facts: NoInfer<Facts>, site?: number): ProgramEnd {
  return new ProgramEnd(status, createReport('host code', diagnostic, facts), site);
}

/** Explains a trap of the WebAssembly engine, which happens where the program has no check of its own. */
export function explainTrap(error: unknown): ProgramEnd | undefined {
  // Firefox reports a full call stack as an InternalError.
  if (error instanceof Error && /call stack|too much recursion/.test(error.message)) {
    return crash(SIGSEGV, hostStackOverflow, undefined);
  }
  if (!(error instanceof WebAssembly.RuntimeError)) return undefined;
  const { message } = error;
  if (/unreachable/i.test(message)) {
    return crash(SIGILL, hostUndefinedBehavior, 'the program reached a point from which it cannot go on');
  }
  if (/function|table|signature/.test(message)) {
    return crash(
      SIGSEGV,
      hostUndefinedBehavior,
      'a function was called through a null pointer, or one of another type',
    );
  }
  return crash(SIGSEGV, hostSegmentationFault, { writing: false, target: 'an address outside all memory' });
}

/** Creates the imports that the checks in compiled code call when they fail. */
export function createCheckImports(host: Host) {
  const { space, unawaited } = host;

  /** Ends the program, unless the memory is closed only because it is in or next to a result that is not ready. */
  function checkAccess(start: number, bytes: number, flags: number, site: number): void {
    if (space.isOnHost(start, bytes)) {
      if (!unawaited.includes(start, bytes)) return;
      unawaited.release();
      return host.report(createReport('host code', missingSynchronization, space.cudaPointerAt(start)!.kind), site);
    }
    // A long access may start in good memory and run off its end.
    const good = space.isOnHost(start, 1) ? space.context.heap.allocations.at(start) : undefined;
    const target = good ? `too little room for ${bytes} bytes, at ${space.describe(start)}` : space.describe(start);
    const pointer = space.cudaPointerAt(start);
    const diagnostic = pointer?.live && pointer.kind === 'device memory' ? devicePointerOnHost : hostSegmentationFault;
    throw crash(SIGSEGV, diagnostic, { writing: Boolean(flags & AccessFlags.Write), target }, site);
  }

  return {
    bad_access(address: number, bytes: number, flags: number, site: number): number {
      checkAccess(address >>> 0, bytes, flags, site);
      return address;
    },
    bad_range(address: number, bytes: number, flags: number, site: number): number {
      checkAccess(address >>> 0, bytes >>> 0, flags, site);
      return 1;
    },
    bad_division(site: number): never {
      throw crash(SIGFPE, hostDivisionByZero, undefined, site);
    },
    stack_overflow(site: number): never {
      throw crash(SIGSEGV, hostStackOverflow, undefined, site);
    },
  };
}

/** Creates the imports behind `malloc`, `free`, `abort` and `throw`, which the files in support/ declare. */
export function createLibraryImports(host: Host) {
  const { space } = host;
  const { hostHeap } = space;
  /** Destructors run between a throw and the discovery that nothing catches it, and move the current site. */
  let thrownAt = 0;
  const text = (address: number) => space.stringAt(address >>> 0);
  const invalidFree = (address: number) => crash(SIGABRT, invalidHostFree, space.describe(address >>> 0));

  return {
    __subtexel_allocate: (bytes: number, alignment: number) => hostHeap.allocate(bytes >>> 0, alignment >>> 0),
    __subtexel_free(address: number): void {
      if (!hostHeap.free(address >>> 0)) throw invalidFree(address);
    },
    __subtexel_block_bytes(address: number): number {
      const block = hostHeap.blockAt(address >>> 0);
      if (!block?.live || block.address !== address >>> 0) throw invalidFree(address);
      return block.bytes;
    },
    __subtexel_abort(assertion: number): never {
      throw crash(SIGABRT, hostAbort, assertion ? quote(text(assertion)) : undefined);
    },
    __subtexel_throwing(): void {
      thrownAt = host.site;
    },
    __subtexel_uncaught(type: number, what: number): never {
      const facts = {
        type: text(type),
        what: text(what)
          .replace(/\p{Cc}+/gu, ' ')
          .trim(),
      };
      throw crash(SIGABRT, uncaughtException, facts, thrownAt);
    },
  };
}

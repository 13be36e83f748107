// Works out what a kernel meant to reach with an access that the memory checks refused, and what a GPU would do.
import * as core from '@subtexel/core/internal';
import {
  NULL_PAGE_BYTES,
  SHARED_GRANULE,
  type BadAccess,
  type KernelJob,
  type Verdict,
} from '@subtexel/workers/internal';
import { AccessFlags } from '../../image.js';
import type { LoadedCode } from '../loaded-code.js';
import { isOpenToKernels } from '../memory/memory-watch.js';
import { wordsOf } from './launch-resources.js';

/** A GPU maps memory in pages of this size, so an overrun by less seldom faults. */
const GPU_PAGE_BYTES = 2 ** 21;

/** The host's uninitialised variables are filled with ones. */
const NEVER_SET = 0xffffffff;

type Range = Pick<core.Allocation, 'address' | 'bytes'>;

/** How far an address is from a range, which is 0 inside it. */
const distance = (address: number, range: Range) =>
  Math.max(0, range.address - address, address - (range.address + range.bytes) + 1);

function nearestOf<Item extends Range>(address: number, ranges: Item[]): Item | undefined {
  return ranges.toSorted((a, b) => distance(address, a) - distance(address, b))[0];
}

/** Names the parameter that holds a pointer which passes a test. */
function parameterWith(code: LoadedCode, job: KernelJob, test: (pointer: number) => boolean): string | undefined {
  const words = wordsOf(job.arguments);
  return code.image.kernels[job.kernel].parameters.find(
    ({ offset, type }) =>
      (type.kind === 'pointer' || type.kind === 'struct') &&
      words.subarray(offset >> 2, (offset + type.bytes) >> 2).some(test),
  )?.name;
}

/** Returns the allocation that an index has most likely run out of. */
function overrunOf(code: LoadedCode, job: KernelJob, address: number, reach: (near: core.Allocation) => number) {
  const { allocations } = code.device.context.heap;
  const passed = [...wordsOf(job.arguments)].map((word) => allocations.at(word));
  const candidates = [...passed, allocations.before(address), allocations.after(address)].filter(
    (each): each is core.Allocation => !!each && isOpenToKernels(each) && distance(address, each) <= reach(each),
  );
  return nearestOf(address, candidates);
}

/** Judges an access. One that a GPU lets through is not fatal. */
export function judgeAccess(code: LoadedCode, job: KernelJob, { address, bytes, flags }: BadAccess): Verdict {
  const { context, watch } = code.device;
  const access = { writing: (flags & AccessFlags.Write) !== 0, bytes };
  const verdict = <Facts>(diagnostic: core.Diagnostic<Facts>, facts: NoInfer<Facts>): Verdict => ({
    report: core.createReport(job.name, diagnostic, facts),
    fatal: diagnostic.severity === 'error',
  });
  const illegal = (where: string) => verdict(core.illegalAddress, { access, where });

  const unset = parameterWith(code, job, (pointer) => pointer === NEVER_SET);
  if (unset && (address < NULL_PAGE_BYTES || address === NEVER_SET))
    return illegal(`through ${unset}, which was never set`);
  if (address < NULL_PAGE_BYTES) return illegal(`through a null pointer, at address ${address}`);
  if (flags & AccessFlags.Misaligned) return verdict(core.misalignedAddress, access);

  for (const shared of code.sharedMemories.values()) {
    const near = shared.describe(address);
    if (!near) continue;
    const dynamic = near === 'dynamic';
    const target = dynamic ? 'the dynamic shared memory' : `the __shared__ variable ${near.name ?? near.symbol}`;
    const [start, size] = dynamic ? [code.image.dynamicSharedOffset, job.shape.sharedMem] : [near.offset, near.bytes];
    const offset = address - shared.address - start;
    const { report } = verdict(core.sharedMemoryOverrun, { ...access, offset, target, size, dynamic });
    const { sharedBytes } = code.image.kernels[job.kernel];
    const fatal =
      offset + (dynamic ? sharedBytes : 0) >= core.roundUp(sharedBytes + job.shape.sharedMem, SHARED_GRANULE);
    return { report: { ...report, silentOnGpu: !fatal }, fatal };
  }

  const holder = context.heap.allocations.at(address);
  const freed = holder && isOpenToKernels(holder) ? undefined : watch.freedAt(address);
  const isPassed = (range: Range) => parameterWith(code, job, (pointer) => distance(pointer, range) === 0);
  if (freed && isPassed(freed)) return verdict(core.kernelUseAfterFree, { ...access, size: freed.bytes });
  const parameter = holder?.kind === 'host' ? isPassed(holder) : undefined;
  if (parameter) return verdict(core.hostPointerInKernel, { ...access, parameter });

  // Host memory and freed memory lie between the device's allocations, so a long overrun can land in them.
  const reach = ({ bytes: size }: core.Allocation) =>
    holder?.kind === 'host' ? Math.min(size, GPU_PAGE_BYTES) : freed ? 0 : GPU_PAGE_BYTES;
  const near = overrunOf(code, job, address, reach);
  if (near) {
    const variable = code.variableNames.get(near);
    const target = variable ? `the variable ${variable}` : `a ${near.kind} allocation`;
    return verdict(core.kernelOutOfBounds, { ...access, offset: address - near.address, target, size: near.bytes });
  }
  if (holder?.kind === 'host') return verdict(core.hostPointerInKernel, access);
  if (freed) return verdict(core.kernelUseAfterFree, { ...access, size: freed.bytes });
  return illegal(`at address 0x${address.toString(16)}, far outside any allocation`);
}

import { cudaGetErrorName, cudaGetErrorString, type Runtime } from '@subtexel/core';
import { invalidDevice, Pointer } from '@subtexel/core/internal';
import { CALLS } from '../headers/calls.js';
import type { RawArgument } from './arguments.js';
import { createImport } from './dispatch.js';
import type { Handler, Host } from './host.js';
import { createLaunchHandlers } from './launches.js';
import { createReferenceHandlers } from './references.js';

/** The calls that wait for earlier kernels, at which the text of a kernel's `printf` appears. */
const WAITS = /Synchronize$|Query$|^cudaMemcpy(?!.*Async)|^cudaFree(?!Async)|^cudaDeviceReset$|^cudaThreadExit$/;

/** The calls that never wait. Some of the rest, such as an allocation, wait as a side effect. */
const NEVER_WAITS =
  /^cuda(ConfigureCall|SetupArgument|Launch|LaunchKernel|GetLastError|PeekAtLastError|EventRecord|MemcpyAsync)$/;

/** What the runtime functions need from the running program. */
export interface ProgramHooks {
  /** Prints what kernels have printed since the last wait. */
  showKernelOutput(): void;
  /** Gives device variables their initial values again. */
  resetModules(): void;
}

/** Creates the imports for every function of the runtime API. */
export function createRuntimeImports(host: Host, hooks: ProgramHooks) {
  const { runtime, space } = host;
  const strings = new Map<string, number>();

  /** Returns the address of a C string that lasts as long as the program. */
  function intern(text: string): number {
    if (!strings.has(text)) strings.set(text, space.copyToHost(new TextEncoder().encode(`${text}\0`)));
    return strings.get(text)!;
  }

  function reset(): void {
    runtime.cudaDeviceReset();
    hooks.resetModules();
  }

  /** The one device cannot be its own peer. */
  const refusePeer =
    (name: string) =>
    ([peer]: [number]) =>
      space.context.call(name).fail(invalidDevice, peer);

  const handlers: Record<string, Handler> = {
    ...createLaunchHandlers(host),
    ...createReferenceHandlers(host),
    cudaMemcpyAsync(inputs: Parameters<Runtime['cudaMemcpyAsync']>) {
      const [dst, src, count] = inputs;
      runtime.cudaMemcpyAsync(...inputs);
      // Only a copy from the device to pinned or managed memory is sure to return before it is done.
      if (src instanceof Pointer && src.kind === 'device memory' && dst instanceof Pointer)
        host.unawaited.addCopy(dst, count);
      else if (!(dst instanceof Pointer && src instanceof Pointer) || dst.kind !== 'device memory')
        host.unawaited.release();
    },
    cudaDeviceReset: reset,
    cudaThreadExit: reset,
    cudaDeviceEnablePeerAccess: refusePeer('cudaDeviceEnablePeerAccess'),
    cudaDeviceDisablePeerAccess: refusePeer('cudaDeviceDisablePeerAccess'),
    cudaChooseDevice: () => 0,
    cudaProfilerStart() {},
    cudaProfilerStop() {},
  };

  const calls = Object.entries(CALLS).map(([name, list]) => {
    const call = createImport(host, name, list, handlers[name]);
    const [waits, mayWait] = [WAITS.test(name), !NEVER_WAITS.test(name)];
    const waitAndCall = (...raw: RawArgument[]) => {
      if (mayWait) host.unawaited.release();
      if (waits) hooks.showKernelOutput();
      return call(...raw);
    };
    return [name, waitAndCall] as const;
  });
  return {
    ...Object.fromEntries(calls),
    cudaGetErrorName: (code: number) => intern(cudaGetErrorName(code)),
    cudaGetErrorString: (code: number) => intern(cudaGetErrorString(code)),
  };
}

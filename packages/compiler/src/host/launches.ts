import { CudaError, type Dim3, type LaunchConfig } from '@subtexel/core';
import {
  badPointerArgument,
  DEVICE_PROPERTIES,
  deviceVariableOnHost,
  invalidArgument,
  launchCompiled,
} from '@subtexel/core/internal';
import type { DeviceKernel } from '../device/index.js';
import type { Handler, Host } from './host.js';

/** Nothing here allocates registers, so every kernel reports a typical number, which never limits occupancy. */
const REGISTERS = 32;
const POINTER_BYTES = 4;

type Stream = LaunchConfig['stream'];

/** How many blocks of a kernel fit on one multiprocessor of an H100. */
function activeBlocks({ info }: DeviceKernel, blockSize: number, dynamicBytes: number): number {
  const { warpSize, maxThreadsPerBlock, maxThreadsPerMultiProcessor, maxBlocksPerMultiProcessor } = DEVICE_PROPERTIES;
  if (blockSize > maxThreadsPerBlock) return 0;
  const threads = Math.ceil(blockSize / warpSize) * warpSize;
  const shared = info.sharedBytes + dynamicBytes + DEVICE_PROPERTIES.reservedSharedMemPerBlock;
  return Math.floor(
    Math.min(
      maxBlocksPerMultiProcessor,
      maxThreadsPerMultiProcessor / threads,
      DEVICE_PROPERTIES.sharedMemPerMultiprocessor / shared,
    ),
  );
}

/** Creates the functions that launch kernels and ask about them. */
export function createLaunchHandlers(host: Host): Record<string, Handler> {
  const { runtime, space, registry } = host;
  const { context } = space;
  /** The launches that have been configured. An argument of one launch may call a function that makes another. */
  const pending: { config: LaunchConfig; addresses: number[]; site: number }[] = [];

  function hostBytes(call: string, name: string, address: number, bytes: number): Uint8Array {
    if (space.isOnHost(address, bytes)) return context.heap.bytesAt(address, bytes);
    return context.call(call).fail(badPointerArgument, { name, target: space.describe(address) });
  }

  function launch(call: string, kernel: DeviceKernel, config: LaunchConfig, addressOf: (index: number) => number) {
    const bytes = new Uint8Array(kernel.info.argumentBytes);
    kernel.info.parameters.forEach(({ offset, type }, index) => {
      bytes.set(hostBytes(call, `args[${index}]`, addressOf(index), type.bytes), offset);
    });
    const pointers = kernel.info.parameters
      .filter(({ type }) => type.kind === 'pointer')
      .map(({ offset }) => new DataView(bytes.buffer).getUint32(offset, true));
    registry.currentTextures();
    const overwritten = registry.takeOverwritten();
    if (overwritten) context.call(call).report(deviceVariableOnHost, overwritten);
    try {
      host.unawaited.addLaunch(pointers, () => launchCompiled(kernel, config, [bytes], call));
    } catch (error) {
      const badShape = error instanceof CudaError && error.id === 'invalid-launch' && /Dim\b/.test(error.message);
      if (!badShape || !registry.isLegacy) throw error;
      // CUDA 11 has a status of its own for a bad grid or block.
      context.reporter.raise({ ...error.toJSON(), status: 'cudaErrorInvalidConfiguration' });
    }
  }

  return {
    cudaConfigureCall([gridDim, blockDim, sharedMem, stream]: [Dim3, Dim3, number, Stream]) {
      pending.push({ config: { gridDim, blockDim, sharedMem, stream }, addresses: [], site: host.site });
    },

    cudaSetupArgument([address]: [number]) {
      pending.at(-1)?.addresses.push(address);
    },

    cudaLaunch([kernel]: [DeviceKernel]) {
      // A kernel called through a function pointer, without <<<…>>>, has an empty grid.
      const { config = { gridDim: 0, blockDim: 0 }, addresses = [], site = host.site } = pending.pop() ?? {};
      // This call comes from clang's stub, whose line is that of the kernel's definition.
      host.site = site;
      launch(`${kernel.info.name}<<<…>>>`, kernel, config, (index) => addresses[index] ?? 0);
    },

    cudaLaunchKernel([kernel, gridDim, blockDim, args, sharedMem, stream]: [
      DeviceKernel,
      Dim3,
      Dim3,
      number,
      number,
      Stream,
    ]) {
      launch('cudaLaunchKernel', kernel, { gridDim, blockDim, sharedMem, stream }, (index) => {
        hostBytes('cudaLaunchKernel', 'args', args, (index + 1) * POINTER_BYTES);
        return space.view.getUint32(args + index * POINTER_BYTES, true);
      });
    },

    cudaFuncGetAttributes([kernel]: [DeviceKernel]) {
      const { info } = kernel;
      const version = Number(runtime.computeCapability.replace('.', ''));
      return {
        sharedSizeBytes: info.sharedBytes,
        maxThreadsPerBlock: DEVICE_PROPERTIES.maxThreadsPerBlock,
        numRegs: REGISTERS,
        ptxVersion: version,
        binaryVersion: version,
        maxDynamicSharedSizeBytes:
          context.settings.dynamicSharedBytes.get(kernel) ?? DEVICE_PROPERTIES.sharedMemPerBlock - info.sharedBytes,
        preferredShmemCarveout: -1,
      };
    },

    cudaOccupancyMaxActiveBlocksPerMultiprocessor([kernel, blockSize, dynamicBytes]: [DeviceKernel, number, number]) {
      if (blockSize > 0) return activeBlocks(kernel, blockSize, dynamicBytes);
      const facts = { name: 'blockSize', value: blockSize, expected: '1 or more' };
      return context.call('cudaOccupancyMaxActiveBlocksPerMultiprocessor').fail(invalidArgument, facts);
    },

    cudaFuncSetSharedMemConfig() {},
  };
}

import { createCopyApi } from './copies/copy-api.js';
import { STRUCT_HELPERS, type StructHelpers } from './cuda/struct-helpers.js';
import { createDeviceApi } from './device/device-api.js';
import { createEventApi } from './device/events.js';
import { createSettingsApi } from './device/settings-api.js';
import { createStreamApi } from './device/streams.js';
import { invalidArgument } from './diagnostics/definitions/arguments.js';
import { wasmBlocked } from './diagnostics/definitions/memory.js';
import { Reporter, type Call, type ReporterOptions } from './diagnostics/reporter.js';
import { Engine, STATIC_BYTES, WORKSPACE_BYTES } from './engine/engine.js';
import { createBatchFunctions, type BatchFunctions } from './fetch/batch-api.js';
import { createSamplingHost } from './fetch/resolve.js';
import { createFetchFunctions } from './fetch/functions.js';
import type { FetchFunctions } from './fetch/single.js';
import { fmaf } from './launch/fmaf.js';
import { createKernelApi } from './launch/kernel-api.js';
import { createModuleApi } from './launch/modules.js';
import { createThread } from './launch/thread.js';
import { createAllocationApi } from './memory/allocation-api.js';
import { createArrayApi } from './memory/array-api.js';
import { canShareMemory } from './memory/heap.js';
import { createSymbolApi } from './memory/symbols.js';
import { createUnifiedApi } from './memory/unified-api.js';
import { createMipmapApi } from './mipmaps/mipmap-api.js';
import { createReferenceApi } from './references/reference-api.js';
import { RuntimeState } from './runtime-state.js';
import { createSurfaceApi, createSurfaceHost } from './surfaces/surface-api.js';
import { createSurfaceFunctions, type SurfaceFunctions } from './surfaces/surface-functions.js';
import { createTextureApi } from './textures/texture-api.js';
import { readChoice, readFlag, readSize, readStruct } from './validation/arguments.js';

/** The options of `createRuntime`. */
export interface RuntimeOptions extends ReporterOptions {
  /**
   * Which code runs batches: `'simd'` (the default) or the slower `'scalar'` reference. Both give the GPU's bits. Their
   * results can differ only with `precision: 'float32'`.
   */
  backend?: 'simd' | 'scalar';
  /**
   * The compute capability that the device reports, by default `'9.0'`. It decides which modules load and whether
   * texture objects exist (from 3.0). Arithmetic and limits are always those of an H100.
   */
  computeCapability?: string;
  /**
   * Reserves this many bytes of device memory up front and never grows it. By default, memory grows on demand to nearly
   * 4 GiB.
   */
  memoryBytes?: number;
}

/**
 * One emulated device, with CUDA's runtime functions, the fetch and surface functions, and batches. Where CUDA returns
 * an error status, a function throws `CudaError`. No function uses `this`, so they can be destructured.
 */
export interface Runtime
  extends
    ReturnType<typeof createDeviceApi>,
    ReturnType<typeof createAllocationApi>,
    ReturnType<typeof createArrayApi>,
    ReturnType<typeof createMipmapApi>,
    ReturnType<typeof createCopyApi>,
    ReturnType<typeof createStreamApi>,
    ReturnType<typeof createTextureApi>,
    ReturnType<typeof createReferenceApi>,
    ReturnType<typeof createSurfaceApi>,
    ReturnType<typeof createModuleApi>,
    ReturnType<typeof createEventApi>,
    ReturnType<typeof createSettingsApi>,
    ReturnType<typeof createKernelApi>,
    ReturnType<typeof createSymbolApi>,
    ReturnType<typeof createUnifiedApi>,
    StructHelpers,
    FetchFunctions,
    BatchFunctions,
    SurfaceFunctions {
  /** The backend that runs batches. */
  readonly backend: 'simd' | 'scalar';
  /** Whether mistakes that a GPU lets through are thrown as errors. */
  readonly strict: boolean;
  /** The compute capability that the device reports, such as `'9.0'`. */
  readonly computeCapability: string;
  /** Computes `a * b + c` in float32 with a single rounding, like CUDA's `fmaf`. */
  fmaf(a: number, b: number, c: number): number;
}

const OPTIONS = ['backend', 'strict', 'onWarning', 'computeCapability', 'memoryBytes'] as const;

/**
 * Workspaces for a pool's workers are reserved at the start, so that creating a pool takes none of the user's device
 * memory. The operating system commits their pages only when they are used.
 */
const WORKER_WORKSPACES = 32;

const contexts = new WeakMap<Runtime, RuntimeState>();

function readOptions(options: unknown) {
  const call: Call = new Reporter().call('createRuntime');
  const {
    backend = 'simd',
    strict = true,
    onWarning,
    computeCapability = '9.0',
    memoryBytes,
  } = readStruct(call, 'options', options, OPTIONS);
  if (onWarning !== undefined && typeof onWarning !== 'function') {
    call.fail(invalidArgument, { name: 'onWarning', value: onWarning, expected: 'a function' });
  }
  if (typeof computeCapability !== 'string' || !/^[1-9]\d?\.\d$/.test(computeCapability)) {
    call.fail(invalidArgument, {
      name: 'computeCapability',
      value: computeCapability,
      expected: "a string such as '9.0'",
    });
  }
  return {
    backend: readChoice(call, 'backend', backend, ['simd', 'scalar']),
    strict: readFlag(call, 'strict', strict) === 1,
    onWarning: onWarning as ReporterOptions['onWarning'],
    computeCapability,
    memoryBytes: memoryBytes === undefined ? undefined : readSize(call, 'memoryBytes', memoryBytes),
  };
}

/**
 * Creates an emulated device with its own memory. Runtimes share nothing, so a handle works only with the runtime that
 * made it.
 *
 * @example
 * ```ts
 * const cuda = await createRuntime();
 * const desc = cuda.cudaCreateChannelDesc('float');
 * const image = { desc, extent: { width: 2, height: 2 }, levels: [Float32Array.of(0, 1, 2, 3)] };
 * const tex = cuda.createTexture(image, { filterMode: 'cudaFilterModeLinear' });
 * cuda.tex2D(tex, 1, 1); // 1.5
 * ```
 */
export async function createRuntime(options: RuntimeOptions = {}): Promise<Runtime> {
  const { backend, strict, onWarning, computeCapability, memoryBytes } = readOptions(options);
  const workspace = STATIC_BYTES;
  const workspaces = 1 + (canShareMemory() ? WORKER_WORKSPACES : 0);
  const context = new RuntimeState(
    { strict, onWarning },
    computeCapability,
    workspace + workspaces * WORKSPACE_BYTES,
    memoryBytes,
  );
  for (let index = 1; index < workspaces; index++) context.spareWorkspaces.push(workspace + index * WORKSPACE_BYTES);
  context.engine = await Engine.create({ memory: context.heap.memory, workspace, backend }).catch((error: unknown) => {
    if (error instanceof WebAssembly.CompileError) context.call('createRuntime').fail(wasmBlocked, error.message);
    throw error;
  });

  const host = createSamplingHost(context);
  const fetches = createFetchFunctions(host);
  const surfaces = createSurfaceFunctions(createSurfaceHost(context));
  const runtime: Runtime = {
    backend,
    strict,
    computeCapability,
    fmaf,
    ...fetches,
    ...surfaces,
    ...createBatchFunctions(host),
    ...createDeviceApi(context),
    ...createAllocationApi(context),
    ...createArrayApi(context),
    ...createMipmapApi(context),
    ...createCopyApi(context),
    ...createStreamApi(context),
    ...createTextureApi(context),
    ...createReferenceApi(context),
    ...createSurfaceApi(context),
    ...createEventApi(context),
    ...createSettingsApi(context),
    ...createKernelApi(context),
    ...createSymbolApi(context),
    ...createUnifiedApi(context),
    ...STRUCT_HELPERS,
    ...createModuleApi(context, createThread(context.reporter, fetches, surfaces)),
  };
  contexts.set(runtime, context);
  return runtime;
}

/**
 * Returns the internal state of a runtime. `name` is the calling function, which the error names if the value is not a
 * runtime.
 */
export function contextOf(name: string, runtime: Runtime): RuntimeState {
  const facts = { name: 'the runtime', value: runtime, expected: 'what createRuntime resolved to' };
  return contexts.get(runtime) ?? new Reporter().call(name).fail(invalidArgument, facts);
}

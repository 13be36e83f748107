import { createCopyApi } from './copies/copy-api.js';
import { createDeviceApi } from './device/device-api.js';
import { createStreamApi } from './device/streams.js';
import { invalidArgument } from './diagnostics/definitions/arguments.js';
import { Reporter, type Call, type ReporterOptions } from './diagnostics/reporter.js';
import { Engine, STATIC_BYTES, WORKSPACE_BYTES } from './engine/engine.js';
import { createBatchFunctions, type BatchFunctions } from './fetch/batch-api.js';
import { createSamplingHost } from './fetch/resolve.js';
import { createFetchFunctions, type FetchFunctions } from './fetch/single.js';
import { fmaf } from './launch/fmaf.js';
import { createModuleApi } from './launch/modules.js';
import { createThread } from './launch/thread.js';
import { createAllocationApi } from './memory/allocation-api.js';
import { createArrayApi } from './memory/array-api.js';
import { canShareMemory } from './memory/heap.js';
import { createMipmapApi } from './mipmaps/mipmap-api.js';
import { createReferenceApi } from './references/reference-api.js';
import { RuntimeState } from './runtime-state.js';
import { createSurfaceApi, createSurfaceHost } from './surfaces/surface-api.js';
import { createSurfaceFunctions, type SurfaceFunctions } from './surfaces/surface-functions.js';
import { createTextureApi } from './textures/texture-api.js';
import { readChoice, readFlag, readSize, readStruct } from './validation/arguments.js';

/** The options of `createRuntime`. */
export interface RuntimeOptions extends ReporterOptions {
  /** How batches are computed; the bits are the same. Default `'simd'`. */
  backend?: 'simd' | 'scalar';
  /** Decides which modules load and whether objects exist (3.0). Arithmetic and limits stay the H100's. Default `'9.0'`. */
  computeCapability?: string;
  /** Reserves this much device memory up front, and never grows it. */
  memoryBytes?: number;
}

/** One emulated device: CUDA's functions, the fetches, and batches. No function depends on `this`. */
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
    FetchFunctions,
    BatchFunctions,
    SurfaceFunctions {
  readonly backend: 'simd' | 'scalar';
  readonly strict: boolean;
  readonly computeCapability: string;
  /** `a * b + c` on float32 values with a single rounding. */
  fmaf(a: number, b: number, c: number): number;
}

const OPTIONS = ['backend', 'strict', 'onWarning', 'computeCapability', 'memoryBytes'] as const;

/** Set aside so that a pool needs none of the user's memory. They cost nothing until they are touched. */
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

/** Creates a device with memory of its own. Two runtimes share nothing. */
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
  context.engine = await Engine.create({ memory: context.heap.memory, workspace, backend });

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
    ...createModuleApi(context, createThread(context.reporter, fetches, surfaces)),
  };
  contexts.set(runtime, context);
  return runtime;
}

/** The state behind a runtime. `name` is the function that wants it, for the error if the value is no runtime. */
export function contextOf(name: string, runtime: Runtime): RuntimeState {
  const facts = { name: 'the runtime', value: runtime, expected: 'what createRuntime resolved to' };
  return contexts.get(runtime) ?? new Reporter().call(name).fail(invalidArgument, facts);
}

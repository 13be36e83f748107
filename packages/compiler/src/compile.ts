import type { DeviceSymbol, ModuleKernel, Runtime, SurfaceReference, TextureReference } from '@subtexel/core';
import { contextOf, invalidArgument, readStruct, type Call, type Reporter } from '@subtexel/core/internal';
import { buildKernels } from './build/index.js';
import type { BuildOptions } from './build/options.js';
import { findAmong } from './build/sources.js';
import { Device } from './device/index.js';
import type { Finding } from './findings.js';
import { encodeArguments } from './module/arguments.js';
import { findByName } from './module/names.js';
import { declareReferences } from './module/references.js';

/** The options of `compile`. */
export interface CompileOptions extends BuildOptions {
  /** The source's file name in messages: `'kernel.cu'` by default. */
  readonly name?: string;
  /** The headers that the source includes, by path. */
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
  /** The instances of kernel templates to make, such as `'blur<float, 3>'`. */
  readonly instantiate?: readonly string[];
  /** Receives what a launch has printed, when it ends. By default that goes to `console.log`. */
  readonly onPrint?: (text: string) => void;
}

/** Compiled device code on one runtime. Its parts are found by their names in the source. */
export interface CompiledModule {
  /** Returns a `__global__` function, for `launch`. */
  kernel(name: string): ModuleKernel;
  /** Returns a `__device__`, `__constant__` or `__managed__` variable, for `cudaMemcpyToSymbol` and its kin. */
  symbol(name: string): DeviceSymbol;
  /** Returns a `texture<>` reference, for `cudaBindTexture` and its kin. */
  reference(name: string): TextureReference;
  /** Returns a `surface<>` reference, for `cudaBindSurfaceToArray`. */
  surfaceReference(name: string): SurfaceReference;
}

const OPTIONS = [
  'name',
  'files',
  'instantiate',
  'onPrint',
  'includeDirs',
  'defines',
  'std',
  'arch',
  'memcheck',
  'onProgress',
];

/** Taking a template kernel's address makes the compiler instantiate it. */
function withInstances(source: string, instances: readonly string[]): string {
  const uses = instances.map((instance) => `(void *)&${instance},\n`).join('');
  return uses
    ? `${source}\n\nvoid __subtexel_instantiate() { void *all[] = {\n#line 1 "instantiate"\n${uses}}; }\n`
    : source;
}

/** Applies the runtime's policy to a finding: what a call would throw is thrown, and the rest are warnings. */
function deliver(reporter: Reporter, finding: Finding): void {
  const { file, line, kernel, blockIdx, threadIdx } = finding;
  const [block, thread] = [blockIdx!, threadIdx!].map(({ x, y, z }) => `(${x}, ${y}, ${z})`);
  const message = `${finding.message}, at ${file}:${line} in kernel ${kernel} at blockIdx ${block}, threadIdx ${thread}`;
  if (finding.severity === 'error' && (reporter.strict || !finding.silentOnGpu))
    reporter.raise({ ...finding, message });
  reporter.onWarning({ ...finding, message });
}

function checkInput(call: Call, source: unknown, options: CompileOptions): void {
  if (typeof source !== 'string')
    call.fail(invalidArgument, { name: 'source', value: source, expected: 'a string of CUDA C++' });
  const { instantiate = [], name = 'kernel.cu' } = readStruct(call, 'options', options, OPTIONS);
  if (!Array.isArray(instantiate) || instantiate.some((each) => typeof each !== 'string'))
    call.fail(invalidArgument, {
      name: 'instantiate',
      value: instantiate,
      expected: "a list such as ['blur<float, 3>']",
    });
  if (typeof name !== 'string' || !name.endsWith('.cu'))
    call.fail(invalidArgument, { name: 'name', value: name, expected: 'a file name that ends in .cu' });
}

/**
 * Compiles the kernels of a CUDA C++ source for a runtime, as NVRTC does for a GPU. Host code in the source is checked
 * but not run. A mistake in the source rejects with a `CompileError`.
 *
 * @example
 * const module = await compile(cuda, '__global__ void fill(float *out, float v) { out[threadIdx.x] = v; }');
 * cuda.launch(module.kernel('fill'), { gridDim: 1, blockDim: 32 }, cuda.cudaMalloc(128), 0.5);
 */
export async function compile(cuda: Runtime, source: string, options: CompileOptions = {}): Promise<CompiledModule> {
  const context = contextOf('compile', cuda);
  checkInput(context.call('compile'), source, options);
  const {
    name: file = 'kernel.cu',
    instantiate = [],
    onPrint = (text) => console.log(text.replace(/\n$/, '')),
  } = options;
  const image = await buildKernels(
    file,
    findAmong({ ...options.files, [file]: withInstances(source, instantiate) }),
    options,
  );
  const device = new Device(context, {
    threads: 1,
    onFinding: (finding) => deliver(context.reporter, finding),
    onOutput: (bytes) => onPrint(new TextDecoder().decode(bytes)),
  });
  const module = await device.load(image, options.arch ? [options.arch] : undefined);
  const references = declareReferences(module, image.variables);
  // Names that start with _ZT are the compiler's tables of virtual functions.
  const variables = image.variables.filter(
    ({ symbol, type }) => type && !symbol.startsWith('_ZT') && !references.some((each) => each.symbol === symbol),
  );
  const referenceOf = (call: string, kind: 'Texture' | 'Surface', name: string) => {
    const ofKind = references.filter(({ reference }) => reference[Symbol.toStringTag].startsWith(kind));
    return findByName(context.call(call), ofKind, name, `${kind.toLowerCase()} reference`).reference;
  };
  return {
    kernel(name) {
      const { symbol } = findByName(context.call('kernel'), image.kernels, name, 'kernel', instantiate);
      return module.kernel(symbol, (call, kernel, args) => encodeArguments(context, call, kernel, args))!;
    },
    symbol: (name) => module.symbols.get(findByName(context.call('symbol'), variables, name, 'variable').symbol)!,
    reference: (name) => referenceOf('reference', 'Texture', name) as TextureReference,
    surfaceReference: (name) => referenceOf('surfaceReference', 'Surface', name) as SurfaceReference,
  };
}

import type { CudaWarning, Report, Thread } from '@subtexel/core';
import {
  Allocation,
  createFetchFunctions,
  createSurfaceFunctions,
  createThread,
  handleNotPassed,
  isNull,
  nullObject,
  Pointer,
  Reporter,
  type PointerOwner,
  type Sampler,
  type SurfaceLayout,
} from '@subtexel/core/internal';
import { mapArguments } from '../shared/map-arguments.js';
import type { LaunchTask, Resource, ViewShape } from '../shared/protocol.js';
import type { Device } from './device.js';

type ViewConstructor = new (buffer: ArrayBufferLike, offset: number, length: number) => ArrayBufferView;

/** The object that a kernel in a worker receives in place of a texture or surface handle. */
class HandleProxy {
  /** Whether the kernel has sampled this texture or written to this surface. */
  used = false;
  constructor(
    readonly index: number,
    readonly resource: Resource & { kind: 'texture' | 'surface' },
    readonly sampler?: Sampler,
    readonly layout?: SurfaceLayout,
  ) {}

  valueOf(): number | undefined {
    return this.resource.number;
  }
}

function viewOf({ type, offset, length }: ViewShape, buffer: ArrayBufferLike, start = 0): ArrayBufferView {
  return new (Reflect.get(globalThis, type) as ViewConstructor)(buffer, start + offset, length);
}

/** The thread object and arguments that a kernel gets in one worker, and a record of its warnings and accesses. */
export class KernelScope {
  readonly reporter: Reporter;
  readonly warnings: { warning: CudaWarning; texture: number | undefined }[] = [];
  readonly t: Thread;
  readonly args: unknown[];
  readonly #device: Device;
  readonly #memory: DataView;
  readonly #proxies: HandleProxy[] = [];
  readonly #warned = new Set<string>();
  /** The index of the texture being fetched from, so that a warning can be attributed to it. */
  #fetched: number | undefined;

  constructor(device: Device, { args, resources, buffers }: LaunchTask) {
    const { engine, strict } = device;
    const onWarning = (warning: CudaWarning) => this.warnings.push({ warning, texture: this.#fetched });
    const reporter = new Reporter({ strict, onWarning });
    this.reporter = reporter;
    this.#device = device;
    this.#memory = new DataView(engine.memory.buffer);

    const deserialized = new Map<object, unknown>(
      resources.map((each, index) => [each, this.#deserialize(each, index, buffers)]),
    );
    this.args = mapArguments(args, (value) => deserialized.get(value));
    const blank = engine.blankSampler('float', 1);
    const resolveTexture = (call: string, value: unknown) => {
      const texture = this.#find(call, 'texture', value, true);
      this.#fetched = texture?.index;
      return texture?.sampler ?? blank;
    };
    this.t = createThread(
      reporter,
      // A kernel makes only single fetches, which take no pointers or arrays.
      createFetchFunctions({
        engine,
        reporter,
        resolve: resolveTexture,
        pointer: () => undefined,
        buffer: () => this.#memory.buffer,
        ownsBuffer: () => false,
      }),
      createSurfaceFunctions({
        reporter,
        memory: () => this.#memory,
        resolve: (call, value, writing) => this.#find(call, 'surface', value, writing)?.layout,
      }),
    );
  }

  /** The indices of the textures that were sampled and the surfaces that were written. */
  get used(): number[] {
    return this.#proxies.filter(({ used }) => used).map(({ index }) => index);
  }

  #deserialize(resource: Resource, index: number, buffers: readonly ArrayBufferLike[]): unknown {
    const device = this.#device;
    switch (resource.kind) {
      case 'host view':
        return viewOf(resource, buffers[resource.buffer]);
      case 'device view':
        return viewOf(resource, this.#memory.buffer, device.translate(resource.base));
      case 'pointer':
        return this.#pointerTo(new Allocation(device.translate(resource.base), resource.bytes)).add(resource.offset);
      case 'texture':
        return this.#register(new HandleProxy(index, resource, device.samplerOf(resource)));
      case 'surface': {
        const { base, layout } = resource;
        const here = layout && { ...layout, address: device.translate(base!, layout.address) };
        return this.#register(new HandleProxy(index, resource, undefined, here));
      }
    }
  }

  #register(proxy: HandleProxy): HandleProxy {
    this.#proxies.push(proxy);
    return proxy;
  }

  /** Makes a pointer for the kernel. The pool's runtime owns the memory, so there is nothing to free here. */
  #pointerTo(allocation: Allocation): Pointer {
    const owner: PointerOwner = {
      heap: { buffer: this.#memory.buffer, noteView() {}, free() {} },
      handles: new Set(),
      call: (name) => this.reporter.call(name),
      invalidate() {},
    };
    return new Pointer(owner, 'device memory', allocation);
  }

  #find(call: string, kind: 'texture' | 'surface', value: unknown, uses: boolean): HandleProxy | undefined {
    this.#fetched = undefined;
    if (isNull(value)) {
      this.reporter.call(call).report(nullObject, { kind: `${kind} object`, value }, this.#warned);
      return undefined;
    }
    const proxy = value instanceof HandleProxy ? value : this.#findByNumber(kind, value);
    if (proxy?.resource.kind !== kind) return this.reporter.call(call).fail(handleNotPassed, kind);
    if (proxy.resource.deferredError) this.#refuse(call, proxy.resource.deferredError);
    proxy.used ||= uses;
    return proxy;
  }

  #findByNumber(kind: 'texture' | 'surface', value: unknown): HandleProxy | undefined {
    const number = typeof value === 'bigint' ? Number(value) : value;
    return this.#proxies.find(({ resource }) => resource.kind === kind && resource.number === number);
  }

  /** Throws an error that was found before the launch, naming the function that has now used the resource. */
  #refuse(call: string, report: Report): never {
    this.reporter.raise({ ...report, call, message: call + report.message.slice(report.call.length) });
  }
}

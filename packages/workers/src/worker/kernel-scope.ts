import type { CudaWarning, Report, Thread } from '@subtexel/core';
import {
  Allocation,
  createFetchFunctions,
  createSurfaceFunctions,
  createThread,
  isNull,
  nullObject,
  Pointer,
  Reporter,
  type Context,
  type Sampler,
  type SurfaceLayout,
} from '@subtexel/core/internal';
import { handleNotPassed } from '../shared/diagnostics.js';
import { mapArguments } from '../shared/map-arguments.js';
import type { LaunchTask, Resource, ViewShape } from '../shared/protocol.js';
import type { Device } from './device.js';

type ViewConstructor = new (buffer: ArrayBufferLike, offset: number, length: number) => ArrayBufferView;

/** What a kernel holds in place of a texture or a surface. */
class StandIn {
  /** The kernel has sampled it, or written to it. */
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

/** All that a kernel sees during one worker's share of a launch, and the record of what it did. */
export class KernelScope {
  readonly reporter: Reporter;
  readonly warnings: { warning: CudaWarning; texture: number | undefined }[] = [];
  readonly t: Thread;
  readonly args: unknown[];
  readonly #device: Device;
  readonly #memory: DataView;
  readonly #standIns: StandIn[] = [];
  readonly #warned = new Set<string>();
  /** The texture of the fetch in progress, which any warning is about. */
  #fetched: number | undefined;

  constructor(device: Device, { args, resources, buffers }: LaunchTask) {
    const { engine, strict } = device;
    const onWarning = (warning: CudaWarning) => this.warnings.push({ warning, texture: this.#fetched });
    const reporter = new Reporter({ strict, onWarning });
    this.reporter = reporter;
    this.#device = device;
    this.#memory = new DataView(engine.memory.buffer);

    const revived = new Map<object, unknown>(
      resources.map((each, index) => [each, this.#revive(each, index, buffers)]),
    );
    this.args = mapArguments(args, (value) => revived.get(value));
    const blank = engine.blankSampler('float', 1);
    const resolveTexture = (call: string, value: unknown) => {
      const texture = this.#find(call, 'texture', value, true);
      this.#fetched = texture?.index;
      return texture?.sampler ?? blank;
    };
    this.t = createThread(
      reporter,
      // Single fetches take no pointers or arrays.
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
    return this.#standIns.filter(({ used }) => used).map(({ index }) => index);
  }

  #revive(resource: Resource, index: number, buffers: readonly ArrayBufferLike[]): unknown {
    const device = this.#device;
    switch (resource.kind) {
      case 'host view':
        return viewOf(resource, buffers[resource.buffer]);
      case 'device view':
        return viewOf(resource, this.#memory.buffer, device.locate(resource.base));
      case 'pointer':
        return this.#pointerTo(new Allocation(device.locate(resource.base), resource.bytes)).add(resource.offset);
      case 'texture':
        return this.#enter(new StandIn(index, resource, device.samplerOf(resource)));
      case 'surface': {
        const { base, layout } = resource;
        const here = layout && { ...layout, address: device.locate(base!, layout.address) };
        return this.#enter(new StandIn(index, resource, undefined, here));
      }
    }
  }

  #enter(standIn: StandIn): StandIn {
    this.#standIns.push(standIn);
    return standIn;
  }

  /** A real pointer, with as much of a runtime behind it as `add` and `view` use. */
  #pointerTo(allocation: Allocation): Pointer {
    const heap = { buffer: this.#memory.buffer, noteView() {} } satisfies Partial<Context['heap']>;
    const context = { heap, handles: new Set(), call: (name: string) => this.reporter.call(name) };
    return new Pointer(context as unknown as Context, 'device memory', allocation);
  }

  #find(call: string, kind: 'texture' | 'surface', value: unknown, uses: boolean): StandIn | undefined {
    this.#fetched = undefined;
    if (isNull(value)) {
      this.reporter.call(call).report(nullObject, { kind: `${kind} object`, value }, this.#warned);
      return undefined;
    }
    const standIn = value instanceof StandIn ? value : this.#numbered(kind, value);
    if (standIn?.resource.kind !== kind) return this.reporter.call(call).fail(handleNotPassed, kind);
    if (standIn.resource.refusal) this.#refuse(call, standIn.resource.refusal);
    standIn.used ||= uses;
    return standIn;
  }

  #numbered(kind: 'texture' | 'surface', value: unknown): StandIn | undefined {
    const number = typeof value === 'bigint' ? Number(value) : value;
    return this.#standIns.find(({ resource }) => resource.kind === kind && resource.number === number);
  }

  /** Throws a mistake that was found before the launch, in the name of the function that has now run into it. */
  #refuse(call: string, report: Report): never {
    this.reporter.raise({ ...report, call, message: call + report.message.slice(report.call.length) });
  }
}

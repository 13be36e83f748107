import { CudaError, SurfaceReference, TextureReference, type Report } from '@subtexel/core';
import {
  checkAttached,
  freedPointer,
  Handle,
  invalidArgument,
  Pointer,
  Reporter,
  resolveSurface,
  SurfaceHandle,
  TextureHandle,
  type Allocation,
  type Call,
  type RuntimeState,
  type PinnedTexture,
} from '@subtexel/core/internal';
import { isPlain, mapArguments } from '../shared/map-arguments.js';
import { isShared, type Resource, type ViewShape } from '../shared/protocol.js';
import type { PinnedResources } from './pinned-resources.js';
import { HostBuffer } from './host-buffers.js';

const SENDABLE = 'a texture, a surface, a pointer, a typed array or plain data';

function shapeOf(view: ArrayBufferView, start: number): ViewShape {
  const type = Object.prototype.toString.call(view).slice(8, -1);
  return { type, offset: view.byteOffset - start, length: 'length' in view ? Number(view.length) : view.byteLength };
}

/** A kernel's arguments, serialised for `postMessage`. The constructor pins every resource that they refer to. */
export class LaunchArguments {
  /** The arguments, with an entry of `resources` in place of each handle and view. */
  readonly args: unknown[];
  readonly resources: Resource[] = [];
  /** The caller's handle or view behind each entry of `resources`. */
  readonly originals: object[] = [];
  /** The pinned textures, keyed by their index in `resources`. */
  readonly textures = new Map<number, PinnedTexture>();
  /** The pinned surfaces, keyed likewise. For a reference, it is the surface that the reference is bound to. */
  readonly surfaces = new Map<number, SurfaceHandle>();
  readonly hostBuffers: HostBuffer[] = [];
  readonly #context: RuntimeState;
  readonly #call: Call;
  readonly #pins: PinnedResources;

  constructor(context: RuntimeState, call: Call, pins: PinnedResources, args: readonly unknown[]) {
    this.#context = context;
    this.#call = call;
    this.#pins = pins;
    const hostViews = new Map<ArrayBufferLike, [ArrayBufferView, Resource][]>();
    const marked = mapArguments(args, (value, name) => {
      const resource = this.#describe(value, name);
      if (!resource) return undefined;
      this.resources.push(resource);
      this.originals.push(value);
      if (resource.kind === 'host view' && ArrayBuffer.isView(value)) {
        hostViews.set(value.buffer, [...(hostViews.get(value.buffer) ?? []), [value, resource]]);
      }
      return resource;
    });
    for (const entries of hostViews.values()) {
      const hostBuffer = new HostBuffer(
        entries.map(([view]) => view),
        context.heap.shared,
      );
      const buffer = this.hostBuffers.push(hostBuffer) - 1;
      for (const [view, resource] of entries) Object.assign(resource, shapeOf(view, hostBuffer.start), { buffer });
    }
    const symbol = marked.findIndex((arg) => typeof arg === 'symbol');
    if (symbol >= 0) this.#refuse(`the kernel's argument ${symbol + 1}`, marked[symbol]);
    this.args = marked;
  }

  #refuse(name: string, value: unknown): never {
    return this.#call.fail(invalidArgument, { name, value, expected: SENDABLE });
  }

  #describe(value: object, name: string): Resource | undefined {
    if (value instanceof Handle) this.#context.own(this.#call, name, value);
    if (value instanceof TextureHandle || value instanceof TextureReference) return this.#describeTexture(value);
    if (value instanceof SurfaceHandle || value instanceof SurfaceReference) return this.#describeSurface(value);
    if (value instanceof Pointer) {
      const { allocation, offset } = value;
      const base = this.#pinWritable(name, allocation.live ? allocation : undefined);
      return { kind: 'pointer', base, bytes: allocation.bytes, offset };
    }
    if (ArrayBuffer.isView(value)) {
      checkAttached(this.#call, name, value);
      // The constructor fills in a host view's buffer index and offset once it has seen all views of that buffer.
      if (!this.#context.heap.owns(value.buffer)) return { kind: 'host view', buffer: 0, ...shapeOf(value, 0) };
      const base = this.#pinWritable(name, this.#pins.pinRange(value.byteOffset, value.byteLength));
      return { kind: 'device view', base, ...shapeOf(value, base) };
    }
    // Other objects are refused, because a structured clone would silently lose their methods or the kernel's writes.
    return isPlain(value) || isShared(value as ArrayBufferLike) ? undefined : this.#refuse(name, value);
  }

  #pinWritable(name: string, allocation: Allocation | undefined): number {
    if (!allocation) return this.#call.fail(freedPointer, name);
    this.#pins.pin(allocation);
    this.#pins.accessed.add(allocation);
    this.#pins.written.add(allocation);
    return allocation.address;
  }

  /**
   * Runs a check and returns its error instead of throwing it. Passing an invalid texture or surface is legal as long
   * as the kernel never uses it, so the worker throws the error at the first use.
   */
  #deferError<Found>(check: (call: Call) => Found): { found?: Found; deferredError?: Report } {
    const { strict, onWarning } = this.#context.reporter;
    try {
      return { found: check(new Reporter({ strict, onWarning }).call(this.#call.name)) };
    } catch (error) {
      if (error instanceof CudaError) return { deferredError: error.toJSON() };
      throw error;
    }
  }

  #describeTexture(texture: TextureHandle | TextureReference): Resource {
    const { found, deferredError } = this.#deferError((call) => this.#pins.pinTexture(call, texture));
    if (found) this.textures.set(this.resources.length, found);
    const { source } = found ?? this.#context.engine.blankSampler('float', 1);
    const number = texture instanceof TextureHandle ? texture.number : undefined;
    return { kind: 'texture', source, base: found?.allocation?.address, number, deferredError };
  }

  #describeSurface(surface: SurfaceHandle | SurfaceReference): Resource {
    const { found, deferredError } = this.#deferError((call) => resolveSurface(this.#context, call, surface));
    this.#pins.pin(found);
    if (found) this.surfaces.set(this.resources.length, found);
    const base = found && this.#pinWritable('the surface', found.array.allocation);
    const number = surface instanceof SurfaceHandle ? surface.number : undefined;
    return { kind: 'surface', number, base, layout: found?.layout, deferredError };
  }
}

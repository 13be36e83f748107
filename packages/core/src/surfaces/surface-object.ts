import type { ArrayResource, SurfaceObject } from '../cuda/handle-types.js';
import { Handle, type Context } from '../device/context.js';
import { surfaceNeedsArray } from '../diagnostics/definitions/launch.js';
import { freedResource } from '../diagnostics/definitions/textures.js';
import type { Call } from '../diagnostics/reporter.js';
import { shapeOf } from '../formats/extent.js';
import { FORMATS } from '../formats/table.js';
import { readArray, type ArrayHandle } from '../memory/array.js';
import { readResourceDesc } from '../textures/texture-object.js';
import type { SurfaceHost, SurfaceLayout } from './surface-functions.js';

/** A surface object. */
export class SurfaceHandle extends Handle implements SurfaceObject {
  readonly kind = 'surface object';
  readonly bytes = 0;
  readonly array: ArrayHandle<'array'>;
  readonly layout: SurfaceLayout;
  readonly number: number;
  /** The epochs in which it last passed its checks for a read, and for a write in a kernel. */
  readEpoch: object | undefined = undefined;
  writeEpoch: object | undefined = undefined;
  pins = 0;

  constructor(context: Context, array: ArrayHandle<'array'>) {
    super(context);
    const { offset, ...level } = array.layouts[0];
    this.array = array;
    this.layout = { ...level, shape: shapeOf(array.extent, array.flags), address: array.allocation.address + offset };
    this.number = context.surfaces.add(this);
  }

  override get pinnable(): { pins: number }[] {
    return [this];
  }

  override valueOf(): number {
    return this.number;
  }

  /** Tells the runtime that its array has been written. */
  noteWritten(): void {
    this.context.written(this.array.allocation, this.array.layouts[0].offset, this.layout.bytes);
  }

  protected release(): void {
    this.context.surfaces.remove(this.number);
  }
}

/** The surface, if it and its array are alive; `undefined` if not, and the policy lets that read as zeros. */
export function resolveSurface(context: Context, call: Call, value: unknown): SurfaceHandle | undefined {
  const surface = context.surfaces.use(call, value);
  if (!surface?.live) return undefined;
  if (surface.array.live) return surface;
  call.report(freedResource, surface.kind, surface.warned);
  return undefined;
}

/** What the surface functions need of a runtime. */
export function createSurfaceHost(context: Context): SurfaceHost {
  function resolveSlowly(name: string, value: unknown, writing: boolean): SurfaceLayout | undefined {
    const surface = resolveSurface(context, context.call(name), value);
    if (!surface) return undefined;
    if (!writing) surface.readEpoch = context.epoch;
    else if (context.hazards) {
      // A kernel's writes are noted once, when it ends: until then a GPU's textures need not see them either.
      context.hazards.noteWritten(surface);
      surface.writeEpoch = context.epoch;
    } else surface.noteWritten();
    return surface.layout;
  }

  return {
    reporter: context.reporter,
    memory: () => context.heap.dataView,
    resolve: (name, value, writing) =>
      value instanceof SurfaceHandle && (writing ? value.writeEpoch : value.readEpoch) === context.epoch
        ? value.layout
        : resolveSlowly(name, value, writing),
  };
}

/** The functions of surface objects. */
export function createSurfaceApi(context: Context) {
  return {
    /** Creates a surface over an array. As on an H100, the array need not have `cudaArraySurfaceLoadStore`. */
    cudaCreateSurfaceObject(resDesc: ArrayResource): SurfaceObject {
      const call = context.call('cudaCreateSurfaceObject');
      const { resType, array: given } = readResourceDesc(context, call, resDesc);
      if (resType !== 'cudaResourceTypeArray') call.fail(surfaceNeedsArray, resType);
      const array = readArray(context, call, 'resDesc.array', given);
      if (FORMATS[array.format].codec) call.fail(surfaceNeedsArray, `a ${array.format} array`);
      call.reachDevice();
      return new SurfaceHandle(context, array);
    },

    /** Destroys a surface object. Its array stays. */
    cudaDestroySurfaceObject(surface: SurfaceObject | null): void {
      context.surfaces.destroy(context.call('cudaDestroySurfaceObject'), surface);
    },

    /** The resource that a surface was created over. */
    cudaGetSurfaceObjectResourceDesc(surface: SurfaceObject): ArrayResource {
      const { array } = context.surfaces.get(context.call('cudaGetSurfaceObjectResourceDesc'), surface);
      return { resType: 'cudaResourceTypeArray', array };
    },
  };
}

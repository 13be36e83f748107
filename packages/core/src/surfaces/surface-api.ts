import type { ArrayResource, CudaArray, NestedResourceDesc, SurfaceObject } from '../cuda/handle-types.js';
import { surfaceNeedsArray } from '../diagnostics/definitions/launch.js';
import { freedResource } from '../diagnostics/definitions/textures.js';
import type { Call } from '../diagnostics/reporter.js';
import type { ChannelDesc } from '../formats/channel-desc.js';
import { FORMATS } from '../formats/table.js';
import { readArray } from '../memory/array.js';
import type { RuntimeState } from '../runtime-state.js';
import { readResourceDesc } from '../textures/create-object.js';
import type { SurfaceHost, SurfaceLayout } from './surface-functions.js';
import { SurfaceHandle } from './surface-object.js';
import {
  bindSurface,
  boundSurface,
  readSurfaceReference,
  resolveReference,
  SurfaceReference,
} from './surface-reference.js';

/**
 * Returns the surface if it and its array are alive. Otherwise a strict runtime throws, and any other returns
 * `undefined`.
 */
export function resolveSurface(context: RuntimeState, call: Call, value: unknown): SurfaceHandle | undefined {
  const surface =
    value instanceof SurfaceReference ? resolveReference(context, call, value) : context.surfaces.use(call, value);
  if (!surface?.live) return undefined;
  if (surface.array.live) return surface;
  call.report(freedResource, surface.kind, surface.warned);
  return undefined;
}

/** Connects the surface functions to a runtime. A surface that was checked in this epoch skips its checks. */
export function createSurfaceHost(context: RuntimeState): SurfaceHost {
  function resolveSlowly(name: string, value: unknown, writing: boolean): SurfaceLayout | undefined {
    const surface = resolveSurface(context, context.call(name), value);
    if (!surface) return undefined;
    context.hazards?.used.add(surface);
    if (!writing) surface.readEpoch = context.epoch;
    else if (context.hazards) {
      // A kernel's writes are recorded once, when it ends. On a GPU too, textures need not see them before then.
      context.hazards.noteWritten(surface);
      surface.writeEpoch = context.epoch;
    } else surface.noteWritten();
    return surface.layout;
  }

  return {
    reporter: context.reporter,
    memory: () => context.heap.dataView,
    resolve(name, value, writing) {
      const surface = value instanceof SurfaceHandle ? value : boundSurface(value);
      return surface && (writing ? surface.writeEpoch : surface.readEpoch) === context.epoch
        ? surface.layout
        : resolveSlowly(name, value, writing);
    },
  };
}

/** The functions of surface objects and references. */
export function createSurfaceApi(context: RuntimeState) {
  return {
    /** Creates a surface over an array. As on an H100, the array need not have `cudaArraySurfaceLoadStore`. */
    cudaCreateSurfaceObject(
      resDesc: ArrayResource | Extract<NestedResourceDesc, Pick<ArrayResource, 'resType'>>,
    ): SurfaceObject {
      const call = context.call('cudaCreateSurfaceObject');
      const { resType, array: given } = readResourceDesc(context, call, resDesc);
      if (resType !== 'cudaResourceTypeArray') call.fail(surfaceNeedsArray, resType);
      const array = readArray(context, call, 'resDesc.array', given);
      if (FORMATS[array.format].codec) call.fail(surfaceNeedsArray, `a ${array.format} array`);
      call.reachDevice();
      return new SurfaceHandle(context, array);
    },

    /** Binds a surface reference to an array that has `cudaArraySurfaceLoadStore`. */
    cudaBindSurfaceToArray(ref: SurfaceReference, array: CudaArray, desc?: ChannelDesc): void {
      bindSurface(context, context.call('cudaBindSurfaceToArray'), ref, array, desc);
    },

    /** Returns the surface reference if a loaded module declares it. */
    cudaGetSurfaceReference(symbol: SurfaceReference): SurfaceReference {
      readSurfaceReference(context, context.call('cudaGetSurfaceReference'), symbol);
      return symbol;
    },

    /** Destroys a surface object. Its array is not freed. */
    cudaDestroySurfaceObject(surface: SurfaceObject | null): void {
      context.surfaces.destroy(context.call('cudaDestroySurfaceObject'), surface);
    },

    /** Returns the resource that a surface was created over. */
    cudaGetSurfaceObjectResourceDesc(surface: SurfaceObject): ArrayResource {
      const { array } = context.surfaces.get(context.call('cudaGetSurfaceObjectResourceDesc'), surface);
      return { resType: 'cudaResourceTypeArray', array };
    },
  };
}

import { SURFACE_TYPES, type SurfaceType } from '../cuda/runtime-enums.js';
import { surfaceFlagRequired, unboundSurface, undeclaredSurface } from '../diagnostics/definitions/launch.js';
import { bindFormatMismatch } from '../diagnostics/definitions/references.js';
import { Reporter, type Call } from '../diagnostics/reporter.js';
import { cudaArraySurfaceLoadStore } from '../formats/extent.js';
import type { ModuleState } from '../launch/module-state.js';
import { readArray } from '../memory/array.js';
import { checkUnpinned } from '../memory/heap.js';
import { isNull, readSparseEnum } from '../validation/arguments.js';
import { checkFormat, readChannelDesc } from '../validation/read-format.js';
import { SurfaceHandle, type SurfaceContext } from './surface-object.js';

/** The second argument of `surface<>`: a name such as `cudaSurfaceType2D`, or its number, such as 2. */
export type SurfaceDim = SurfaceType | (typeof SURFACE_TYPES)[SurfaceType];

interface SurfaceState {
  /** The module that declared the reference, or `undefined` for one made with `new`. */
  module?: ModuleState;
  surface?: SurfaceHandle;
  readonly warned: Set<string>;
}

/** Returns a surface reference's hidden state. The class assigns this function, which keeps the field private. */
export let surfaceStateOf: (reference: SurfaceReference) => SurfaceState;

/**
 * A legacy surface reference: CUDA's `surface<void, dim>`. Declare one with `cuda.surface`; one made with `new` belongs
 * to no module and cannot be bound.
 */
export class SurfaceReference {
  /** The shape that it was declared with. */
  readonly dim: SurfaceType;
  readonly #state: SurfaceState = { warned: new Set() };

  static {
    surfaceStateOf = (reference) => reference.#state;
  }

  constructor(dim: SurfaceDim = 1) {
    this.dim = readSparseEnum(new Reporter().call('surface'), 'dim', dim, SURFACE_TYPES);
  }

  get [Symbol.toStringTag](): string {
    return 'SurfaceReference';
  }
}

/** Declares a surface reference in a module. */
export function declareSurface(module: ModuleState, dim?: SurfaceDim): SurfaceReference {
  const reference = new SurfaceReference(dim);
  surfaceStateOf(reference).module = module;
  return reference;
}

/** Returns the surface that a value is bound to, if it is a bound surface reference. */
export function boundSurface(value: unknown): SurfaceHandle | undefined {
  return value instanceof SurfaceReference ? surfaceStateOf(value).surface : undefined;
}

/** Reads an argument that must be a surface reference declared by a module of this runtime. */
export function readSurfaceReference(context: SurfaceContext, call: Call, value: unknown): SurfaceState {
  const state = value instanceof SurfaceReference ? surfaceStateOf(value) : undefined;
  if (!state?.module) call.fail(undeclaredSurface, value);
  context.own(call, 'the surface reference', state.module).checkLaunchable(call);
  return state;
}

/** Returns the surface behind a reference, for an access. An unbound one is reported. */
export function resolveReference(
  context: SurfaceContext,
  call: Call,
  reference: SurfaceReference,
): SurfaceHandle | undefined {
  const { surface, warned } = surfaceStateOf(reference);
  call.reachDevice();
  if (surface) return context.own(call, 'the surface reference', surface);
  call.report(unboundSurface, `surface<void, ${reference.dim}>`, warned);
  return undefined;
}

/** Runs `cudaBindSurfaceToArray`. */
export function bindSurface(context: SurfaceContext, call: Call, ref: unknown, value: unknown, desc: unknown): void {
  const state = readSurfaceReference(context, call, ref);
  const array = readArray(context, call, 'array', value);
  const given = isNull(desc) ? array.format : checkFormat(call, readChannelDesc(call, desc));
  if (given !== array.format) call.fail(bindFormatMismatch, { given, owner: 'the array', expected: array.format });
  if (!(array.flags & cudaArraySurfaceLoadStore)) call.fail(surfaceFlagRequired, undefined);
  call.reachDevice();
  checkUnpinned(call, state.surface);
  state.surface = new SurfaceHandle(context, array, false);
}

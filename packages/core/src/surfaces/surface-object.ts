import type { SurfaceObject } from '../cuda/handle-types.js';
import type { Context } from '../device/context.js';
import { Handle } from '../device/handle.js';
import type { ObjectTable } from '../device/object-table.js';
import { shapeOf, type ArrayShape, type PackedSize } from '../formats/extent.js';
import type { ArrayHandle } from '../memory/array.js';

/** The position and size of a surface's array in device memory. It is plain data, so it can be posted to a worker. */
export interface SurfaceLayout extends PackedSize {
  readonly shape: ArrayShape;
  readonly address: number;
  readonly pitch: number;
  readonly slicePitch: number;
}

/** A context with the table that numbers surface objects. */
export interface SurfaceContext extends Context {
  readonly surfaces: ObjectTable<SurfaceHandle>;
}

/** A surface object. */
export class SurfaceHandle extends Handle<SurfaceContext> implements SurfaceObject {
  readonly kind = 'surface object';
  readonly bytes = 0;
  readonly array: ArrayHandle<'array'>;
  readonly layout: SurfaceLayout;
  readonly number: number;
  /** The epochs in which it last passed its checks for a read, and for a write inside a kernel. See `Context.epoch`. */
  readEpoch: object | undefined = undefined;
  writeEpoch: object | undefined = undefined;
  pins = 0;

  /** The surface behind a surface reference is not `listed`: it has no number, and is never destroyed. */
  constructor(context: SurfaceContext, array: ArrayHandle<'array'>, listed = true) {
    super(context);
    const { offset, ...level } = array.layouts[0];
    this.array = array;
    this.layout = { ...level, shape: shapeOf(array.extent, array.flags), address: array.allocation.address + offset };
    this.number = listed ? context.surfaces.add(this) : 0;
  }

  override get live(): boolean {
    return this.number === 0 || super.live;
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

import type { Context } from '../device/context.js';
import { Handle } from '../device/handle.js';
import { invalidHandle } from '../diagnostics/definitions/arguments.js';
import { freedArray } from '../diagnostics/definitions/memory.js';
import type { Call } from '../diagnostics/reporter.js';
import { channelDescOf, type ChannelDesc } from '../formats/channel-desc.js';
import type { Extent } from '../formats/extent.js';
import type { FormatName } from '../formats/table.js';
import type { ArrayPlan } from '../validation/array-rules.js';
import { layOutLevels, type LevelLayout } from './array-layout.js';
import type { Allocation } from './heap.js';

/** An array, a mipmapped array, or one level of a mipmapped array. */
export class ArrayHandle<
  Kind extends 'array' | 'mipmapped array' = 'array' | 'mipmapped array',
> extends Handle<Context> {
  readonly kind: Kind;
  readonly plan: ArrayPlan;
  readonly allocation: Allocation;
  /** The layout of each mip level. */
  readonly layouts: readonly LevelLayout[];
  readonly #levels: ArrayHandle<'array'>[] = [];

  private constructor(context: Context, kind: Kind, plan: ArrayPlan, allocation: Allocation, layouts: LevelLayout[]) {
    super(context);
    this.kind = kind;
    this.plan = plan;
    this.allocation = allocation;
    this.layouts = layouts;
  }

  /** Allocates a zeroed array. */
  static allocate<Kind extends ArrayHandle['kind']>(
    context: Context,
    call: Call,
    kind: Kind,
    plan: ArrayPlan,
  ): ArrayHandle<Kind> {
    const { levels, bytes } = layOutLevels(plan.format, plan.extents);
    const array = new ArrayHandle(context, kind, plan, context.heap.allocate(call, bytes, 'array'), levels);
    if (levels.length > 1) array.allocation.unwritten = levels;
    context.handles.add(array);
    return array;
  }

  get format(): FormatName {
    return this.plan.format;
  }

  /** The type parameter is `never` so that this class fits `CudaArray<Format>` for every format. */
  get desc(): ChannelDesc<never> {
    return channelDescOf(this.format as never);
  }

  get extent(): Extent {
    return { ...this.plan.extents[0] };
  }

  get flags(): number {
    return this.plan.flags;
  }

  get numLevels(): number {
    return this.layouts.length;
  }

  get bytes(): number {
    return this.allocation.bytes;
  }

  override get live(): boolean {
    return this.allocation.live;
  }

  override get pinnable(): Allocation[] {
    return [this.allocation];
  }

  /** Returns one level as an array that shares this array's allocation. A given level is always the same object. */
  level(index: number): ArrayHandle<'array'> {
    const plan = { ...this.plan, extents: [this.plan.extents[index]] };
    return (this.#levels[index] ??= new ArrayHandle(this.context, 'array', plan, this.allocation, [
      this.layouts[index],
    ]));
  }

  protected release(): void {
    this.context.heap.free(this.allocation);
  }
}

/** Reads an argument that must be a live array of this runtime, of the given kind. */
export function readArray<Kind extends ArrayHandle['kind'] = 'array'>(
  context: Context,
  call: Call,
  name: string,
  value: unknown,
  kind = 'array' as Kind,
): ArrayHandle<Kind> {
  if (!(value instanceof ArrayHandle) || value.kind !== kind) {
    const expected = kind === 'array' ? 'an array or one mip level' : 'a mipmapped array';
    call.fail(invalidHandle, { name, value, expected });
  }
  if (!context.own(call, name, value).live) call.fail(freedArray, name);
  return value as ArrayHandle<Kind>;
}

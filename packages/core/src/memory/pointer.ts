import type { TypedArray } from '../cuda/descriptors.js';
import type { DevicePointer, TypedArrayConstructor } from '../cuda/handle-types.js';
import type { Context } from '../device/context.js';
import { Handle, type HandleOwner } from '../device/handle.js';
import { invalidArgument } from '../diagnostics/definitions/arguments.js';
import { copyOutOfBounds } from '../diagnostics/definitions/copies.js';
import { freedPointer } from '../diagnostics/definitions/memory.js';
import { arrayAsPointer, indexedPointer } from '../diagnostics/definitions/pointers.js';
import type { Call } from '../diagnostics/reporter.js';
import { isInKernel } from '../diagnostics/running-thread.js';
import { hostBytes, isNull, readSize } from '../validation/arguments.js';
import type { Allocation, Heap } from './heap.js';
import { trackView } from './views.js';

/** What a pointer needs from its runtime. A worker has no runtime, and supplies just this much. */
export interface PointerOwner extends HandleOwner {
  readonly heap: Pick<Heap, 'buffer' | 'free'> & {
    noteView(...args: Parameters<Heap['noteView']>): ArrayBufferLike | void;
  };
}

/** The kinds of memory that a pointer can point into. */
export type PointerKind = 'device' | 'pinned' | 'managed';

type ViewConstructor = Pick<TypedArrayConstructor, 'BYTES_PER_ELEMENT'> &
  (new (buffer: never, byteOffset: number, length: number) => TypedArray);

/**
 * A device pointer. It refers to its allocation, not just an address, so use after free is caught even once the address
 * is reused.
 */
export class Pointer extends Handle<PointerOwner> implements DevicePointer {
  readonly kind: `${PointerKind} memory`;
  readonly allocation: Allocation;
  readonly offset: number;
  /** The pointer that the allocation returned. */
  readonly base: Pointer;

  constructor(context: PointerOwner, kind: Pointer['kind'], allocation: Allocation, offset = 0, base?: Pointer) {
    super(context);
    this.kind = kind;
    this.allocation = allocation;
    this.offset = offset;
    this.base = base ?? this;
    if (base) return;
    context.handles.add(this);
    allocation.pointer = this;
  }

  /** Makes a pointer to memory that something else owns, such as a module's variable. It cannot be freed. */
  static borrow(context: PointerOwner, kind: PointerKind, allocation: Allocation): Pointer {
    const pointer = new Pointer(context, `${kind} memory`, allocation);
    context.handles.delete(pointer);
    return pointer;
  }

  get address(): number {
    return this.allocation.address + this.offset;
  }

  /** The bytes from this pointer to the end of the allocation, or 0 if it points outside. */
  get bytes(): number {
    return this.offset < 0 ? 0 : Math.max(0, this.allocation.bytes - this.offset);
  }

  override get live(): boolean {
    return this.allocation.live;
  }

  override get pinnable(): Allocation[] {
    return [this.allocation];
  }

  override valueOf(): number {
    return this.address;
  }

  add(bytes: number): Pointer {
    if (!Number.isSafeInteger(bytes)) {
      this.context.call('add').fail(invalidArgument, { name: 'bytes', value: bytes, expected: 'a whole number' });
    }
    const offset = this.offset + bytes;
    return offset === 0 ? this.base : new Pointer(this.context, this.kind, this.allocation, offset, this.base);
  }

  view<Type extends TypedArrayConstructor>(type: Type, length?: number): Type['prototype'] {
    const call: Call = this.context.call('view');
    const size = type?.BYTES_PER_ELEMENT;
    if (typeof type !== 'function' || !size) {
      call.fail(invalidArgument, { name: 'type', value: type, expected: 'a constructor such as Float32Array' });
    }
    if (!this.live) call.fail(freedPointer, 'the pointer');
    if (this.offset % size !== 0 || this.offset < 0 || this.offset > this.allocation.bytes) {
      const expected = `a multiple of ${size} from 0 to ${this.allocation.bytes}`;
      call.fail(invalidArgument, { name: "the pointer's offset", value: this.offset, expected });
    }
    const count = readSize(call, 'length', length ?? Math.floor(this.bytes / size));
    if (count * size > this.bytes) {
      call.fail(copyOutOfBounds, { name: 'the allocation', value: this.bytes, needed: count * size, unit: 'bytes' });
    }
    return this.#makeView(type, count, true);
  }

  /** Makes the view that a batch returns when it writes here. Callers often ignore it, so growth gives no warning. */
  resultView<Type extends ViewConstructor>(type: Type, length: number): InstanceType<Type> {
    return this.#makeView(type, length, false);
  }

  #makeView<Type extends ViewConstructor>(type: Type, length: number, warns: boolean): InstanceType<Type> {
    const { heap } = this.context;
    const buffer = heap.noteView(this.allocation, this.offset, length * type.BYTES_PER_ELEMENT, warns);
    const view = new type((buffer ?? heap.buffer) as never, this.address, length);
    if (buffer === heap.buffer) trackView(view, this.allocation);
    return view as InstanceType<Type>;
  }

  protected release(): void {
    this.context.heap.free(this.allocation);
  }
}

/** Fails for `pointer[i]`, and in a kernel for `pointer.length`. Both would otherwise do nothing, without an error. */
function checkNotIndexed(pointer: unknown, key: string | symbol): void {
  if (typeof key !== 'string' || !(key === 'length' ? isInKernel() : /^(-?\d|NaN$)/.test(key))) return;
  (pointer as Pointer).context.call(isInKernel() ? 'launch' : 'pointer').fail(indexedPointer, key);
}

// A property that a pointer lacks is looked up in this proxy on its prototype chain. Handle's members are repeated in
// front of the proxy, because a lookup through it is slow.
const indexGuard = new Proxy(Object.create(Handle.prototype) as object, {
  get(target, key, pointer) {
    checkNotIndexed(pointer, key);
    return Reflect.get(target, key, pointer);
  },
  set(target, key, value, pointer) {
    checkNotIndexed(pointer, key);
    return Reflect.set(target, key, value, pointer);
  },
});
Object.setPrototypeOf(Pointer.prototype, Object.create(indexGuard, Object.getOwnPropertyDescriptors(Handle.prototype)));

/** Returns the pointer to the start of an allocation, live or freed. Arrays and internal and host memory have none. */
export function pointerOf(allocation: Allocation): Pointer | undefined {
  return allocation.pointer as Pointer | undefined;
}

/** Returns a pointer for an address inside live device, pinned or managed memory, or just past its end. */
export function pointerAt({ heap }: Context, address: number): Pointer | undefined {
  const allocation = heap.allocations.before(address);
  if (!allocation || address > allocation.address + allocation.bytes) return undefined;
  return pointerOf(allocation)?.add(address - allocation.address);
}

/** Reads a `void *` argument: a pointer of this runtime (possibly freed), a typed array as its bytes, or null. */
export function readPointer(context: Context, call: Call, name: string, value: unknown): Pointer | Uint8Array | null {
  if (value instanceof Pointer) return context.own(call, name, value);
  if (isNull(value)) return null;
  if (value instanceof Handle && value.kind.endsWith('array')) call.fail(arrayAsPointer, name);
  return (
    hostBytes(call, name, value) ??
    call.fail(invalidArgument, { name, value, expected: 'a device pointer or a typed array' })
  );
}

/**
 * Describes a pointer for an error message if it does not point into live device memory. Otherwise it returns
 * `undefined`.
 */
export function describeOffDevice(pointer: Pointer | Uint8Array | null): string | undefined {
  if (!(pointer instanceof Pointer)) return pointer ? 'host memory (a typed array)' : 'null';
  if (!pointer.live) return 'memory that has been freed';
  return pointer.bytes === 0 ? 'outside its allocation' : undefined;
}

import {
  AddressIndex,
  pointerAt,
  pointerOf,
  type Allocation,
  type Handle,
  type Pointer,
  type RuntimeState,
} from '@subtexel/core/internal';
import { HostHeap } from './heap.js';

/** The compiler fills uninitialised local variables with ones, so this is a pointer or a field that was never set. */
export const UNSET = 0xffffffff;

/** Arrays, streams and events are numbered from here. Numbers are not reused, so a stale handle stays stale. */
const FIRST_HANDLE = 0xf0000000;
const HANDLE_STEP = 8;
/** An access below this address is taken to be a field or an element of a null pointer. */
const NULL_PAGE_BYTES = 4096;
const MOST_STRING_BYTES = 4096;

const withArticle = (noun: string) => `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;

/** Translates between the numbers that a C++ program holds and core's pointers and handles. */
export class AddressSpace {
  readonly context: RuntimeState;
  readonly hostHeap: HostHeap;
  readonly #handles: Handle[] = [];
  readonly #numbers = new Map<Handle, number>();
  /** The allocations that the program was given. A freed one stays until another takes its place. */
  readonly #given = new AddressIndex<Allocation>();

  constructor(context: RuntimeState) {
    this.context = context;
    this.hostHeap = new HostHeap(context.heap);
  }

  /** The whole memory. Do not keep it, as any allocation may replace it. */
  get view(): DataView {
    return this.context.heap.dataView;
  }

  /** Returns the number under which the program holds an array, a stream or an event. */
  numberOf(handle: Handle): number {
    let number = this.#numbers.get(handle);
    if (number === undefined) {
      number = FIRST_HANDLE + HANDLE_STEP * (this.#handles.push(handle) - 1);
      this.#numbers.set(handle, number);
    }
    return number;
  }

  /** Returns the array, stream or event with this number, even if it has been freed. */
  handleAt(number: number): Handle | undefined {
    return this.#handles[(number - FIRST_HANDLE) / HANDLE_STEP];
  }

  /** Returns the address of a pointer that is being handed to the program. */
  give({ allocation, address }: Pointer): number {
    if (allocation.live && this.#given.at(allocation.address) !== allocation) {
      const last = allocation.address + allocation.bytes - 1;
      let old: Allocation | undefined;
      while ((old = this.#given.before(last)) && old.address + old.bytes > allocation.address) this.#given.delete(old);
      this.#given.add(allocation);
      // Compiled code writes without telling core, and host code does so between calls.
      allocation.touch();
      if (allocation.kind !== 'device') allocation.viewed = true;
    }
    return address;
  }

  /** Returns core's pointer for an address in device, pinned or managed memory, even if that has been freed. */
  cudaPointerAt(address: number): Pointer | undefined {
    if (this.context.heap.allocations.at(address)?.kind === 'host') return undefined;
    const old = this.#given.at(address);
    return pointerAt(this.context, address) ?? (old && pointerOf(old)?.add(address - old.address));
  }

  /**
   * Returns the pageable host memory from an address to the end of its `malloc` block, or else to the end of the stack or
   * the static data. With `overrun`, it includes whatever host memory directly follows the block.
   */
  hostBytesAt(address: number, overrun = false): Uint8Array | undefined {
    const { heap } = this.context;
    const allocation = heap.allocations.at(address);
    if (allocation?.kind !== 'host') return undefined;
    const block = overrun ? undefined : this.hostHeap.blockAt(address);
    if (block && !block.live) return undefined;
    const range = block ?? allocation;
    return heap.bytesAt(address, Math.max(0, range.address + range.bytes - address));
  }

  /** Whether the host may read and write a range. */
  isOnHost(address: number, bytes: number): boolean {
    const allocation = this.context.heap.allocations.at(address);
    if (!allocation || address + bytes > allocation.address + allocation.bytes) return false;
    return allocation.kind === 'host' || allocation.kind === 'pinned' || allocation.kind === 'managed';
  }

  /** Copies bytes into a new host block, and returns its address, or 0 if there is no room. */
  copyToHost(bytes: Uint8Array): number {
    const address = this.hostHeap.allocate(bytes.length);
    if (address) this.context.heap.bytesAt(address, bytes.length).set(bytes);
    return address;
  }

  /** Reads a C string from host memory, cutting a very long one. */
  stringAt(address: number): string {
    const bytes = this.hostBytesAt(address, true)?.slice(0, MOST_STRING_BYTES) ?? Uint8Array.of();
    const end = bytes.indexOf(0);
    return new TextDecoder().decode(end < 0 ? bytes : bytes.subarray(0, end));
  }

  /** Says for a message what lies at an address, as in "the pointer leads to …". */
  describe(address: number): string {
    if (address === UNSET) return 'no memory, as the variable was never given a value';
    if (address < NULL_PAGE_BYTES) return address ? `address ${address}, just past a null pointer` : 'address 0 (null)';
    const handle = this.handleAt(address - (address % HANDLE_STEP));
    if (handle) return `${withArticle(handle.kind)}, which is an opaque handle and not memory`;
    const pointer = this.cudaPointerAt(address);
    if (pointer && !pointer.live) return `${pointer.kind} that has been freed`;
    if (pointer)
      return `${pointer.kind} (offset ${pointer.offset} of an allocation of ${pointer.allocation.bytes} bytes)`;
    const block = this.hostHeap.blockAt(address);
    if (block && !block.live) return 'host memory that has been freed';
    if (block) return `offset ${address - block.address} of a host block of ${block.bytes} bytes`;
    if (this.isOnHost(address, 1)) return "a variable on the host's stack or in its static data";
    return `address 0x${address.toString(16)}, which is in no live allocation`;
  }
}

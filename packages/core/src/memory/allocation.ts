/**
 * What an allocation is for. `internal` memory belongs to subtexel itself, and `host` is the ordinary memory of a
 * compiled C++ program, which shares the address space as it does with unified addressing.
 */
export type AllocationKind = 'device' | 'pinned' | 'managed' | 'array' | 'internal' | 'host';

/** A range of device memory with one owner. */
export class Allocation {
  readonly address: number;
  /** The size that was asked for, which is what bounds are checked against. */
  readonly bytes: number;
  readonly kind: AllocationKind;
  /** At least this many unused bytes follow it. */
  readonly guardBytes: number;
  /** The flags of pinned memory, which `cudaHostGetFlags` returns. */
  flags = 0;
  /** The byte ranges of mip levels that nothing has written yet. */
  unwritten: readonly { readonly offset: number; readonly bytes: number }[] = [];
  /** The pointer to its start, if it has one. `pointerOf` gives it its type. */
  pointer: object | undefined = undefined;
  /** The buffer that the user's views of it are made from. See `aliasOf`. */
  alias: ArrayBufferLike | undefined = undefined;
  live = true;
  /**
   * A counter of the writes that go through the runtime. Writes through the user's typed-array views are not counted.
   */
  version = 0;
  /** Whether the user has taken a typed-array view, through which the memory can change unnoticed. */
  viewed = false;
  /** How many jobs on other threads are using it. */
  pins = 0;
  /** The range of offsets that may have been written. Freeing has to zero only this range. */
  dirtyFrom = Infinity;
  dirtyTo = 0;

  constructor(address: number, bytes: number, kind: AllocationKind = 'device', guardBytes = 0) {
    this.address = address;
    this.bytes = bytes;
    this.kind = kind;
    this.guardBytes = guardBytes;
  }

  /** Notes that a range has been written, or handed to something that may write it. */
  touch(offset = 0, bytes = this.bytes - offset): void {
    this.version++;
    this.dirtyFrom = Math.min(this.dirtyFrom, offset);
    this.dirtyTo = Math.max(this.dirtyTo, offset + bytes);
  }
}

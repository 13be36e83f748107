// Shadow memory, as in AddressSanitizer: tables that compiled code consults before each load and store. There is one
// for kernels and one for the host. An entry is 16 bits, and says how many of its granule's first bytes are open.
import { roundUp, type Allocation, type HeapObserver, type RuntimeState } from '@subtexel/core/internal';
import { GRANULE_BYTES, type Image } from '../image.js';

/** The gap after each allocation, which keeps an overrun by a few elements from landing in a neighbour. */
const GUARD_BYTES = 256;

const OPEN_TO: Record<Image['side'], readonly Allocation['kind'][]> = {
  device: ['device', 'pinned', 'managed'],
  host: ['host', 'pinned', 'managed'],
};

/** Says which addresses each side may use. It follows the runtime's allocations by itself. */
export class ShadowMap implements HeapObserver {
  readonly #context: RuntimeState;
  readonly #tables: Record<Image['side'], Allocation>;

  constructor(context: RuntimeState) {
    const { heap } = context;
    this.#context = context;
    // Pages of a table that describe unused addresses are never touched, and so take no memory.
    const end = Math.min(2 ** 32, heap.total + heap.buffer.byteLength);
    const allocateTable = () => heap.allocate(context.call('compile'), 2 * Math.ceil(end / GRANULE_BYTES));
    this.#tables = { device: allocateTable(), host: allocateTable() };
    for (const allocation of heap.allocations.list()) this.allocated(allocation);
    heap.guardBytes = GUARD_BYTES;
    heap.observer = this;
  }

  addressOf(side: Image['side']): number {
    return this.#tables[side].address;
  }

  /** Opens a range that starts at a multiple of the granule to kernels, to the byte. */
  openToDevice(address: number, bytes: number): void {
    const entries = this.#entries('device', address, bytes).fill(GRANULE_BYTES);
    if (bytes % GRANULE_BYTES !== 0) entries[entries.length - 1] = bytes % GRANULE_BYTES;
  }

  closeToDevice(address: number, bytes: number): void {
    this.#entries('device', address, bytes).fill(0);
  }

  /** Opens or closes to the host every granule that a range touches. */
  setOpenToHost(address: number, bytes: number, open: boolean): void {
    this.#entries('host', address, bytes).fill(open ? GRANULE_BYTES : 0);
  }

  allocated({ kind, address, bytes }: Allocation): void {
    if (OPEN_TO.device.includes(kind)) this.openToDevice(address, bytes);
    // The host gets whole granules, since its C library reads strings a word at a time, past their ends.
    if (OPEN_TO.host.includes(kind)) this.#entries('host', address, bytes).fill(GRANULE_BYTES);
  }

  freed({ address, bytes }: Allocation): void {
    this.closeToDevice(address, bytes);
    this.#entries('host', address, bytes).fill(0);
  }

  registered(address: number, bytes: number, open: boolean): void {
    this.#entries('device', address, bytes).fill(open ? GRANULE_BYTES : 0);
  }

  #entries(side: Image['side'], address: number, bytes: number): Uint16Array {
    const first = Math.floor(address / GRANULE_BYTES);
    const count = roundUp(address + bytes, GRANULE_BYTES) / GRANULE_BYTES - first;
    return new Uint16Array(this.#context.heap.buffer, this.addressOf(side) + 2 * first, count);
  }
}

const maps = new WeakMap<RuntimeState, ShadowMap>();

/** Returns a runtime's shadow map, which the first call makes. */
export function shadowMapOf(context: RuntimeState): ShadowMap {
  if (!maps.has(context)) maps.set(context, new ShadowMap(context));
  return maps.get(context)!;
}

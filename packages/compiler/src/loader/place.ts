// Gives an image's variables their memory, and fills their addresses into its code.
import { Pointer, type Allocation, type RuntimeState } from '@subtexel/core/internal';
import { SHADOW_MAP, type Image, type Variable } from '../image.js';
import { writePadded } from '../instrument/wasm/bytes.js';
import { shadowMapOf } from './shadow-map.js';

const SHARED_MEMORY_FLAG = 2;

/** An image in one runtime's memory. The module holds no state, so any thread can instantiate it. */
export interface PlacedImage {
  readonly module: WebAssembly.Module;
  /** In the order of the image's variables. A host image has none, as its data is not device memory. */
  readonly variables: readonly Pointer[];
}

/** The `__managed__` variables that a runtime's device modules have defined, for its host module to find. */
const managedVariables = new WeakMap<RuntimeState, Map<string, Allocation>>();

function allocateVariable(context: RuntimeState, { side }: Image, { symbol, bytes, managed }: Variable): Allocation {
  if (!managedVariables.has(context)) managedVariables.set(context, new Map());
  const known = managedVariables.get(context)!;
  if (managed && side === 'host' && known.has(symbol)) return known.get(symbol)!;
  const allocation = context.heap.allocate(context.call('compile'), Math.max(bytes, 1), managed ? 'managed' : side);
  allocation.touch();
  if (managed) known.set(symbol, allocation);
  return allocation;
}

/** Places an image. A program's device images must be placed before its host image. */
export async function placeImage(context: RuntimeState, image: Image): Promise<PlacedImage> {
  const { heap } = context;
  const shadowAddress = shadowMapOf(context).addressOf(image.side);
  const allocations = image.variables.map((variable) => allocateVariable(context, image, variable));
  const addressOf = (target: number) => (target === SHADOW_MAP ? shadowAddress : allocations[target].address);

  for (const [index, { runs, pointers, managed }] of image.variables.entries()) {
    // Only the device's copy of a managed variable has its initial value.
    if (managed && image.side === 'host') continue;
    const address = addressOf(index);
    for (const [offset, start, bytes] of runs)
      heap.bytesAt(address + offset, bytes).set(image.data.subarray(start, start + bytes));
    for (const [offset, target, addend] of pointers)
      heap.dataView.setUint32(address + offset, addressOf(target) + addend, true);
  }

  const wasm = new Uint8Array(image.wasm);
  if (heap.shared) wasm[image.memoryFlagsPosition] |= SHARED_MEMORY_FLAG;
  for (const [position, target, addend, signed] of image.relocations)
    writePadded(wasm, position, addressOf(target) + addend, signed === 1);
  const variables = (image.side === 'host' ? [] : allocations).map((each) =>
    Pointer.borrow(context, each.kind === 'managed' ? 'managed' : 'device', each),
  );
  return { module: await WebAssembly.compile(wasm), variables };
}

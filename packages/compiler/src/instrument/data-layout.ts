// Splits a linked module's static data into variables that can each be placed at any address.
import { roundUp } from '@subtexel/core/internal';
import { GRANULE_BYTES, type Image, type SharedVariable, type Variable } from '../image.js';
import { Attribute, Tag, type Entry } from './dwarf/entries.js';
import { describeType } from './dwarf/types.js';
import { ByteWriter } from './wasm/bytes.js';
import type { Address } from './wasm/instruction.js';
import type { DataSymbol, Linking } from './wasm/linking.js';
import type { WasmModule } from './wasm/module.js';

/** The headers mark these variables with `abi_tag`, which shows in the mangled name. */
const SHARED_TAG = 'B6shared';
const MANAGED_TAG = 'B7managed';
/** The compiler's labels for string literals and other unnamed constants. */
const PRIVATE_PREFIX = '.L';
const DYNAMIC_SHARED = {};

type Mutable<Type> = { -readonly [Key in keyof Type]: Type[Key] extends readonly (infer Item)[] ? Item[] : Type[Key] };

export interface DataLayout extends Pick<Image, 'data' | 'variables' | 'sharedVariables' | 'dynamicSharedOffset'> {
  /** Where a symbol has gone. An undefined symbol keeps address 0, and has no answer. */
  addressOf(symbol: DataSymbol, addend: number): Address | undefined;
}

/** Whether a symbol is a `__shared__` variable. If it is also undefined, it is the dynamic shared memory. */
export const isShared = ({ name }: DataSymbol): boolean => name.includes(SHARED_TAG);

/** The support code's own state is declared `__shared__` too, but is none of the kernel's. */
export const isSupportState = ({ symbol }: SharedVariable): boolean =>
  /subtexel|threadIdx|blockIdx|blockDim|gridDim/.test(symbol);

function findVariables(units: readonly Entry[]): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const unit of units) {
    unit.walk((entry) => {
      if (entry.tag !== Tag.variable) return;
      const symbol = entry.text(Attribute.linkageName) ?? (entry.parent === unit && entry.text(Attribute.name));
      if (symbol) entries.set(symbol, entry);
    });
  }
  return entries;
}

/** The name of a function's static variable, which has no linkage name in the debug information. */
function localName(symbol: string): string | undefined {
  return new RegExp(`E\\d+(\\w+?)${SHARED_TAG}`).exec(
    symbol.slice(symbol.lastIndexOf('E', symbol.indexOf(SHARED_TAG))),
  )?.[1];
}

/**
 * Each named variable of device code gets an allocation, so that the memory checks know its bounds. Shared variables
 * are spread out for the same reason. Everything else is packed into the first variable.
 */
export function layOutData(
  module: WasmModule,
  linking: Linking,
  units: readonly Entry[],
  side: Image['side'],
): DataLayout {
  const entries = findVariables(units);
  const owners = new Map(
    linking.data
      .filter(({ name, offset }) => offset === 0 && !name.startsWith(PRIVATE_PREFIX))
      .map((each) => [each.segment, each]),
  );
  const variables: Mutable<Variable>[] = [{ symbol: '', bytes: 0, managed: false, runs: [], pointers: [] }];
  const sharedVariables: SharedVariable[] = [];
  const data = new ByteWriter();
  let dynamicSharedOffset = 0;

  const starts = module.segments.map(({ bytes }, index): Address => {
    const owner = owners.get(index);
    const [symbol, room] = [owner?.name ?? '', bytes.length];
    const entry = entries.get(symbol);
    if (owner && side === 'device' && isShared(owner)) {
      const name = entry?.qualifiedName ?? localName(symbol);
      const shared = { symbol, name, offset: dynamicSharedOffset, bytes: room };
      sharedVariables.push(shared);
      dynamicSharedOffset += roundUp(room, GRANULE_BYTES) + GRANULE_BYTES;
      return { target: 0, addend: shared.offset, shared, room };
    }

    const managed = symbol.includes(MANAGED_TAG);
    const isSeparate = owner && (side === 'device' || managed);
    if (isSeparate) {
      const type = entry?.type && describeType(entry.type);
      variables.push({ symbol, name: entry?.qualifiedName, type, bytes: 0, managed, runs: [], pointers: [] });
    }
    const target = isSeparate ? variables.length - 1 : 0;
    const addend = roundUp(variables[target].bytes, linking.alignments[index]);
    variables[target].bytes = addend + room;
    const usedBytes = bytes.findLastIndex((byte) => byte !== 0) + 1;
    if (usedBytes > 0) variables[target].runs.push([addend, data.length, usedBytes]);
    data.raw(bytes.subarray(0, usedBytes));
    return { target, addend, room };
  });

  function addressOf(symbol: DataSymbol, addend: number): Address | undefined {
    if (!symbol.defined) {
      return isShared(symbol)
        ? { target: 0, addend: dynamicSharedOffset + addend, shared: DYNAMIC_SHARED, room: 0 }
        : undefined;
    }
    // The linker's own symbols bound a heap and a stack that are not used, so they all mark one empty range.
    if (symbol.segment === undefined) return { target: 0, addend: 0, room: 0 };
    const start = starts[symbol.segment];
    const offset = symbol.offset + addend;
    return { ...start, addend: start.addend + offset, room: offset < 0 ? 0 : start.room - offset };
  }

  let segment = 0;
  for (const { position, symbol, addend } of linking.dataReferences) {
    while (position >= module.segments[segment].position + module.segments[segment].bytes.length) segment++;
    const [holder, address] = [starts[segment], addressOf(symbol, addend)];
    if (!address || holder.shared) continue;
    const offset = holder.addend + position - module.segments[segment].position;
    variables[holder.target].pointers.push([offset, address.target, address.addend]);
  }
  return { data: data.finish(), variables, sharedVariables, dynamicSharedOffset, addressOf };
}

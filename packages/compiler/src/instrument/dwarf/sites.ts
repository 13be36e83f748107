// Finds the user's line behind each instruction.
import type { Site } from '../../image.js';
import { ByteReader } from '../wasm/bytes.js';
import type { WasmModule } from '../wasm/module.js';
import { Attribute, DISCARDED, Tag, type Entry } from './entries.js';
import { readLineTable } from './line-table.js';

const BASE_ADDRESS_ENTRY = 0xffffffff;

/** The lines of the user's files that have code, sorted by file and line. */
export interface Sites {
  readonly list: readonly Site[];
  /** For each instruction's position in the code section, an index into `list`. It is 0 in library functions. */
  readonly byPosition: Int32Array;
}

function rangesOf(entry: Entry, unit: Entry, section: Uint8Array | undefined): [start: number, end: number][] {
  const [start, listPosition] = [entry.number(Attribute.lowPc), entry.number(Attribute.ranges)];
  if (start !== undefined) return [[start, start + (entry.number(Attribute.highPc) ?? 0)]];
  if (listPosition === undefined || !section) return [];
  const reader = new ByteReader(section, listPosition);
  const ranges: [number, number][] = [];
  for (let base = unit.number(Attribute.lowPc) ?? 0; ;) {
    const [from, to] = [reader.fixed(4), reader.fixed(4)];
    if (from === 0 && to === 0) return ranges;
    if (from === BASE_ADDRESS_ENTRY) base = to;
    else ranges.push([base + from, base + to]);
  }
}

/** Code that was inlined from a header counts as the innermost of the user's lines that called it. */
export function findSites(module: WasmModule, units: readonly Entry[], isUserFile: (file: string) => boolean): Sites {
  const list: Site[] = [{ file: '', line: 0 }];
  const indices = new Map<string, number>();
  const byPosition = new Int32Array(module.codeBytes);

  for (const unit of units) {
    const tablePosition = unit.number(Attribute.lineTable);
    if (tablePosition === undefined) continue;
    const { files, ranges } = readLineTable(module.customSections.get('.debug_line')!, tablePosition);
    const isUsers = files.map((file) => file !== '' && isUserFile(file));
    const mark = (start: number, end: number, file = 0, line = 0) => {
      if (!isUsers[file] || line === 0 || start >= DISCARDED) return;
      const key = `${line} ${files[file]}`;
      if (!indices.has(key)) indices.set(key, list.push({ file: files[file], line }) - 1);
      byPosition.fill(indices.get(key)!, start, end);
    };

    // Outer calls come first, so inner calls and then the lines themselves overwrite them.
    unit.walk((entry) => {
      if (entry.tag !== Tag.inlinedCall) return;
      for (const [start, end] of rangesOf(entry, unit, module.customSections.get('.debug_ranges'))) {
        mark(start, end, entry.number(Attribute.callFile), entry.number(Attribute.callLine));
      }
    });
    for (const { start, end, file, line } of ranges) mark(start, end, file, line);
  }

  const sorted = list.toSorted((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
  const ranks = new Map(sorted.map((site, rank) => [site, rank]));
  for (const { code } of module.functions) {
    // An instruction that the optimiser left with no line takes that of the one before it.
    let rank = 0;
    for (const { position } of code) byPosition[position!] = rank = ranks.get(list[byPosition[position!]]) || rank;
  }
  return { list: sorted, byPosition };
}

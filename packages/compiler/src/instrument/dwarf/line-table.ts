// Runs the program of a DWARF 4 line table, which says what source line each range of code came from.
import { ByteReader } from '../wasm/bytes.js';

const [EXTENDED, COPY, ADVANCE_PC, ADVANCE_LINE, SET_FILE, CONST_ADD_PC, FIXED_ADVANCE_PC] = [0, 1, 2, 3, 4, 8, 9];
const [END_SEQUENCE, SET_ADDRESS] = [1, 2];

/** A range of the code section, and its line. Line 0 marks code that belongs to no one line. */
export interface LineRange {
  readonly start: number;
  readonly end: number;
  /** An index into `files`. */
  readonly file: number;
  readonly line: number;
}

export interface LineTable {
  /** The paths of the source files, as the compiler was given them. They count from 1. */
  readonly files: readonly string[];
  readonly ranges: readonly LineRange[];
}

function readFiles(reader: ByteReader): string[] {
  const folders = [''];
  for (let folder; (folder = reader.cString());) folders.push(folder.endsWith('/') ? folder : `${folder}/`);
  const files = [''];
  for (let name; (name = reader.cString());) {
    const [folder, _time, _bytes] = [reader.unsigned(), reader.unsigned(), reader.unsigned()];
    files.push((name.startsWith('/') ? name : folders[folder] + name).replace(/^(\.\/)+/, ''));
  }
  return files;
}

/** Reads the table at `position` in the section `.debug_line`. */
export function readLineTable(section: Uint8Array, position: number): LineTable {
  const reader = new ByteReader(section, position);
  const tableEnd = reader.fixed(4) + reader.position;
  // The version, the header's length, and three fields that are the same in all WebAssembly.
  reader.take(2 + 4 + 3);
  const [lineBase, lineRange, opcodeBase] = [(reader.byte() << 24) >> 24, reader.byte(), reader.byte()];
  const operandCounts = reader.take(opcodeBase - 1);
  const files = readFiles(reader);

  const ranges: LineRange[] = [];
  let [address, file, line] = [0, 1, 1];
  let previous: Omit<LineRange, 'end'> | undefined;
  const addRow = () => {
    if (previous) ranges.push({ ...previous, end: address });
    previous = { start: address, file, line };
  };

  while (reader.position < tableEnd) {
    const opcode = reader.byte();
    if (opcode >= opcodeBase) {
      address += Math.floor((opcode - opcodeBase) / lineRange);
      line += lineBase + ((opcode - opcodeBase) % lineRange);
      addRow();
    } else if (opcode === EXTENDED) {
      const extended = new ByteReader(reader.take(reader.unsigned()));
      const kind = extended.byte();
      if (kind === SET_ADDRESS) address = extended.fixed(4);
      if (kind !== END_SEQUENCE) continue;
      addRow();
      [address, file, line, previous] = [0, 1, 1, undefined];
    } else if (opcode === COPY) addRow();
    else if (opcode === ADVANCE_PC) address += reader.unsigned();
    else if (opcode === ADVANCE_LINE) line += reader.signed();
    else if (opcode === SET_FILE) file = reader.unsigned();
    else if (opcode === CONST_ADD_PC) address += Math.floor((255 - opcodeBase) / lineRange);
    else if (opcode === FIXED_ADVANCE_PC) address += reader.fixed(2);
    else for (let operand = 0; operand < operandCounts[opcode - 1]; operand++) reader.unsigned();
  }
  return { files, ranges };
}

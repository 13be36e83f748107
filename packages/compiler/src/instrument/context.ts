// What all the passes over one module share.
import type { Image } from '../image.js';
import type { Sites } from './dwarf/sites.js';
import { getGlobal, i32, type Instruction } from './wasm/instruction.js';
import type { Linking } from './wasm/linking.js';
import { Kind, type WasmModule } from './wasm/module.js';
import { I32 } from './wasm/opcodes.js';

/** A module, and the globals and imports that the passes add to it. */
export class PassContext {
  readonly module: WasmModule;
  readonly side: Image['side'];
  readonly sites: Sites;
  readonly globals: Record<'stackPointer' | 'stackLimit' | 'site' | 'shared', number>;
  readonly imports: Record<'badAccess' | 'badRange' | 'badDivision' | 'stackOverflow', number>;

  constructor(module: WasmModule, linking: Linking, side: Image['side'], sites: Sites) {
    this.module = module;
    this.side = side;
    this.sites = sites;
    const linkedPointer = linking.globals.get('__stack_pointer');
    if (linkedPointer !== undefined)
      module.exports.push({ name: 'stack_pointer', kind: Kind.global, index: linkedPointer });
    this.globals = {
      stackPointer: linkedPointer ?? module.addGlobal('stack_pointer', i32(0)),
      stackLimit: module.addGlobal('stack_limit', i32(0)),
      site: module.addGlobal('site', i32(0)),
      shared: module.addGlobal('shared_base', i32(0)),
    };
    this.imports = {
      badAccess: module.addImport('bad_access', 4, [I32]),
      badRange: module.addImport('bad_range', 4, [I32]),
      badDivision: module.addImport('bad_division', 1),
      stackOverflow: module.addImport('stack_overflow', 1),
    };
  }

  /** The user's line behind an instruction, or 0 in a library function. */
  siteOf({ position }: Instruction): number {
    return position === undefined ? 0 : this.sites.byPosition[position];
  }

  /** Pushes the line to blame for an instruction: its own, or else the last of the user's lines that made a call. */
  pushSite(instruction: Instruction): Instruction {
    const site = this.siteOf(instruction);
    return site ? i32(site) : getGlobal(this.globals.site);
  }
}

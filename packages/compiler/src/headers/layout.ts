import { readDeclarations, type Declaration } from './declaration.js';
import { STRUCTS, UNIONS } from './structs.js';

/** A field of a struct, with its place. */
export interface Field extends Declaration {
  readonly offset: number;
}

/** Where a struct's fields lie in wasm32. */
export interface Layout {
  readonly bytes: number;
  readonly fields: readonly Field[];
}

const layouts = new Map<string, Layout>();

/** Returns the size of a type that the tables name. In wasm32, every pointer, size and enum takes 4 bytes. */
export function sizeOf(type: string): number {
  if (type in STRUCTS) return layoutOf(type).bytes;
  if (type === 'cudaTextureObject_t' || type === 'cudaSurfaceObject_t') return 8;
  return type === 'char' ? 1 : 4;
}

/** Lays out one of `STRUCTS`. None of them needs padding, which the generated header asserts. */
export function layoutOf(name: string): Layout {
  let layout = layouts.get(name);
  if (!layout) {
    let bytes = 0;
    const fields = readDeclarations(STRUCTS[name]).map((field) => {
      const offset = UNIONS.has(name) ? 0 : bytes;
      bytes = Math.max(bytes, offset + sizeOf(field.type) * (field.length ?? 1));
      return { ...field, offset };
    });
    layouts.set(name, (layout = { bytes, fields }));
  }
  return layout;
}

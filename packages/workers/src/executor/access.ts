// Each fetch and surface call passes an access code, which names the function and its type argument. The low byte
// comes from the compiler's generated headers, and the rest from its include/device/texel.h.
import type { FetchName } from '@subtexel/core';
import { FETCH_NAMES, SURFACE_ACCESSES } from '@subtexel/core/internal';

/** The start of a surface function's name, such as `surf2D`. */
export type SurfaceName = keyof typeof SURFACE_ACCESSES;

/** The names of the surface functions, without `read` or `write`. */
export const SURFACE_NAMES = Object.keys(SURFACE_ACCESSES) as SurfaceName[];

/** A fetch function with its type argument. */
export interface FetchAccess {
  readonly name: FetchName;
  readonly read: 'uint' | 'int' | 'float';
  readonly componentBytes: number;
  readonly channels: number;
}

/** A surface function with the size of its type argument. */
export interface SurfaceAccess {
  readonly name: SurfaceName;
  readonly writing: boolean;
  readonly bytes: number;
  /** The function's whole name. */
  readonly call: string;
}

const FIRST_SURFACE = 1 + FETCH_NAMES.length;

/** The low byte of a fetch's access code. It is never 0, which marks an empty slot. */
export function fetchCode(name: FetchName): number {
  return 1 + FETCH_NAMES.indexOf(name);
}

/** The low byte of a surface call's access code. */
export function surfaceCode(name: SurfaceName, writing: boolean): number {
  return FIRST_SURFACE + 2 * SURFACE_NAMES.indexOf(name) + Number(writing);
}

/** Decodes the access code of a fetch. */
export function fetchAccessOf(code: number): FetchAccess {
  return {
    name: FETCH_NAMES[(code & 0xff) - 1],
    componentBytes: (code >> 8) & 0xff,
    channels: (code >> 16) & 0xf,
    read: (['uint', 'int', 'float'] as const)[code >> 20],
  };
}

/** Decodes the access code of a surface call. */
export function surfaceAccessOf(code: number): SurfaceAccess {
  const index = (code & 0xff) - FIRST_SURFACE;
  const [name, writing] = [SURFACE_NAMES[index >> 1], (index & 1) === 1];
  return { name, writing, bytes: code >> 8, call: name + (writing ? 'write' : 'read') };
}

/** A texture or surface object's handle is its number. A reference's is its number plus this. */
export const REFERENCE_HANDLES = 1n << 62n;

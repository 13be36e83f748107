import * as sampling from '../sampling/diagnostics.js';
import type { Diagnostic } from './diagnostic.js';
import * as callArguments from './rows/arguments.js';
import * as copies from './rows/copies.js';
import * as kernels from './rows/kernels.js';
import * as memory from './rows/memory.js';
import * as mipmaps from './rows/mipmaps.js';
import * as pool from './rows/pool.js';
import * as references from './rows/references.js';
import * as textures from './rows/textures.js';

/** Every diagnostic. The list of errors in the manual and its tests are made from this table. */
export const DIAGNOSTICS: readonly Diagnostic[] = [
  callArguments,
  memory,
  copies,
  mipmaps,
  textures,
  references,
  kernels,
  sampling,
  pool,
].flatMap((rows) => Object.values<Diagnostic>(rows));

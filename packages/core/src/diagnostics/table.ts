import * as callArguments from './definitions/arguments.js';
import * as copies from './definitions/copies.js';
import * as deviceCode from './definitions/device-code.js';
import * as fetches from './definitions/fetches.js';
import * as hostCode from './definitions/host-code.js';
import * as launch from './definitions/launch.js';
import * as memory from './definitions/memory.js';
import * as mipmaps from './definitions/mipmaps.js';
import * as pointers from './definitions/pointers.js';
import * as pool from './definitions/pool.js';
import * as references from './definitions/references.js';
import * as streams from './definitions/streams.js';
import * as textures from './definitions/textures.js';
import type { Diagnostic } from './diagnostic.js';

/** Every diagnostic. The list of errors in the manual and its tests are made from this table. */
export const DIAGNOSTICS: readonly Diagnostic[] = [
  callArguments,
  memory,
  pointers,
  streams,
  copies,
  mipmaps,
  textures,
  references,
  launch,
  fetches,
  pool,
  hostCode,
  deviceCode,
].flatMap((definitions) => Object.values<Diagnostic>(definitions));

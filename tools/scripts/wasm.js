// The wasm that tests on the source load. The quick build is written to the cache and nowhere else, so it cannot
// reach dist/, a tarball or a benchmark.

import path from 'node:path';
import { node } from './programs.js';
import { matchesStamp, unlessUnchanged, writeStamp } from './stamps.js';
import { CACHE, filesIn, ROOT } from './workspace.js';

/** The module that embeds the optimised wasm. */
export const FULL_WASM = path.join(ROOT, 'packages/kernels/src/generated/wasm.ts');
const QUICK_WASM = path.join(CACHE, 'quick-wasm.ts');

/** @param {string} output */
const inputsAnd = (output) => [...filesIn('packages/kernels/assembly', 'packages/kernels/scripts'), output];

/** Records that the optimised wasm was built from today's assembly/. */
export const noteFullWasm = () => writeStamp('full-wasm', inputsAnd(FULL_WASM));

/** The module with the wasm of today's assembly/: the optimised one if it is current, or else a quick build. */
export function currentWasm() {
  if (matchesStamp('full-wasm', inputsAnd(FULL_WASM))) return FULL_WASM;
  unlessUnchanged(
    'quick-wasm',
    () => inputsAnd(QUICK_WASM),
    () => {
      console.error('Building the quick wasm...');
      node(['packages/kernels/scripts/build-wasm.js', '--quick', '--out', QUICK_WASM], { preparatory: true });
    },
  );
  return QUICK_WASM;
}

/** The module that embeds the image kernels. */
export const IMAGE_WASM = path.join(ROOT, 'packages/image/src/generated/wasm.ts');

/** The module with the image kernels of today's assembly/. They are small, so they have no quick build. */
export function currentImageWasm() {
  unlessUnchanged(
    'image-wasm',
    () => [...filesIn('packages/image/assembly', 'packages/image/scripts'), ...inputsAnd(IMAGE_WASM)],
    () => node(['packages/image/scripts/build-wasm.js'], { preparatory: true }),
  );
  return IMAGE_WASM;
}

// Puts the WebAssembly builds of libjpeg-turbo and Zstandard into a module, so that users have no asset to host.
// Their packages' own loaders would not do: one reads a file, and the other is asynchronous.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

/** @param {string} file */
const installed = (file) => readFileSync(new URL(`../node_modules/${file}`, import.meta.url));

const jpeg = installed('@cwasm/jpeg-turbo/jpeg-turbo.wasm').toString('base64');
const zstd = /"(AGFzbQ[^"]+)"/.exec(installed('zstddec/dist/zstddec.mjs').toString())?.[1];
if (!zstd) throw new Error('zstddec no longer holds its WebAssembly as base64.');

const source = `/*! libjpeg-turbo: Copyright (C) 1991-2019 The libjpeg-turbo Project and many others, under the IJG and
BSD-3-Clause licences (https://github.com/libjpeg-turbo/libjpeg-turbo/blob/main/LICENSE.md).
This software is based in part on the work of the Independent JPEG Group. */
export const LIBJPEG_TURBO: string = '${jpeg}';

/*! ${installed('zstddec/LICENSE')} */
export const LIBZSTD: string = '${zstd}';
`;
mkdirSync(new URL('../src/generated/', import.meta.url), { recursive: true });
writeFileSync(new URL('../src/generated/binaries.ts', import.meta.url), source);

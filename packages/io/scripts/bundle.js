// Joins the built modules into one file for each entry point. Node spends longer finding and linking seventy small
// modules than running them. The NIfTI library is joined in too, which leaves out the inflater that it would load.

import { readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';

const dist = fileURLToPath(new URL('../dist/', import.meta.url));
const entries = ['index.js', 'internal.js', 'bytes/zlib-node.js', 'bytes/zlib-web.js'].map(path.normalize);
const binaries = path.normalize('generated/binaries.js');
const licence = readFileSync(new URL('../node_modules/nifti-reader-js/LICENSE', import.meta.url), 'utf8');

for (const entry of entries) {
  const file = path.join(dist, entry);
  await build({
    input: file,
    external: [/^(?!nifti-reader-js$)[@#a-z](?!:)/, /generated[\\/]binaries\.js$/],
    treeshake: { moduleSideEffects: false },
    output: { file, banner: entry === 'index.js' ? `/*! Includes nifti-reader-js. ${licence} */` : '' },
  });
}
for (const file of readdirSync(dist, { recursive: true, encoding: 'utf8' })) {
  if (file.endsWith('.js') && ![...entries, binaries].includes(file)) rmSync(path.join(dist, file));
}

// Replaces the compiler's output, a file for each source file, with three. Node takes about half a millisecond to load
// a module however small it is, so this is most of the time that importing the package and starting a worker take.
import { readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { rolldown } from 'rolldown';

const dist = fileURLToPath(new URL('../dist', import.meta.url));

const bundle = await rolldown({
  input: ['index.js', 'internal.js'].map((entry) => path.join(dist, entry)),
  external: ['@subtexel/kernels'],
});
// What the two entry points share is the runtime. Doc comments stay in the declarations, where editors find them.
const { output } = await bundle.write({
  dir: dist,
  chunkFileNames: ({ moduleIds }) => (moduleIds.includes(path.join(dist, 'runtime.js')) ? 'runtime.js' : '[name].js'),
  minifyInternalExports: false,
  comments: { jsdoc: false },
});

for (const file of readdirSync(dist, { recursive: true, encoding: 'utf8' })) {
  if (file.endsWith('.js') && !output.some(({ fileName }) => fileName === file)) rmSync(path.join(dist, file));
}

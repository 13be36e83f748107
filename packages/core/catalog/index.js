// The explanation and example of each diagnostic, by id. The package ships them as `dist/explanations.json`.
// An example is a diff: lines that start with '-' are only in the failing program, and with '+' only in the fixed one.
import callArguments from './arguments.js';
import copies from './copies.js';
import deviceCode from './device-code.js';
import fetches from './fetches.js';
import hostCode from './host-code.js';
import launch from './launch.js';
import memory from './memory.js';
import pointers from './pointers.js';
import pool from './pool.js';
import references from './references.js';
import streams from './streams.js';
import textures from './textures.js';

/** The entries under the headings of the list of errors. */
export const SECTIONS = {
  'Texture objects': textures,
  Fetches: fetches,
  References: references,
  'Kernels and surfaces': launch,
  'C++ host code': hostCode,
  'C++ kernels': deviceCode,
  'Worker pools': pool,
  'Memory and arrays': memory,
  'Pointers and symbols': pointers,
  'Streams and events': streams,
  Copies: copies,
  Arguments: callArguments,
};

/** What every example starts with, after its imports from 'subtexel'. */
export const PRELUDE = `const cuda = await createRuntime();
const float = cuda.cudaCreateChannelDesc('float');
const pixels = Float32Array.from({ length: 16 }, (_, i) => i);
const image = { desc: float, extent: { width: 4, height: 4, depth: 0 }, levels: [pixels] };`;

/** The two programs of an example. A C++ example is a whole program, so it gets no prelude. */
export function programsOf(example, language = 'js') {
  const start = language === 'cuda' ? [] : [PRELUDE];
  const without = (mark) =>
    example
      .split('\n')
      .filter((line) => line[0] !== mark)
      .map((line) => line.slice(2));
  return { failing: [...start, ...without('+')].join('\n'), fixed: [...start, ...without('-')].join('\n') };
}

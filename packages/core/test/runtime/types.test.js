import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

test('handles carry their texel types to the fetches', () => {
  const tsc = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin/tsc');
  const options = '--ignoreConfig --noEmit --strict --target es2022 --module nodenext'.split(' ');
  const file = fileURLToPath(new URL('types.ts', import.meta.url));
  const { stdout, status } = spawnSync(process.execPath, [tsc, ...options, file], { encoding: 'utf8' });
  expect([stdout, status]).toEqual(['', 0]);
});

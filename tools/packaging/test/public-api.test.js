import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { listPublicApi, SNAPSHOT } from './support/public-api.js';

const released = new Set(readFileSync(SNAPSHOT, 'utf8').trim().split(/\r?\n/));

test('nothing that has been released is gone', async () => {
  const current = new Set(await listPublicApi());
  const added = [...current].filter((line) => !released.has(line));
  if (added.length > 0)
    process.stderr.write(`${added.length} public names are new: \`npm run snapshot\` records them.\n`);
  expect([...released].filter((line) => !current.has(line))).toEqual([]);
});

test.each([
  'entry point: subtexel/workers',
  '@subtexel/core: createRuntime',
  '@subtexel/core: Runtime.cudaCreateTextureObject',
  '@subtexel/core: Runtime.tex2D',
  '@subtexel/core: TextureDesc.filterMode',
  "@subtexel/core: FilterMode 'cudaFilterModeLinear'",
  'command: warp --rotate',
  'command: warp -o',
  'command: sample --address mirror',
])('the snapshot guards %s', (line) => {
  expect(released).toContain(line);
});

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { FETCHES } from '@subtexel/core';
import { expect, test } from 'vitest';
import { fixFor } from '../src/client/state/fixes.js';
import { builtInSetup, fileSetup } from '../src/shared/presets.js';
import { BUILT_IN_NAMES, CHANNEL_TYPES, QUANTITIES, RESOURCES } from '../src/shared/setup.js';
import { explorer } from '../src/worker/explorer.js';
import { readFiles } from '../src/worker/read-files.js';

const SIZE = { width: 9, height: 7 };
const SAMPLES = new URL('../../../../shared/samples/', import.meta.url);
if (!existsSync(SAMPLES))
  process.stderr.write('Skipping the playground’s sample files: ../shared/samples is absent.\n');

/** Presses the fix button until the set-up draws. */
async function mend(setup) {
  for (let presses = 0; presses < 5; presses++) {
    const { error } = await explorer.render(setup, SIZE);
    if (!error) return setup;
    const fix = fixFor(error, setup);
    expect(fix, error.message).toBeDefined();
    setup = { ...setup, ...fix.changes };
  }
  return expect.unreachable(`the fixes go round in circles for ${JSON.stringify(setup)}`);
}

test.each(BUILT_IN_NAMES)(
  '%s opens without a warning, and the fixes lead from any mistake to a picture',
  async (name) => {
    expect(await explorer.render(builtInSetup(name), SIZE)).toMatchObject({ warnings: [] });

    const pick = (options, index) => options[index % options.length];
    for (const [index, fetch] of Object.keys(FETCHES).entries()) {
      const setup = await mend({
        ...builtInSetup(name),
        fetch,
        channelType: pick(CHANNEL_TYPES, index),
        resource: pick(RESOURCES, index),
        quantity: pick(QUANTITIES, index >> 1),
        readMode: pick(['cudaReadModeElementType', 'cudaReadModeNormalizedFloat'], index),
        seamlessCubemap: index % 4 === 0,
      });
      const { value } = await explorer.inspect(setup);
      expect(value.wide.hardware.every(Number.isFinite), fetch).toBe(true);
    }
  },
);

test.skipIf(!existsSync(SAMPLES))('every sample file that can be read opens with settings that suit it', async () => {
  const paths = readdirSync(SAMPLES, { recursive: true }).filter((path) => /\.\w+$/.test(path));
  let opened = 0;
  for (const path of paths) {
    const reading = await readFiles([new File([readFileSync(new URL(path, SAMPLES))], path)]);
    if (reading.kind !== 'texture') continue;
    const setup = fileSetup(path, await explorer.keepFile(reading.host));
    expect(await explorer.render(setup, SIZE), path).toMatchObject({ warnings: [] });
    expect((await explorer.inspect(setup)).value.explanation.taps, path).not.toEqual([]);
    opened++;
  }
  expect(opened).toBeGreaterThan(50);
});

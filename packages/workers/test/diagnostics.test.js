import { createPool } from '@subtexel/workers';
import { expect, test } from 'vitest';
import { programsOf } from '../../core/catalog/index.js';
import entries from '../../core/catalog/pool.js';
import { runExample } from '../../core/catalog/run-example.js';

/** Runs an example of the error catalog, and closes the pools that it leaves open. */
async function run(program) {
  const pools = [];
  const createSmallPool = async (cuda) => {
    pools.push(await createPool(cuda, { threads: 1 }));
    return pools.at(-1);
  };
  try {
    return await runExample(program, { globals: { createPool: createSmallPool } });
  } finally {
    await Promise.all(pools.map((pool) => pool.close()));
  }
}

test.each(Object.entries(entries))("%s: the catalog's example fails, and its fix works", async (id, { example }) => {
  const { failing, fixed } = programsOf(example);
  expect((await run(failing)).error?.id).toBe(id);
  expect(await run(fixed)).toEqual({ warnings: [] });
});

import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

test('Node waits for a job, but not for a pool that was never closed', async () => {
  const program = `
    import { createRuntime } from '@subtexel/core';
    import { createPool } from '@subtexel/workers';
    const pool = await createPool(await createRuntime(), { threads: 2 });
    const [url, counter] = ['./support/kernels.js', new Int32Array(1)];
    await pool.launch({ url, name: 'die' }, { gridDim: 1, blockDim: 1 }).catch(() => {});
    pool.launch({ url }, { gridDim: 9, blockDim: 9 }, counter).then(() => console.log(String(counter[0])));`;
  const options = { cwd: new URL('.', import.meta.url), timeout: 60_000 };
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', program], options);
  expect(stdout.trim()).toBe('81');
});

import { describe, expect, test } from 'vitest';
import { COUNT, linearTexture, MODES, noiseTexture, open, thrownBy } from './support/setup.js';

describe.each(MODES)('%s memory', (mode) => {
  test("writes through a batch's view of device memory reach the pool, until that memory is freed", async () => {
    const { cuda, pool } = await open(mode);
    const [source, devPtr] = [noiseTexture(cuda), cuda.cudaMalloc(16)];
    const tex = linearTexture(cuda, devPtr, 16);
    const at = { x: [0, 1, 2, 3], y: 0 };
    const view = cuda.sample(source, 'tex2D', at, { out: devPtr });
    const readLast = async () => (await pool.sample(tex, 'tex1Dfetch', { x: new Int32Array(COUNT) })).at(-1);
    expect(await readLast()).toBe(view[0]);
    view[0] = 42;
    expect(await readLast()).toBe(42);

    cuda.cudaFree(devPtr);
    cuda.cudaMalloc(16);
    expect(thrownBy(() => cuda.sample(source, 'tex2D', at, { out: view })).id).toBe('freed-pointer');
    await expect(pool.sample(source, 'tex2D', at, { out: view })).rejects.toMatchObject({ id: 'freed-pointer' });
  });
});

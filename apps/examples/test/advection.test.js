import { createRuntime } from 'subtexel';
import { expect, test } from 'vitest';
import { advect } from '../dist/advection/advection.js';
import { noise } from './support/numbers.js';

const SIDE = 21;

test.each(['reference', 'object'])(
  'through the %s, a spinning disc takes the step that algebra predicts',
  async (through) => {
    // Velocity is linear in position, so interpolation is exact; and these offsets are whole 256ths of a cell.
    const [spin, dt] = [1 / 8, 1 / 2];
    const velocityAt = (x, y) => [-spin * y, spin * x];
    const cells = Array.from({ length: SIDE ** 2 }, (_, i) => [(i % SIDE) - 10, Math.floor(i / SIDE) - 10]);
    const velocities = Float32Array.from(cells.flatMap(([x, y]) => velocityAt(x, y)));

    const result = advect(await createRuntime(), { side: SIDE, velocities }, { through, steps: 1, dt });

    cells.forEach(([x, y], i) => {
      if (Math.max(Math.abs(x), Math.abs(y)) === 10) return; // The edge's fluid may come from outside.
      const [u, v] = velocityAt(x, y);
      const expected = velocityAt(x - dt * u, y - dt * v);
      expect([result[2 * i], result[2 * i + 1]]).toEqual(expected.map((value) => expect.closeTo(value, 6)));
    });
  },
);

test.each(['simd', 'scalar'])(
  "%s: the migrated object gives the reference's bits, past the edges too",
  async (backend) => {
    const warnings = [];
    const cuda = await createRuntime({ backend, onWarning: (warning) => warnings.push(warning) });
    const flow = { side: SIDE, velocities: noise(2 * SIDE ** 2).map((value) => 12 * value - 6) };
    const [before, after] = ['reference', 'object'].map((through) =>
      advect(cuda, flow, { through, steps: 5, dt: 0.7 }),
    );
    expect(before).not.toEqual(flow.velocities);
    expect(new Uint32Array(after.buffer)).toEqual(new Uint32Array(before.buffer));
    expect(warnings).toEqual([]);
  },
);

import { expect, test } from 'vitest';
import { ByteReader, ByteWriter, writePadded } from '../src/instrument/wasm/bytes.js';
import { fixture, runSource } from './support/run.js';

test.each([true, false])(
  'barriers, arguments, static data and NaNs survive the pass (memcheck: %s)',
  async (memcheck) => {
    const { status, stdout, stderr } = await runSource(fixture('instrument/suspension.cu'), { memcheck });
    expect([status, stderr]).toEqual([0, '']);
    const lines = stdout
      .trim()
      .split('\n')
      .map((line) => line.split(' '));
    expect(lines).toHaveLength(5);
    expect(lines.map(([actual]) => actual)).toEqual(lines.map(([, expected]) => expected));
  },
);

test.each([0, 63, 64, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1])(
  'the address %d reads back from each LEB128 form',
  (address) => {
    const writer = new ByteWriter();
    writer.signed(address);
    writer.unsigned(address);
    const positions = [writer.padded(), writer.padded()];
    const bytes = writer.finish();
    positions.forEach((position, index) => writePadded(bytes, position, address, index === 0));
    const reader = new ByteReader(bytes);
    expect([reader.signed(), reader.unsigned(), reader.signed(), reader.unsigned()]).toEqual([
      address | 0,
      address,
      address | 0,
      address,
    ]);
  },
);

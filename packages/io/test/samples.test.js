import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readTexture } from '../dist/index.js';
import { expectRefusal, isWhole, read, samplesFolder } from './helpers.js';

if (!samplesFolder) console.warn("Skipping the tests on other projects' files: ../shared/samples is not there.");

const load = (name) => readFileSync(new URL(name, samplesFolder));
const names = samplesFolder
  ? readdirSync(samplesFolder, { recursive: true }).filter((name) => /\.(?!json|md)\w+$/.test(name))
  : [];
const RAW = {
  'cuda-samples/Bucky.raw': { shape: [32, 32, 32], type: 'uchar' },
  'cuda-samples/ref_texture3D.bin': { shape: [512, 512], type: 'uint' },
};

describe.skipIf(!samplesFolder)("other projects' files", () => {
  test.each(names)('%s is read, unless it is Basis', (name) => {
    if (name.includes('UASTC')) expectRefusal(load(name), 'no-cuda-format', /Basis/);
    else expect(isWhole(readTexture(load(name), { name, onWarning() {}, ...RAW[name] }))).toBe(true);
  });

  test('each PNG equals its JSON values', () => {
    const suite = names.filter((name) => /^pngsuite.*png$/.test(name));
    expect(suite).not.toHaveLength(0);
    for (const name of suite) {
      const { values, format } = read(load(name));
      const opaque = format.startsWith('uchar') ? 255 : 65535;
      const rgba = {
        1: (grey) => [grey, grey, grey, opaque],
        2: (value, index) => (index % 2 ? value : [value, value, value]),
        4: (value) => value,
      }[format.at(-1)];
      expect(values.flatMap(rgba), name).toEqual(JSON.parse(load(name.replace('.png', '.json'))));
    }
  });

  test('the same data reads the same however it is stored', () => {
    expect(read(load('pynrrd/BallBinary30x30x30_gz.nrrd'))).toEqual(read(load('pynrrd/BallBinary30x30x30.nrrd')));
    expect(read(load('image-dds/DX9_BC1_UNORM.dds'))).toEqual(read(load('image-dds/DX10_BC1_UNORM.dds')));
  });
});

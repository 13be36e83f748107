// The pictures that NVIDIA's CUDA samples ship as their GPUs' output.

import { existsSync, readFileSync } from 'node:fs';
import { createRuntime } from 'subtexel';
import { readTexture } from 'subtexel/io';
import { describe, expect, test } from 'vitest';
import { sampleBicubic } from '../dist/bicubic/bicubic.js';
import { toByte } from '../dist/pictures.js';
import { loadRotate } from '../dist/ported-kernel/rotate.js';
import { renderVolume } from '../dist/volume-renderer/render.js';
import { countDifferences, maxDifference } from './support/numbers.js';

const SAMPLES = new URL('../../../../shared/samples/cuda-samples/', import.meta.url);
const SIDE = 512;

const present = existsSync(SAMPLES);
if (!present) process.stderr.write("Skipping NVIDIA's reference pictures: their files are not beside the checkout.\n");

const bytesOf = (name) => readFileSync(new URL(name, SAMPLES));
const read = (name, options) => readTexture(bytesOf(name), { name, ...options });
const redOf = (name) => read(name).levels[0].filter((_, i) => i % 4 === 0);
const bucky = () => read('Bucky.raw', { shape: '32x32x32', type: 'uchar1' });

function coordinates(xOf, yOf) {
  const x = Float32Array.from({ length: SIDE * SIDE }, (_, i) => xOf(i % SIDE));
  return { x, y: x.map((_, i) => yOf(Math.floor(i / SIDE))) };
}

function smoothBytes(address, normalizedCoords) {
  const addressMode = [address, address, address];
  return { filterMode: 'cudaFilterModeLinear', readMode: 'cudaReadModeNormalizedFloat', addressMode, normalizedCoords };
}

function magnifiedTeapot(cuda) {
  const tex = cuda.createTexture(read('teapot512.pgm'), smoothBytes('cudaAddressModeClamp', false));
  const magnify = (shift) => (index) => (index - 256) / 8 + 256 - shift;
  return { tex, ...coordinates(magnify(9.375), magnify(101)) };
}

describe.runIf(present).each(['simd', 'scalar'])('%s', async (backend) => {
  const cuda = await createRuntime({ backend });
  const teapot = () => Float32Array.from(read('teapot512.pgm').levels[0], (value) => value / 255);

  test('ref_rotated.pgm, from a kernel: every pixel', async () => {
    const rotate = await loadRotate(cuda);
    const picture = Uint8Array.from(rotate(teapot(), SIDE, 0.5), toByte);
    expect(countDifferences(picture, read('ref_rotated.pgm').levels[0])).toBe(0);
  });

  test('ref_rotated.pgm, from a batch: every pixel', () => {
    const { fround } = Math;
    const [c, s] = [Math.cos(0.5), Math.sin(0.5)].map(fround);
    const centred = (index) => index - 256;
    const { x: u, y: v } = coordinates(centred, centred);
    const x = u.map((_, i) => fround(fround(u[i] * c) - fround(v[i] * s)) / SIDE + 0.5);
    const y = u.map((_, i) => fround(fround(v[i] * c) + fround(u[i] * s)) / SIDE + 0.5);
    const tex = cuda.createTexture(
      { desc: cuda.cudaCreateChannelDesc('float'), extent: { width: SIDE, height: SIDE }, levels: [teapot()] },
      { ...smoothBytes('cudaAddressModeWrap', true), readMode: 'cudaReadModeElementType' },
    );
    const picture = Uint8Array.from(cuda.sample(tex, 'tex2D', { x, y }), toByte);
    expect(countDifferences(picture, read('ref_rotated.pgm').levels[0])).toBe(0);
  });

  test('ref_texture3D.bin: every pixel', () => {
    const tex = cuda.createTexture(bucky(), smoothBytes('cudaAddressModeWrap', true));
    const normalise = (index) => index / SIDE;
    const picture = Uint8Array.from(
      cuda.sample(tex, 'tex3D', { ...coordinates(normalise, normalise), z: 0.5 }),
      toByte,
    );
    expect(countDifferences(picture, new Uint32Array(Uint8Array.from(bytesOf('ref_texture3D.bin')).buffer))).toBe(0);
  });

  test('1_bilinear.ppm: every pixel', () => {
    const { tex, x, y } = magnifiedTeapot(cuda);
    const picture = Uint8Array.from(cuda.sample(tex, 'tex2D', { x, y }), toByte);
    expect(countDifferences(picture, redOf('1_bilinear.ppm'))).toBe(0);
  });

  test('3_fastbicubic.ppm: the spline weights are float64 here, which moves at most 12 pixels, by one', () => {
    const { tex, x, y } = magnifiedTeapot(cuda);
    const picture = Uint8Array.from(sampleBicubic(cuda, tex, x, y), toByte);
    const expected = redOf('3_fastbicubic.ppm');
    expect(countDifferences(picture, expected)).toBeLessThanOrEqual(12);
    expect(maxDifference(picture, expected)).toBeLessThanOrEqual(1);
  });
});

test.runIf(present)(
  'ref_volume.ppm: rays are float64 here, yet 98.96% of bytes match and none is off by over 2',
  async () => {
    const withoutAlpha = ({ levels }) => levels[0].filter((_, i) => i % 4 < 3);
    const picture = withoutAlpha(renderVolume(await createRuntime(), bucky(), SIDE));
    const expected = withoutAlpha(read('ref_volume.ppm'));
    expect(1 - countDifferences(picture, expected) / expected.length).toBeGreaterThanOrEqual(0.9896);
    expect(maxDifference(picture, expected)).toBeLessThanOrEqual(2);
  },
);

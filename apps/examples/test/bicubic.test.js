import { createRuntime } from 'subtexel';
import { expect, test } from 'vitest';
import { sampleBicubic } from '../dist/bicubic/bicubic.js';
import { greyPicture } from '../dist/pictures.js';
import { maxDifference, noise } from './support/numbers.js';

const SIDE = 9;
const texels = Uint8Array.from(noise(SIDE * SIDE), (value) => 256 * value);

const spline = (distance) => (Math.max(2 - distance, 0) ** 3 - 4 * Math.max(1 - distance, 0) ** 3) / 6;
const clamp = (index) => Math.min(Math.max(index, 0), SIDE - 1);

function convolve(x, y) {
  let sum = 0;
  for (let row = -4; row < SIDE + 4; row++) {
    for (let column = -4; column < SIDE + 4; column++) {
      const weight = spline(Math.abs(column + 0.5 - x)) * spline(Math.abs(row + 0.5 - y));
      sum += (weight * texels[clamp(row) * SIDE + clamp(column)]) / 255;
    }
  }
  return sum;
}

test('four fetches give the sixteen-texel B-spline, as nearly as 8-bit weights allow', async () => {
  const cuda = await createRuntime();
  const tex = cuda.createTexture(greyPicture(texels, SIDE), {
    filterMode: 'cudaFilterModeLinear',
    readMode: 'cudaReadModeNormalizedFloat',
    addressMode: ['cudaAddressModeClamp', 'cudaAddressModeClamp'],
  });
  const [x, y] = [2, 3].map((seed) => noise(500, seed * 0x9e3779b9).map((value) => (SIDE + 2) * value - 1));
  const expected = Float64Array.from(x, (_, i) => convolve(x[i], y[i]));
  expect(maxDifference(sampleBicubic(cuda, tex, x, y), expected)).toBeLessThan(1 / 256);
});

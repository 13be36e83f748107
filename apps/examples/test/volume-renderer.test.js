import { channelDescOf, createRuntime } from 'subtexel';
import { expect, test } from 'vitest';
import { renderVolume } from '../dist/volume-renderer/render.js';

const cuda = await createRuntime();
const FAINT_RED_TO_BLUE = [
  [1, 0, 0, 0.1],
  [0, 0, 1, 0.1],
];

/** The pixels of a 4×4 view of a volume with a far and a near voxel. Only the ray of pixel (2, 2) is central. */
function render(far, near) {
  const extent = { width: 1, height: 1, depth: 2 };
  const volume = { desc: channelDescOf('uchar1'), extent, levels: [Uint8Array.of(far, near)] };
  const [pixels] = renderVolume(cuda, volume, 4, FAINT_RED_TO_BLUE).levels;
  return (column, row) => [...pixels.subarray(4 * (4 * row + column)).subarray(0, 3)];
}

test('a uniform fog follows the Beer–Lambert law, and rays that miss it stay black', () => {
  // An opacity of 0.005 every 0.01 is an extinction of 0.5, over a path of 2.
  const brightness = Math.trunc(255 * (1 - Math.exp(-1)));
  expect(render(0, 0)(2, 2)).toEqual([brightness, 0, 0]);
  expect(render(255, 255)(2, 2)).toEqual([0, 0, brightness]);
  expect(render(255, 255)(0, 0)).toEqual([0, 0, 0]);
});

test('what is near hides what is far', () => {
  const [red, , blue] = render(0, 255)(2, 2);
  expect(red).toBeGreaterThan(0);
  expect(blue).toBeGreaterThan(1.4 * red);
});

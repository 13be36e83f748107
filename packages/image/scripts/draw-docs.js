// Draws the pictures of docs/image.md with the built packages.
import { writeFileSync } from 'node:fs';
import { channelDescOf } from '@subtexel/core';
import { applyLut, remap, resize, rotate, warp } from '@subtexel/image';
import { readLut, writeTexture } from '@subtexel/io';

const GAP = 12;

function paint(width, height, colorAt) {
  const colors = Array.from({ length: width * height }, (_, i) => colorAt(i % width, Math.floor(i / width)));
  return { data: Uint8Array.from(colors.flat()), width, height };
}

const pixelAt = ({ data, width, height }, x, y) =>
  x >= 0 && x < width && y >= 0 && y < height ? [...data.subarray(4 * (y * width + x)).subarray(0, 4)] : undefined;

/** Writes pictures side by side. */
function save(name, ...images) {
  const height = Math.max(...images.map((image) => image.height));
  const lefts = images.map((_, i) => images.slice(0, i).reduce((left, { width }) => left + width + GAP, 0));
  const width = lefts.at(-1) + images.at(-1).width;
  const colorAt = (x, y) =>
    images.map((image, i) => pixelAt(image, x - lefts[i], y - ((height - image.height) >> 1))).find(Boolean) ?? [
      0, 0, 0, 0,
    ];
  const texture = {
    desc: channelDescOf('uchar4'),
    extent: { width, height, depth: 0 },
    levels: [paint(width, height, colorAt).data],
  };
  writeFileSync(new URL(`../../../docs/image/${name}.png`, import.meta.url), writeTexture(texture, 'png'));
}

/** A striped sun in a blue sky, over a chequered floor. */
const large = paint(640, 480, (x, y) => {
  if (y >= 320) return (Math.floor(x / 40) + Math.floor(y / 40)) % 2 ? [46, 125, 80, 255] : [226, 240, 205, 255];
  if (Math.hypot(x - 420, y - 160) < 120) return (x + y) % 4 < 2 ? [215, 50, 30, 255] : [255, 225, 70, 255];
  return [60 + 12 * (y >> 5), 130 + 9 * (y >> 5), 225, 255];
});
const card = await resize(large, { width: 144 });
save('resize', card, await resize(large, { width: 144, antialias: false }));
save('rotate', card, await rotate(card, 20));

const floor = [150, 0, -12000, 0, 0, -12000, 0, 1, -8];
save(
  'warp',
  await warp(card, [1.5, 0.5, -40, 0, 1.7, 0, 0, 0.006, 1], { fit: true }),
  await warp(card, floor, { width: 200, height: 108, edge: 'wrap' }),
);

const { width, height } = card;
const x = Array.from({ length: width * height }, (_, i) => (i % width) + 0.5 + 5 * Math.sin(Math.floor(i / width) / 6));
const y = Array.from({ length: width * height }, (_, i) => Math.floor(i / width) + 0.5);
save('remap', card, await remap(card, { x, y, width, height }, { edge: 'mirror' }));

const sepia = [0, 1, 2, 3, 4, 5, 6, 7].map((corner) => {
  const luma = 0.3 * (corner & 1) + 0.59 * ((corner >> 1) & 1) + 0.11 * (corner >> 2);
  return [0.12 + 0.88 * luma, 0.04 + 0.86 * luma, 0.72 * luma].join(' ');
});
save('lut', card, await applyLut(card, readLut(new TextEncoder().encode(`LUT_3D_SIZE 2\n${sepia.join('\n')}\n`))));

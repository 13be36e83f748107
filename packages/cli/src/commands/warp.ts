import { PICTURE_FLAGS } from '../files/picture-file.js';
import { FILE_FLAGS } from '../files/texture-file.js';
import { defineCommand } from '../shell/command.js';
import { THREADS_FLAG } from '../texture/batches.js';
import { SAMPLER_FLAGS } from '../texture/sampler-flags.js';
import { loadSetup } from '../texture/setup.js';
import { checkGeometry, GEOMETRY_FLAGS, planWarp } from '../warp/plan.js';
import { renderWarp } from '../warp/render.js';

/** `subtexel warp` */
export const warp = defineCommand({
  name: 'warp',
  summary: 'resample an image, or slice a volume',
  operands: [{ name: 'IN', help: 'an image, a volume or a texture file' }],
  flags: { ...PICTURE_FLAGS, ...GEOMETRY_FLAGS, ...SAMPLER_FLAGS, ...FILE_FLAGS, threads: THREADS_FLAG },
  examples: [
    ['photo.png --rotate 30 -o turned.png', 'Turn a picture'],
    ['photo.png --scale 0.25 --address mirror --size 800x600 -o tiles.png', 'Shrink it and tile the rest'],
    ['photo.png --matrix 1,0.2,0,0,1,0 -o sheared.npy', 'Keep the floats that a GPU would give'],
    ['volume.npy --slice 3 -o slice.png', 'Look at one slice of a volume'],
  ],
  async run([path], flags, terminal) {
    checkGeometry(flags);
    await renderWarp(planWarp(await loadSetup(path, flags, terminal), flags, path), flags, terminal);
  },
});

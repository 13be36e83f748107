import { checkPictureFlags, PICTURE_FLAGS, WINDOW_FLAG } from '../files/picture-file.js';
import { FILE_FLAGS, preferUpright } from '../files/texture-file.js';
import { defineCommand } from '../shell/command.js';
import { toggle } from '../shell/flags.js';
import { THREADS_FLAG } from '../texture/batches.js';
import { PICTURE_FILTER_FLAG, SAMPLER_FLAGS } from '../texture/sampler-flags.js';
import { loadSetup } from '../texture/setup.js';
import { checkGeometry, GEOMETRY_FLAGS, planWarp } from '../warp/plan.js';
import { renderWarp } from '../warp/render.js';

/** `subtexel warp` */
export const warp = defineCommand({
  operands: [{ name: 'IN', help: 'an image, a volume or a texture file' }],
  flags: {
    ...PICTURE_FLAGS,
    ...GEOMETRY_FLAGS,
    antialias: toggle('where the picture shrinks, average the area that each pixel covers'),
    premultiply: toggle('weight colours by alpha, so that transparent pixels leave no dark fringe'),
    window: WINDOW_FLAG,
    ...SAMPLER_FLAGS,
    filter: PICTURE_FILTER_FLAG,
    ...FILE_FLAGS,
    threads: THREADS_FLAG,
  },
  examples: [
    ['photo.png --rotate 30 -o turned.png', 'Turn a picture'],
    ['logo.png --rotate 30 --fit --border 0 --premultiply -o whole.png', 'Keep its corners, on a clear ground'],
    ['photo.png --scale 0.25 --antialias --address mirror --size 800x600 -o tiles.png', 'Shrink it and tile the rest'],
    ['photo.png --matrix 1,0.2,0,0,1,0 -o sheared.npy', 'Keep the floats that a GPU would give'],
    ['volume.npy --slice 3 --window -160,240 -o slice.png', 'Look at one slice of a CT volume'],
  ],
  async run([path], flags, terminal) {
    checkGeometry(flags);
    checkPictureFlags(flags);
    const filter = flags.filter === 'cubic' ? undefined : flags.filter;
    const setup = await loadSetup(path, { ...preferUpright(flags), filter }, terminal);
    await renderWarp(planWarp(setup, flags, path), flags, terminal);
  },
});

import { shapeOf } from '@subtexel/core';
import { resize as resizeImage } from '@subtexel/image';
import { checkPictureFlags, deliverPicture, PICTURE_FLAGS, WINDOW_FLAG } from '../files/picture-file.js';
import { decodeTexture, FILE_FLAGS, preferUpright, readFileBytes } from '../files/texture-file.js';
import { defineCommand } from '../shell/command.js';
import { InputError, UsageError } from '../shell/errors.js';
import { integer, size, toggle } from '../shell/flags.js';
import { THREADS_FLAG } from '../texture/batches.js';
import { isLayered } from '../texture/host.js';
import { PICTURE_FILTER_FLAG, SAMPLER_FLAGS } from '../texture/sampler-flags.js';
import { setupFor } from '../texture/setup.js';
import { filterPicture } from '../warp/filtered.js';
import { GEOMETRY_FLAGS } from '../warp/plan.js';
import { encodingOfReads } from '../warp/render.js';

/** `subtexel resize` */
export const resize = defineCommand({
  operands: [{ name: 'IN', help: 'a picture' }],
  flags: {
    ...PICTURE_FLAGS,
    width: integer('W', "the result's width; alone, it keeps the aspect ratio", 1),
    height: integer('H', "the result's height; alone, it keeps the aspect ratio", 1),
    size: size('the width and the height'),
    scale: { ...GEOMETRY_FLAGS.scale, help: 'multiply both sides by this' },
    filter: PICTURE_FILTER_FLAG,
    'no-antialias': toggle('when shrinking, read single points instead of averaging areas'),
    'no-premultiply': toggle('do not weight colours by alpha'),
    srgb: SAMPLER_FLAGS.srgb,
    window: WINDOW_FLAG,
    ...FILE_FLAGS,
    threads: THREADS_FLAG,
  },
  examples: [
    ['photo.jpg --width 800 -o small.png', 'Shrink a photo'],
    ['icon.png --scale 4 --filter cubic -o large.png', 'Enlarge it smoothly'],
  ],
  async run([path], flags, terminal) {
    checkPictureFlags(flags);
    const ways = [flags.width ?? flags.height, flags.size, flags.scale].filter((way) => way !== undefined).length;
    if (ways !== 1) {
      const message = ways === 0 ? 'resize needs a size' : 'the size is given twice';
      throw new UsageError(message, 'give --width, --height or both, or else --size, or else --scale');
    }
    if (flags.size?.length === 3)
      throw new UsageError('--size has a depth, but resize makes a flat picture', 'use --size WxH');

    const host = decodeTexture(await readFileBytes(path, flags), preferUpright(flags), terminal);
    if (host.extent.depth > 1) {
      const what = isLayered(host) ? 'layers' : shapeOf(host.extent, host.flags) === '3D' ? 'slices' : 'faces';
      throw new InputError(
        `${path}: has ${host.extent.depth} ${what}, but resize takes a flat picture`,
        "use 'subtexel warp'",
      );
    }
    const scaled = (side: number) => flags.scale && Math.max(1, Math.round(flags.scale * side));
    const [width = flags.width, height = flags.height] =
      flags.size ?? [host.extent.width, host.extent.height || 1].map(scaled);

    const setup = setupFor(host, { srgb: flags.srgb });
    const encoding = encodingOfReads(setup, flags);
    const filtering = { ...flags, antialias: !flags['no-antialias'], premultiply: !flags['no-premultiply'] };
    await deliverPicture(flags, encoding, terminal, () =>
      filterPicture(setup, filtering, encoding, terminal, (image, options) =>
        resizeImage(image, { ...options, width: width!, height }),
      ),
    );
  },
});

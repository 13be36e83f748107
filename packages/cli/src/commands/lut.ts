import { readLut } from '@subtexel/io';
import { createSamples, encodingFor, quantize } from '../files/encoding.js';
import { readBytes } from '../files/input-file.js';
import { checkPictureFlags, deliverPicture, PICTURE_FLAGS } from '../files/picture-file.js';
import { decodeTexture, FILE_FLAGS, preferUpright, readFileBytes } from '../files/texture-file.js';
import { defineCommand } from '../shell/command.js';
import { UsageError } from '../shell/errors.js';
import { choice } from '../shell/flags.js';
import { Batches, FETCHES_IN_A_RUN, THREADS_FLAG } from '../texture/batches.js';
import { createGrader, loadPixels } from '../texture/grade.js';
import { formatOf } from '../texture/host.js';
import { SAMPLER_FLAGS } from '../texture/sampler-flags.js';
import { texelsOf } from '../texture/texels.js';
import { openRuntime } from '../texture/upload.js';

const PIXELS_IN_CACHE = 1 << 14;

/** `subtexel lut` */
export const lut = defineCommand({
  operands: [
    { name: 'IN', help: 'an image, a volume or a texture file' },
    { name: 'TABLE.cube', help: 'a 1D table, a 3D table, or a shaper and a 3D table' },
  ],
  flags: {
    ...PICTURE_FLAGS,
    interpolation: choice(
      ['trilinear', 'tetrahedral'],
      "in a 3D table: trilinear (default, a GPU's) or tetrahedral",
      'KIND',
    ),
    filter: SAMPLER_FLAGS.filter,
    precision: SAMPLER_FLAGS.precision,
    ...FILE_FLAGS,
    threads: { ...THREADS_FLAG, help: 'how many threads fetch (default 1); the bits are the same' },
  },
  examples: [
    ['photo.png grade.cube -o graded.png', 'Grade a picture as a GPU would'],
    ['photo.png grade.cube --interpolation tetrahedral -o graded.png', 'As video editors do'],
    ['photo.png grade.cube --precision float32 --bits 16 -o graded.png', 'With exact weights, into 16 bits'],
  ],
  async run([path, tablePath], flags, terminal) {
    checkPictureFlags(flags);
    const isFloat32Blend = flags.filter !== 'cudaFilterModePoint' && (flags.precision ?? 'float32') === 'float32';
    if (flags.interpolation === 'tetrahedral' && !isFloat32Blend) {
      throw new UsageError(
        '--interpolation tetrahedral always blends in float32',
        'leave --filter and --precision out',
      );
    }
    const host = decodeTexture(await readFileBytes(path, flags), preferUpright(flags), terminal);
    const tables = readLut(await readBytes(tablePath), { name: tablePath, onWarning: terminal.warn });
    const opaque = formatOf(host.desc).channels === 1 || host.sourceChannels === 3;
    const encoding = { ...encodingFor(host, flags), opaque, gain: 1 };

    await deliverPicture(flags, encoding, terminal, async () => {
      const cuda = await openRuntime(terminal);
      const source = await texelsOf(host, terminal);
      const pixels = source.values.length / source.channels;
      const Floats = flags.precision === 'float64' ? Float64Array : Float32Array;
      // Each run is rounded as soon as it is graded, so a picture of bytes is never held as floats.
      const values = encoding.bits ? createSamples(encoding.bits, 4 * pixels) : new Floats(4 * pixels);
      // Most of the work lies around the fetches, so by default they stay on this thread, in runs that fit the cache.
      const runLength = (flags.threads ?? 1) > 1 ? FETCHES_IN_A_RUN : PIXELS_IN_CACHE;
      const run = new Floats(4 * Math.min(pixels, runLength));
      let clipped = 0;
      await Batches.use(cuda, flags.threads, async (batches) => {
        const grade = createGrader(cuda, batches, tables, flags);
        for (let first = 0; first < pixels; first += runLength) {
          if (first > 0) terminal.progress(first / pixels);
          const rgba = run.subarray(0, 4 * (pixels - first));
          loadPixels(source, host.maxValue ?? source.fullScale, first, rgba);
          await grade(rgba);
          if (encoding.bits) clipped += quantize(rgba, 4, values.subarray(4 * first), encoding);
          else values.set(rgba, 4 * first);
        }
      });
      return { size: source.size, channels: 4, values, clipped };
    });
  },
});

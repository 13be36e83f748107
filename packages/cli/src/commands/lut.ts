import { readLut, type LutTable } from '@subtexel/io';
import { readBytes } from '../files/input-file.js';
import { bitsFor, deliverPicture, PICTURE_FLAGS } from '../files/picture-file.js';
import { decodeTexture, FILE_FLAGS, readFileBytes } from '../files/texture-file.js';
import { defineCommand } from '../shell/command.js';
import { Batches, FETCHES_IN_A_RUN, THREADS_FLAG } from '../texture/batches.js';
import { formatOf } from '../texture/host.js';
import { SAMPLER_FLAGS } from '../texture/sampler-flags.js';
import { setupFor } from '../texture/setup.js';
import { texelsOf, type Numbers, type Texels } from '../texture/texels.js';
import { openRuntime, upload } from '../texture/upload.js';

/** Fetches from one table: at x for a 1D table, at x, y and z for a 3D one. */
type TableFetch = (columns: { x: Float32Array; y?: Float32Array; z?: Float32Array }) => Promise<Numbers>;

/** Pixels from `first` on as RGBA, 1 being full intensity. Grey becomes three equal channels. */
function loadPixels(
  { values, channels, fullScale }: Texels & { fullScale: number },
  first: number,
  rgba: Numbers,
): void {
  const hasAlpha = channels > 1;
  for (let i = 0; i < rgba.length; i++) {
    const pixel = first + (i >> 2);
    const channel = i & 3;
    if (channel < 3) rgba[i] = values[pixel * channels + (channels === 4 ? channel : 0)] / fullScale;
    else rgba[i] = hasAlpha ? values[(pixel + 1) * channels - 1] / fullScale : 1;
  }
}

/** Replaces the colours of `rgba` by a table's. The ends of its domain lie on the centres of its first and last texels. */
async function grade(rgba: Numbers, { domain, extent }: LutTable, fetch: TableFetch): Promise<void> {
  const count = rgba.length / 4;
  const [x, y, z] = [0, 1, 2].map((channel) => {
    const [min, max] = [domain.min[channel], domain.max[channel]];
    const column = new Float32Array(count);
    for (let i = 0; i < count; i++)
      column[i] = ((rgba[4 * i + channel] - min) / (max - min)) * (extent.width - 1) + 0.5;
    return column;
  });
  const colors = extent.depth > 0 ? await fetch({ x, y, z }) : undefined;
  for (const [channel, column] of [x, y, z].entries()) {
    const results = colors ?? (await fetch({ x: column }));
    for (let i = channel; i < rgba.length; i += 4) rgba[i] = results[i];
  }
}

/** `subtexel lut` */
export const lut = defineCommand({
  name: 'lut',
  summary: 'grade an image through a 1D or 3D table',
  operands: [
    { name: 'IN', help: 'an image, a volume or a texture file' },
    { name: 'TABLE.cube', help: 'a 1D table, a 3D table, or a shaper and a 3D table' },
  ],
  flags: {
    ...PICTURE_FLAGS,
    filter: SAMPLER_FLAGS.filter,
    precision: SAMPLER_FLAGS.precision,
    ...FILE_FLAGS,
    threads: THREADS_FLAG,
  },
  examples: [
    ['photo.png grade.cube -o graded.png', 'Grade a picture as a GPU would'],
    ['photo.png grade.cube --precision float32 --bits 16 -o graded.png', 'With exact weights, into 16 bits'],
  ],
  async run([path, tablePath], flags, terminal) {
    const host = decodeTexture(await readFileBytes(path, flags), flags, terminal);
    const tables = readLut(await readBytes(tablePath), { name: tablePath, onWarning: terminal.warn });
    const format = formatOf(host.desc);
    const encoding = { bits: bitsFor(format, flags.bits), opaque: format.channels === 1 || host.sourceChannels === 3 };

    await deliverPicture(flags.output, encoding, terminal, async () => {
      const cuda = await openRuntime(terminal);
      const source = texelsOf(cuda, host);
      const pixels = source.values.length / source.channels;
      const values = new (flags.precision === 'float64' ? Float64Array : Float32Array)(4 * pixels);
      const stages = tables.map((table) => {
        const setup = setupFor(table, flags);
        const fetch = table.extent.depth > 0 ? ('tex3D' as const) : ('tex1D' as const);
        return { table, fetch, arithmetic: setup.arithmetic, texture: upload(cuda, setup, fetch) };
      });

      await Batches.use(cuda, flags.threads, async (batches) => {
        for (let first = 0; first < pixels; first += FETCHES_IN_A_RUN) {
          if (first > 0) terminal.progress(first / pixels);
          const rgba = values.subarray(4 * first, 4 * (first + FETCHES_IN_A_RUN));
          loadPixels(source, first, rgba);
          for (const { table, texture, fetch, arithmetic } of stages) {
            await grade(rgba, table, (columns) =>
              batches.sample(texture, fetch, columns, { ...arithmetic, count: rgba.length / 4 }),
            );
          }
        }
      });
      return { size: source.size, channels: 4, values };
    });
  },
});

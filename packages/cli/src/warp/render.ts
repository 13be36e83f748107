import { bitsFor, deliverPicture, isQuantized, type PictureTarget } from '../files/picture-file.js';
import { countOf } from '../numbers.js';
import type { Terminal } from '../shell/terminal.js';
import { Batches } from '../texture/batches.js';
import { formatOf, readsIntegers } from '../texture/host.js';
import { openRuntime, upload } from '../texture/upload.js';
import type { WarpPlan } from './plan.js';

/** Runs a warp, writes the picture and says where. */
export async function renderWarp(
  { setup, fetch, size, grid }: WarpPlan,
  { output, bits: askedBits, threads }: { output: PictureTarget; bits?: string; threads?: number },
  terminal: Terminal,
): Promise<void> {
  const { host, texDesc, arithmetic } = setup;
  const format = formatOf(host.desc);
  const encoding = {
    bits: bitsFor(format, askedBits),
    integers: readsIntegers(format, texDesc.readMode),
    srgb: Boolean(texDesc.sRGB) && format.component === 'u8' && texDesc.readMode === 'cudaReadModeNormalizedFloat',
    opaque: host.sourceChannels === 3 && format.channels === 4,
  };
  // The kernels make bytes faster, and in a quarter of the memory, where none can be clipped.
  const asBytes =
    isQuantized(output.format) && encoding.bits === 8 && format.component === 'u8' && !encoding.srgb && !setup.view;

  await deliverPicture(output, encoding, terminal, async () => {
    const cuda = await openRuntime(terminal);
    const texture = upload(cuda, setup, fetch);
    const options = { ...arithmetic, ...(asBytes && { output: 'bytes' as const }) };
    const values = await Batches.use(cuda, threads, (batches) =>
      batches.sampleGrid(texture, fetch, grid, options, terminal.progress),
    );
    return { size, channels: values.length / countOf(size), values };
  });
}

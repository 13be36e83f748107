import { encodingFor, type Encoding, type EncodingFlags } from '../files/encoding.js';
import { deliverPicture, type PictureFlags } from '../files/picture-file.js';
import { countOf } from '../numbers.js';
import { InputError } from '../shell/errors.js';
import type { Terminal } from '../shell/terminal.js';
import { Batches } from '../texture/batches.js';
import { formatOf, readsIntegers } from '../texture/host.js';
import type { SamplerFlags } from '../texture/sampler-flags.js';
import type { Setup } from '../texture/setup.js';
import type { Texels } from '../texture/texels.js';
import { openRuntime, upload } from '../texture/upload.js';
import { filterPicture, type Filtering } from './filtered.js';
import type { WarpPlan } from './plan.js';

type WarpFlags = PictureFlags & Filtering & Partial<Pick<SamplerFlags, 'desc' | 'precision' | 'read'>>;

/** The encoding of what a texture's fetches return. */
export function encodingOfReads({ host, texDesc }: Setup, flags: EncodingFlags): Encoding {
  const format = formatOf(host.desc);
  return encodingFor(host, flags, {
    integers: readsIntegers(format, texDesc.readMode),
    srgb: Boolean(texDesc.sRGB) && format.component === 'u8' && texDesc.readMode === 'cudaReadModeNormalizedFloat',
  });
}

async function fetchGrid(
  { setup, fetch, size, grid }: WarpPlan,
  encoding: Encoding,
  threads: number | undefined,
  terminal: Terminal,
): Promise<Texels> {
  // The kernels make bytes faster, and in a quarter of the memory, where none can be clipped.
  const isPlain = encoding.bits === 8 && encoding.gain === 1 && !encoding.srgb && !setup.view;
  const asBytes = isPlain && formatOf(setup.host.desc).component === 'u8';
  const cuda = await openRuntime(terminal);
  const texture = upload(cuda, setup, fetch);
  const options = { ...setup.arithmetic, ...(asBytes && { output: 'bytes' as const }) };
  const values = await Batches.use(cuda, threads, (batches) =>
    batches.sampleGrid(texture, fetch, grid, options, terminal.progress),
  );
  return { size, channels: values.length / countOf(size), values };
}

/** What the command line asks for that single fetches cannot do, if anything. */
function beyondFetches(
  { crossesHorizon }: WarpPlan,
  { antialias, premultiply, filter }: Filtering,
): string | undefined {
  if (antialias) return '--antialias';
  if (premultiply) return '--premultiply';
  if (filter === 'cubic') return '--filter cubic';
  return crossesHorizon ? 'a perspective whose horizon is in view' : undefined;
}

/** What the command line asks for that only fetches can do, if anything. */
function needsFetches({ setup, grid }: WarpPlan, { desc, precision, read }: WarpFlags): string | undefined {
  if (desc) return '--desc';
  if (precision) return '--precision';
  if (read === 'cudaReadModeElementType' && formatOf(setup.host.desc).component[0] !== 'f') return '--read element';
  return grid.level ? '--level' : undefined;
}

/** Runs a warp, writes the picture and says where. */
export async function renderWarp(plan: WarpPlan, flags: WarpFlags, terminal: Terminal): Promise<void> {
  const { setup, homography, grid } = plan;
  const encoding = encodingOfReads(setup, flags);
  const [wish, rival] = [beyondFetches(plan, flags), needsFetches(plan, flags)];
  if (!wish) {
    for (const warning of plan.warnings) if (!rival || warning.id !== 'aliasing') terminal.warn(warning);
    return deliverPicture(flags, encoding, terminal, () => fetchGrid(plan, encoding, flags.threads, terminal));
  }
  if (!homography) {
    throw new InputError(
      `${wish} needs a flat picture, with no slices, layers or faces`,
      'warp one of them to a .npy file first',
    );
  }
  if (rival)
    throw new InputError(`${wish} cannot go with ${rival}, which sets up a GPU's fetches`, 'leave one of them out');
  const { warp } = await import('@subtexel/image');
  await deliverPicture(flags, encoding, terminal, () =>
    filterPicture(setup, flags, encoding, terminal, (image, options) =>
      warp(image, homography, { ...options, width: grid.width, height: grid.height }),
    ),
  );
}

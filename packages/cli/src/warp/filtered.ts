import { srgbToLinear } from '@subtexel/core/internal';
import type { Image, SamplingOptions } from '@subtexel/image';
import { alphaOf, type Encoding } from '../files/encoding.js';
import { UsageError } from '../shell/errors.js';
import type { Terminal } from '../shell/terminal.js';
import { Batches } from '../texture/batches.js';
import type { Setup } from '../texture/setup.js';
import { texelsOf, type Texels } from '../texture/texels.js';
import { openRuntime } from '../texture/upload.js';

const EDGES = {
  cudaAddressModeClamp: 'clamp',
  cudaAddressModeWrap: 'wrap',
  cudaAddressModeMirror: 'mirror',
  cudaAddressModeBorder: 'background',
} as const;
const FILTERS = { cudaFilterModePoint: 'nearest', cudaFilterModeLinear: 'linear', cubic: 'cubic' } as const;

/** What `subtexel/image` can do and a texture unit cannot. */
export interface Filtering {
  readonly filter?: keyof typeof FILTERS;
  readonly antialias?: boolean;
  readonly premultiply?: boolean;
  readonly threads?: number;
}

/** Texels as fetches return them: from 0 to 1, and in linear light if they are read as sRGB. */
function asFloats({ values, channels, fullScale }: Texels & { fullScale: number }, srgb = false): Float32Array {
  if (values instanceof Float32Array) return values;
  const floats = new Float32Array(values.length);
  const alpha = alphaOf(channels);
  const linear = srgb ? Float32Array.from({ length: 256 }, (_, i) => srgbToLinear(i / 255)) : undefined;
  for (let i = 0; i < values.length; i++) {
    floats[i] = linear && i % channels !== alpha ? linear[values[i]] : values[i] / fullScale;
  }
  return floats;
}

/** Runs a function of `subtexel/image` on a flat texture. The result is ready for `encoding`. */
export async function filterPicture(
  { host, texDesc }: Setup,
  { filter = 'cudaFilterModeLinear', antialias = false, premultiply = false, threads }: Filtering,
  encoding: Encoding,
  terminal: Terminal,
  transform: (image: Image, options: SamplingOptions) => Promise<Image>,
): Promise<Texels> {
  const [across, down] = (texDesc.addressMode ?? []) as (keyof typeof EDGES)[];
  if (across !== down) throw new UsageError('this filter takes one --address mode for both axes');
  const source = await texelsOf(host, terminal);
  const { values, channels, fullScale } = source;
  const [width, height = 1] = source.size;
  const sampleArray = encoding.bits === 8 ? Uint8Array : Uint16Array;
  const keepsType = encoding.bits && encoding.gain === 1 && values instanceof sampleArray;
  const border = Array.from({ length: channels }, (_, channel) => texDesc.borderColor?.[channel] ?? 0);

  const options = {
    filter: FILTERS[filter],
    antialias,
    premultiply: premultiply && !encoding.opaque,
    linearLight: Boolean(keepsType && encoding.srgb),
    edge: EDGES[across],
    background: keepsType ? border.map((value) => Math.round(fullScale * Math.min(1, Math.max(0, value)))) : border,
    onProgress: (done: number, total: number) => terminal.progress(done / total),
  };
  const image = { data: keepsType ? values : asFloats(source, encoding.srgb), width, height };
  const result = await Batches.use(await openRuntime(terminal), threads, async (batches) =>
    transform(image, { ...options, pool: await batches.poolFor(width * height) }),
  );
  return { size: [result.width, result.height], channels, values: result.data };
}

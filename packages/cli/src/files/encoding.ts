import { FULL_SCALE, linearToSrgb } from '@subtexel/core/internal';
import type { OutputFormat } from '@subtexel/io';
import { formatOf, type SourceTexture } from '../texture/host.js';
import type { Numbers, Texels } from '../texture/texels.js';

/** Few enough to stay in the cache while each channel has its turn. */
const VALUES_AT_ONCE = 1 << 13;

/** How results become the samples of a file. */
export interface Encoding {
  /** The bits of an unsigned sample. Without them the file keeps the results as they are. */
  readonly bits?: 8 | 16;
  /** The results are texel values, such as 0…255, rather than 0…1. */
  readonly integers?: boolean;
  /** The results are linear light, which a picture stores on the sRGB curve. */
  readonly srgb?: boolean;
  /** The source is marked as sRGB, which a KTX2 file passes on. */
  readonly markedSrgb?: boolean;
  /** The fourth channel was added on reading, and is left out again. */
  readonly opaque?: boolean;
  /** The factor that makes the source's white full intensity, such as 65535 / 4095 for 12-bit samples. */
  readonly gain?: number;
  /** Colours are multiplied by `scale`, moved by `offset`, and cut to 0…1. Alpha is multiplied by `alphaScale`. */
  readonly window?: { readonly scale: number; readonly offset: number; readonly alphaScale: number };
}

/** The flags that decide an encoding. */
export interface EncodingFlags {
  readonly output: { readonly format: OutputFormat };
  readonly bits?: string;
  readonly window?: readonly number[];
}

/** The bits that `--bits` asks for, or else that keep what the source holds. */
function bitsFor(host: SourceTexture, { output, bits, window }: EncodingFlags): Encoding['bits'] {
  const { component, family } = formatOf(host.desc);
  const isUnsigned = component === 'u8' || component === 'u16';
  const quantizes =
    output.format === 'ktx2' ? bits || window || isUnsigned : ['png', 'pgm', 'ppm'].includes(output.format);
  if (!quantizes) return undefined;
  const isWide = !window && family !== 'compressed' && !component.endsWith('8') && !component.startsWith('f');
  return (bits ? bits === '16' : isWide) ? 16 : 8;
}

/** The encoding of what was read from `host` in the way that `read` says. */
export function encodingFor(
  host: SourceTexture,
  flags: EncodingFlags,
  read: Pick<Encoding, 'integers' | 'srgb'> = {},
): Encoding {
  const { component, channels } = formatOf(host.desc);
  const fullScale = FULL_SCALE[component] ?? 1;
  const common = { bits: bitsFor(host, flags), opaque: host.sourceChannels === 3 && channels === 4 };
  if (!flags.window) {
    const gain = host.maxValue && common.bits && !read.integers ? fullScale / host.maxValue : 1;
    return { ...common, ...read, gain, markedSrgb: host.sRGB };
  }
  const [low, high] = flags.window;
  const { slope = 1, intercept = 0 } = host.rescale ?? {};
  const toTexel = read.integers ? 1 : fullScale;
  const alphaScale = toTexel / (host.maxValue ?? fullScale);
  return {
    ...common,
    window: { scale: (toTexel * slope) / (high - low), offset: (intercept - low) / (high - low), alphaScale },
  };
}

/** Which channel is alpha: the last of two or four. */
export const alphaOf = (channels: number): number => (channels % 2 === 0 ? channels - 1 : -1);

/** Results as a window shows them: 0 at its low end and below, 1 at its high end and above. */
export function throughWindow(texels: Texels, { scale, offset, alphaScale }: NonNullable<Encoding['window']>): Texels {
  const { values, channels } = texels;
  const shown =
    values instanceof Float32Array || values instanceof Float64Array ? values : new Float32Array(values.length);
  const alpha = alphaOf(channels);
  for (let i = 0; i < values.length; i++) {
    shown[i] = Math.min(1, Math.max(0, i % channels === alpha ? values[i] * alphaScale : values[i] * scale + offset));
  }
  return { ...texels, values: shown };
}

/** An array for the samples of a file, all at full intensity. */
export function createSamples(bits: 8 | 16, length: number): Uint8Array | Uint16Array {
  return new (bits === 8 ? Uint8Array : Uint16Array)(length).fill(2 ** bits - 1);
}

function quantizeChannel(
  values: Numbers,
  samples: Numbers,
  channel: number,
  channels: number,
  scale: number,
  top: number,
): number {
  let clipped = 0;
  for (let i = channel; i < values.length; i += channels) {
    const raised = scale * values[i] + 0.5;
    if (raised >= 0 && raised < top + 1) samples[i] = raised | 0;
    else {
      samples[i] = raised > 0 ? top : 0;
      clipped++;
    }
  }
  return clipped;
}

/** Colours in linear light as values on the sRGB curve. */
function onSrgbCurve(values: Numbers, channels: number): Float64Array {
  const alpha = alphaOf(channels);
  const encoded = new Float64Array(values);
  for (let i = 0; i < encoded.length; i++) if (i % channels !== alpha) encoded[i] = linearToSrgb(encoded[i]);
  return encoded;
}

/** Rounds results into `samples`, and returns how many had to be clipped. An added fourth channel is left as it is. */
export function quantize(values: Numbers, channels: number, samples: Numbers, encoding: Encoding): number {
  const { bits = 8, integers, srgb, opaque, gain = 1 } = encoding;
  const top = 2 ** bits - 1;
  let clipped = 0;
  for (let start = 0; start < values.length; start += VALUES_AT_ONCE) {
    const [results, to] = [values, samples].map((array) => array.subarray(start, start + VALUES_AT_ONCE));
    const from = srgb ? onSrgbCurve(results, channels) : results;
    for (let channel = 0; channel < (opaque ? 3 : channels); channel++) {
      clipped += quantizeChannel(from, to, channel, channels, (integers ? 1 : top) * gain, top);
    }
  }
  return clipped;
}

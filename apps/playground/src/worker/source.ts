import { formatNameOf, FORMATS, fromHalf, type HostTexture } from '@subtexel/core';
import { arrayShape, type TextureInfo } from '../shared/shape.js';

/** A quartile is estimated from about this many texels. */
const QUARTILE_SAMPLES = 4096;

/** The finite values that one channel of level 0 holds. */
export interface ChannelStatistics {
  least: number;
  greatest: number;
  /** Three quarters of the values above zero lie below this. */
  upperQuartile: number;
}

/** A texture in host memory, with what is worth working out only once. */
export interface Source extends TextureInfo {
  host: HostTexture;
  /** Absent for packed and compressed formats. */
  statistics?: ChannelStatistics[];
  /** The value that the file calls white, where that is not the type's largest. */
  maxValue?: number;
}

function statisticsOf(
  texels: HostTexture['levels'][number],
  channel: number,
  channels: number,
  decode: (stored: number) => number,
): ChannelStatistics {
  let [least, greatest, positives] = [Infinity, -Infinity, 0];
  const stride = Math.ceil(texels.length / channels / QUARTILE_SAMPLES);
  const samples: number[] = [];
  for (let index = channel; index < texels.length; index += channels) {
    const value = decode(Number(texels[index]));
    if (!Number.isFinite(value)) continue;
    if (value < least) least = value;
    if (value > greatest) greatest = value;
    if (value > 0 && positives++ % stride === 0) samples.push(value);
  }
  const upperQuartile = samples.sort((a, b) => a - b)[Math.floor(0.75 * samples.length)] ?? 0;
  return least <= greatest ? { least, greatest, upperQuartile } : { least: 0, greatest: 1, upperQuartile };
}

/** Describes a host texture. */
export function sourceOf(host: HostTexture & { maxValue?: number }): Source {
  const format = formatNameOf(host.desc);
  if (!format) throw new Error('CUDA has no format for these texels.');
  const { family, component, channels } = FORMATS[format];
  const shape = arrayShape(host.extent, host.flags, host.levels.length);
  const source = { host, format, shape, maxValue: host.maxValue };
  if (family === 'compressed' || family === 'packed') return source;
  const decode = component === 'f16' ? fromHalf : Number;
  const statistics = Array.from({ length: channels }, (_, at) => statisticsOf(host.levels[0], at, channels, decode));
  return { ...source, statistics };
}

import {
  type ChannelDesc,
  type Explanation,
  type Extent,
  type FetchName,
  type FormatInfo,
  FORMATS,
  levelExtent,
  packedSize,
  type PackedSize,
} from '@subtexel/core';
import { channelCount, readsIntegers } from '../../shared/display.js';
import { type Argument, probeArguments } from '../../shared/fetch-arguments.js';
import { channelsOf, exactText } from '../../shared/numbers.js';
import { type Sampler, type Setup, texDescOf } from '../../shared/setup.js';
import { placedShape, resourceOf } from '../../shared/shape.js';
import { arrayFlags } from '../place.js';
import type { Source } from '../source.js';

/** A texture with no more values than this is written out whole. */
const WHOLE_TEXTURE_VALUES = 64;

/** Consecutive stored values of one level, and the index of the first. */
export interface Run {
  offset: number;
  values: number[];
}

/** One mip level of a program's texture. */
export interface LevelPlan extends PackedSize {
  extent: Extent;
  /** How many stored values it has. */
  length: number;
  runs: Run[];
}

/** What a program that repeats the inspected fetch consists of, in no particular language. */
export interface Plan {
  format: FormatInfo;
  desc: ChannelDesc;
  /** The name of the typed array that holds the texels. */
  arrayType: string;
  resource: Setup['resource'];
  flags: number;
  levels: LevelPlan[];
  texDesc: Partial<Sampler>;
  fetch: FetchName;
  args: [name: string, value: Argument][];
  channels: number;
  integers: boolean;
  /** Comments on the texels and on the result. They hold nothing that the user wrote. */
  texelsNote: string;
  resultNote: string;
}

function planLevel({ host, format }: Source, level: number, taps: Explanation['taps'] | undefined): LevelPlan {
  const texels = host.levels[level];
  const extent = levelExtent(host.extent, level, host.flags);
  const size = packedSize(format, extent);
  const { blockSize, elementBytes } = FORMATS[format];
  const run = (byte: number, bytes: number): Run => {
    const offset = byte / texels.BYTES_PER_ELEMENT;
    return {
      offset,
      values: Array.from({ length: bytes / texels.BYTES_PER_ELEMENT }, (_, i) => Number(texels[offset + i])),
    };
  };

  const plan = { ...size, extent, length: texels.length };
  if (!taps) {
    const runs = Array.from({ length: size.rows * size.slices }, (_, row) => run(row * size.rowBytes, size.rowBytes));
    return { ...plan, runs };
  }
  const starts = taps
    .filter((tap) => tap.level === level && !tap.border)
    .map(
      ({ x, y, z }) =>
        (z * size.rows + Math.floor(y / blockSize)) * size.rowBytes + Math.floor(x / blockSize) * elementBytes,
    )
    .filter((byte) => byte >= 0 && byte < size.bytes);
  return { ...plan, runs: [...new Set(starts)].sort((a, b) => a - b).map((byte) => run(byte, elementBytes)) };
}

/**
 * Plans the program for a set-up. Of a large texture it holds only the texels that the fetch reads, which keeps it
 * short and complete in itself. `explanation` is absent if the set-up is refused.
 */
export function planProgram(setup: Setup, source: Source, explanation: Explanation | undefined): Plan {
  const { host, format, shape } = source;
  const whole = host.levels[0].length <= WHOLE_TEXTURE_VALUES;
  return {
    format: FORMATS[format],
    desc: host.desc,
    arrayType: host.levels[0][Symbol.toStringTag],
    resource: resourceOf(setup, shape),
    flags: arrayFlags(setup, source),
    levels: host.levels.map((_, level) => planLevel(source, level, whole ? undefined : (explanation?.taps ?? []))),
    texDesc: texDescOf(setup),
    fetch: setup.fetch,
    args: probeArguments(setup, placedShape(setup, shape)),
    channels: channelCount(setup, format),
    integers: readsIntegers(setup, format),
    texelsNote: whole
      ? 'The texels, row by row.'
      : 'Only the texels that this fetch reads are filled in. Load your own in their place.',
    resultNote: explanation
      ? `An H100 returns ${channelsOf(explanation.result).map(exactText).join(', ')}.`
      : 'This set-up has a mistake, which the playground explains.',
  };
}

/** The array flags by their CUDA names. */
export function flagNames(flags: number): string[] {
  const names = ['cudaArrayLayered', 'cudaArraySurfaceLoadStore', 'cudaArrayCubemap', 'cudaArrayTextureGather'];
  return names.filter((_, bit) => flags & (1 << bit));
}

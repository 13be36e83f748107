import { formatNameOf, FORMATS, isInteger, levelExtent, packedSize } from '@subtexel/core';
import { toExtent, toFlags } from './scope.js';

const OUTPUT_PARAMETERS = {
  cudaMalloc: ['devPtr'],
  cudaMallocPitch: ['devPtr', 'pitch'],
  cudaMalloc3D: ['pitchedDevPtr'],
  cudaMallocArray: ['array'],
  cudaCreateTextureObject: ['texObject'],
  cudaCreateSurfaceObject: ['surfObject'],
};

/** The runtime keeps the last page and its own scratch out of the 4 GiB. */
const MOST_BYTES = 2 ** 32 - 2 ** 25;

function arrayBytes({ desc, flags, width, height, extent = [width, height, 0], out }) {
  const levels = out?.levels ?? [extent];
  const sizes = levels.map((_, level) =>
    packedSize(formatNameOf(desc), levelExtent(toExtent(extent), level, toFlags(flags))),
  );
  return sizes.reduce((sum, { bytes }) => sum + bytes, 0);
}

/** The `T` that returns a texture's texels as they are. A null texture has none, and returns a number. */
function fitsTexture(type, scope, texture) {
  const channels = Number(type.match(/\d$/) ?? 1);
  if (!texture?.kind) return channels === 1;
  const { resource } = texture;
  const format = formatNameOf((resource.array ?? resource.mipmap ?? resource).desc);
  const asFloats =
    !isInteger(format) || scope.cuda.cudaGetTextureObjectTextureDesc(texture).readMode !== 'cudaReadModeElementType';
  return type.replace(/\D$/, '$&1') === (asFloats ? `float${FORMATS[format].channels}` : format);
}

/** Why a line may go unchecked, first match first. With `perform`, it still runs, for the sake of the lines after it. */
export const SKIP_RULES = [
  { name: 'marked unspecified', perform: true, applies: (line) => line.unspecified },
  { name: 'compiles C++', applies: (line) => line.call === 'nvcc' },
  { name: 'null output pointer', applies: (line) => OUTPUT_PARAMETERS[line.call]?.some((name) => line[name] === null) },
  {
    name: 'needs over 4 GiB',
    applies: (line) =>
      /^cudaMalloc.*Array$/.test(line.call) && line.result === 'cudaSuccess' && arrayBytes(line) > MOST_BYTES,
  },
  {
    name: 'wrong fetch type',
    applies: (line, scope) =>
      line.call.startsWith('tex') &&
      line.call !== 'tex2Dgather' &&
      'texObject' in line &&
      !fitsTexture(line.type, scope, scope.get(line.texObject)),
  },
];

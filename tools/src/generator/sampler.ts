import { ADDRESS_MODES, cudaArrayCubemap, type FormatInfo } from '@subtexel/core';
import { toJsonFloat, type Case } from '../recording.js';
import type { Random } from './random.js';
import type { Resource } from './resource.js';
import type { Topic } from './topics.js';

/** A texture descriptor for `resource`. `format` is the format that fetches see. CUDA may refuse the result. */
export function drawTextureDesc(random: Random, topic: Topic, resource: Resource, format: FormatInfo): Case['texDesc'] {
  const filter = (linear: number) => (random.chance(linear) ? 'cudaFilterModeLinear' : 'cudaFilterModePoint');
  const level = (low: number, high: number) =>
    random.chance(0.3) ? random.integer(low, high) : Math.fround(random.between(low, high));
  const borderChannel = () => {
    if (random.chance(topic.specialTexels ? 0.4 : 0.03)) return random.extreme();
    return Math.fround(random.chance(0.7) ? random.between(-1.2, 1.2) : random.magnitude(-16, 18));
  };
  const sameMode = random.chance(0.4) ? random.pick(ADDRESS_MODES) : undefined;
  const anisotropic = topic.anisotropic || random.chance(0.12);

  return {
    addressMode: [0, 1, 2].map(() => sameMode ?? random.pick(ADDRESS_MODES)),
    filterMode: filter(0.7),
    readMode: random.chance(0.65) ? 'cudaReadModeNormalizedFloat' : 'cudaReadModeElementType',
    sRGB: random.chance(format.component === 'u8' ? 0.3 : 0.1),
    borderColor: [0, 1, 2, 3].map(random.chance(0.15) ? () => 0 : () => toJsonFloat(borderChannel())),
    normalizedCoords: random.chance(topic.large ? 0.85 : 0.6),
    maxAnisotropy: anisotropic ? random.integer(2, 17) : random.integer(0, 1),
    mipmapFilterMode: filter(resource.resType === 'cudaResourceTypeMipmappedArray' ? 0.6 : 0.2),
    mipmapLevelBias: random.chance(0.6) ? 0 : random.chance(0.9) ? level(-2, 2) : level(-20, 20),
    minMipmapLevelClamp: random.chance(0.75) ? 0 : level(-1, resource.numLevels),
    maxMipmapLevelClamp: random.chance(0.7) ? 20 : level(-1, resource.numLevels),
    disableTrilinearOptimization: random.chance(0.5),
    seamlessCubemap: (resource.flags & cudaArrayCubemap) !== 0 && random.chance(0.5),
  };
}

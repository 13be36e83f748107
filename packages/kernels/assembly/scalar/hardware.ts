import { FetchFlags, TextureFlags, Shape } from '../../src/codes';
import { Texture } from '../layout/texture';
import { addAnisotropicTaps } from './lod/anisotropy';
import { filterFloats } from './filter-float';
import { filterIntegers } from './filter-integer';
import { addLevelTaps } from './footprint';
import { gatheredBits, gatheredTap } from './gather';
import { measureGradients } from './lod/gradient';
import { chooseLevel } from './lod/level';
import { locate, locateElement } from './locate';
import { Fetch } from './state';
import { holdsFloats, unfilteredBits } from './texel';

/**
 * Whether texels pass through the filter. This matters even for one tap at full weight, because the filter rounds it.
 */
export function isFiltered(texture: Texture): bool {
  if (texture.has(TextureFlags.Linear) || (texture.has(TextureFlags.LinearMips) && texture.has(TextureFlags.Mipmapped)))
    return true;
  return texture.maxAnisotropy >= 2 && texture.shape != Shape.Volume;
}

/** @inline */
function setResult(fetch: Fetch, index: i32, bits: i32): void {
  store<i32>(fetch.resultAddress() + 4 * index, bits);
}

/** Writes one unfiltered texel as the result. Address 0 gives zeros. */
export function readTexel(fetch: Fetch, texture: Texture, address: usize): void {
  for (let channel = 0; channel < texture.channels; channel++) {
    setResult(fetch, channel, address ? unfilteredBits(texture, address, channel) : 0);
  }
}

function listTaps(fetch: Fetch, texture: Texture): void {
  fetch.anisotropy = 0;
  if (fetch.is(FetchFlags.Gradients)) measureGradients(fetch, texture);
  const level = fetch.is(FetchFlags.Gather) ? 0 : chooseLevel(fetch, texture);
  if (fetch.anisotropy > 0) {
    addAnisotropicTaps(fetch, texture, level);
    return;
  }
  const coarseWeight = level & 255;
  addLevelTaps(fetch, texture, texture.level(level >> 8), 256 - coarseWeight);
  if (coarseWeight > 0) addLevelTaps(fetch, texture, texture.level((level >> 8) + 1), coarseWeight);
}

/** Runs one fetch with the hardware's bits. This is the reference that the faster paths must match. */
export function fetchHardware(fetch: Fetch, texture: Texture): void {
  if (fetch.is(FetchFlags.Index)) {
    readTexel(fetch, texture, locateElement(fetch, texture));
    return;
  }
  fetch.inFloat64 = false;
  fetch.linear = texture.has(TextureFlags.Linear);
  locate(fetch, texture);
  listTaps(fetch, texture);

  if (fetch.is(FetchFlags.Gather)) {
    for (let index = 0; index < 4; index++) {
      setResult(fetch, index, gatheredBits(texture, fetch.tap(gatheredTap(index)).address, fetch.channel));
    }
  } else if (!isFiltered(texture)) {
    readTexel(fetch, texture, fetch.tap(0).address);
  } else {
    for (let channel = 0; channel < texture.channels; channel++) {
      const isFloat = holdsFloats(texture) || channel < texture.srgbChannels;
      setResult(
        fetch,
        channel,
        isFloat ? filterFloats(fetch, texture, channel) : filterIntegers(fetch, texture, channel),
      );
    }
  }
}

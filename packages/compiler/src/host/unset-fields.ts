import { shapeOf, type ArrayInfo } from '@subtexel/core';
import type { Fields } from './read-values.js';

const AXES = { '1D': 1, '2D': 2, cubemap: 2, '3D': 3 };

/** How many entries of `addressMode` a texture over this resource uses. */
function axesOf(resDesc: Fields): number {
  const array = (resDesc.array ?? resDesc.mipmap) as Partial<ArrayInfo> | undefined;
  if (array?.extent) return AXES[shapeOf(array.extent, array.flags)];
  return resDesc.resType === 'cudaResourceTypePitch2D' ? 2 : 1;
}

function mattersToTexture(field: string, texDesc: Fields, resDesc: Fields): boolean {
  const axis = /^addressMode\[(\d)\]/.exec(field)?.[1];
  if (axis) return Number(axis) < axesOf(resDesc);
  if (field.startsWith('borderColor')) return (texDesc.addressMode as string[]).includes('cudaAddressModeBorder');
  if (/Level|Anisotropy|Trilinear/.test(field)) return resDesc.resType === 'cudaResourceTypeMipmappedArray';
  return true;
}

/**
 * Returns those of a struct's unset fields that CUDA reads. Working programs often leave the others unset, such as the
 * third address mode of a 2D texture. `earlier` holds the call's arguments before this one.
 */
export function fieldsThatMatter(type: string, unset: string[], value: Fields, earlier: unknown[]): string[] {
  if (type === 'cudaTextureDesc') return unset.filter((field) => mattersToTexture(field, value, earlier[0] as Fields));
  return unset.filter((field) => !field.endsWith('xsize'));
}

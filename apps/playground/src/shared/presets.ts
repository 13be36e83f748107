import { FORMATS } from '@subtexel/core';
import { BUILT_INS, builtInInfo } from './built-ins/index.js';
import { BLANK_SETUP, type BuiltInName, everyAxis, type Setup } from './setup.js';
import { fetchesFor, isRow, placedShape, type Shape, type TextureInfo } from './shape.js';
import { fitView } from './view.js';

/** The fetch, view and probe with which to start on a texture of this shape. */
export function startOn(shape: Shape): Partial<Setup> {
  const offCentre = (size: number, fraction: number) => Math.floor(0.4 * size) + fraction;
  return {
    fetch: fetchesFor(shape)[0],
    ...fitView(shape),
    probe: [offCentre(shape.width, 0.3), isRow(shape) ? 0.5 : offCentre(shape.height, 0.7)],
  };
}

/** The set-up that a built-in texture opens with. */
export function builtInSetup(texture: BuiltInName): Setup {
  const builtIn = BUILT_INS[texture];
  return {
    ...BLANK_SETUP,
    texture,
    filterMode: 'cudaFilterModeLinear',
    ...('colour' in builtIn ? { channelType: 'uchar', readMode: 'cudaReadModeNormalizedFloat' } : { colouring: 'x' }),
    ...startOn(builtInInfo(builtIn, 'float').shape),
    ...builtIn.preset,
  };
}

/** The set-up that a file opens with: clamp, and where the format allows, a linear filter with the read mode it needs. */
export function fileSetup(file: string, { format, shape }: TextureInfo, resource: Setup['resource'] = 'array'): Setup {
  const { component, srgb } = FORMATS[format];
  const narrow = /8|[su]16/.test(component);
  const filterMode = resource === 'linear' || /[su]32/.test(component) ? 'cudaFilterModePoint' : 'cudaFilterModeLinear';
  return {
    ...BLANK_SETUP,
    ...startOn(placedShape({ ...BLANK_SETUP, resource }, shape)),
    file,
    resource,
    addressMode: everyAxis('cudaAddressModeClamp'),
    filterMode,
    readMode: narrow ? 'cudaReadModeNormalizedFloat' : 'cudaReadModeElementType',
    sRGB: srgb,
    slice: Math.floor(shape.depth / 2) + 0.5,
    ...(shape.levels > 1 && {
      normalizedCoords: true,
      mipmapFilterMode: filterMode,
      maxMipmapLevelClamp: shape.levels - 1,
    }),
  };
}

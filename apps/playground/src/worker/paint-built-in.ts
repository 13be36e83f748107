import { channelDescOf, COMPONENT_ARRAYS, FORMATS, type HostTexture, toHalf } from '@subtexel/core';
import { FULL_SCALE } from '@subtexel/core/internal';
import { type BuiltIn, builtInInfo } from '../shared/built-ins/index.js';
import { clamp } from '../shared/limits.js';
import type { ChannelType } from '../shared/setup.js';
import { levelSize } from '../shared/shape.js';

/** The texels of a texture made in code, stored in the given type. */
export function paintBuiltIn(builtIn: BuiltIn, type: ChannelType): HostTexture {
  const { format, shape } = builtInInfo(builtIn, type);
  const { component, channels } = FORMATS[format];
  // 32-bit integers have no full scale, so they hold the values of an 8-bit picture.
  const white = FULL_SCALE[type === 'uint' ? 'u8' : component] ?? 1;
  const store = type === 'half' ? toHalf : type === 'float' ? Math.fround : Math.round;

  const levels = Array.from({ length: shape.levels }, (_, level) => {
    const { width, height, depth } = levelSize(shape, level);
    const texels = new COMPONENT_ARRAYS[component](width * height * depth * channels);
    let next = 0;
    for (let z = 0; z < depth; z++) {
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
          const site = { x, y, z, u: (x + 0.5) / width, v: (y + 0.5) / height, w: (z + 0.5) / depth, level };
          if ('number' in builtIn) texels[next++] = store(builtIn.number(site));
          else for (const value of [...builtIn.colour(site), 1]) texels[next++] = store(clamp(value) * white);
        }
      }
    }
    return texels;
  });
  return { desc: channelDescOf(format), extent: builtIn.extent, flags: builtIn.flags, levels };
}

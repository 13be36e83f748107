import { channelDescOf, COMPONENT_ARRAYS, FORMATS, type HostTexture, toHalf } from '@subtexel/core';
import { type BuiltIn, builtInInfo } from '../shared/built-ins/index.js';
import { clamp } from '../shared/limits.js';
import type { ChannelType } from '../shared/setup.js';
import { levelSize } from '../shared/shape.js';

/** What stands for white in each type. */
const WHITE: Record<ChannelType, number> = { uchar: 255, ushort: 65535, uint: 255, half: 1, float: 1 };

/** The texels of a texture made in code, stored in the given type. */
export function paintBuiltIn(builtIn: BuiltIn, type: ChannelType): HostTexture {
  const { format, shape } = builtInInfo(builtIn, type);
  const { component, channels } = FORMATS[format];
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
          else for (const value of [...builtIn.colour(site), 1]) texels[next++] = store(clamp(value) * WHITE[type]);
        }
      }
    }
    return texels;
  });
  return { desc: channelDescOf(format), extent: builtIn.extent, flags: builtIn.flags, levels };
}

import { arrayRegion } from '../copies/region.js';
import { copyBox } from '../copies/transfer.js';
import type { ResourceViewDesc } from '../cuda/descriptors.js';
import type { ViewFormat } from '../cuda/enums.js';
import { invalidArgument } from '../diagnostics/definitions/arguments.js';
import { wrongLevelSize } from '../diagnostics/definitions/copies.js';
import type { Call } from '../diagnostics/reporter.js';
import { packedSize } from '../formats/extent.js';
import { ArrayHandle } from '../memory/array.js';
import { hostBytes, readFlag, readStruct } from '../validation/arguments.js';
import { planArray, type ArrayPlan } from '../validation/array-rules.js';
import { checkTexelArray } from '../validation/texel-array.js';
import { createTextureObject, resourceOfArray } from './create-object.js';
import type { TextureContext, TextureHandle } from './texture-object.js';

/** The options of `createTexture`. */
export interface CreateTextureOptions<View extends ViewFormat = ViewFormat> {
  /** Allocates a full mip chain. Levels that the host texture lacks hold zeros until `generateMipmaps(texture)` fills them. */
  mipmapped?: boolean;
  /** A resource view, to sample the array in another format or only some of its levels or layers. */
  view?: ResourceViewDesc<View>;
}

/** The fields after `levels` are metadata from the file readers. They are accepted and ignored. */
const FIELDS = [
  'desc',
  'extent',
  'flags',
  'levels',
  'sRGB',
  'sourceChannels',
  'domain',
  'spacing',
  'rescale',
  'frames',
  'maxValue',
  'float64',
] as const;

function readLevel(context: TextureContext, call: Call, plan: ArrayPlan, value: unknown, level: number): Uint8Array {
  const name = `levels[${level}]`;
  const bytes = hostBytes(call, name, value) ?? call.fail(invalidArgument, { name, value, expected: 'a typed array' });
  const extent = plan.extents[level];
  const needed = packedSize(plan.format, extent).bytes;
  if (bytes.length !== needed)
    call.fail(wrongLevelSize, { name, value: bytes.length, needed, format: plan.format, extent });
  checkTexelArray(call, name, value, plan.format);
  // Allocating the array may grow unshared memory and detach views of it, so such a view is copied first.
  return !context.heap.shared && context.heap.owns(bytes.buffer) ? bytes.slice() : bytes;
}

/** Allocates an array, copies a host texture into it, and creates a texture that owns it. */
export function createFromHost(
  context: TextureContext,
  call: Call,
  host: unknown,
  texDesc: unknown,
  options: unknown,
): TextureHandle {
  const { desc, extent, flags, levels } = readStruct(call, 'hostTexture', host, FIELDS);
  const { mipmapped, view } = readStruct(call, 'options', options, ['mipmapped', 'view']);
  const refuseLevels = (expected: string) => call.fail(invalidArgument, { name: 'levels', value: levels, expected });
  const given: unknown[] =
    Array.isArray(levels) && levels.length > 0 ? levels : refuseLevels('an array of typed arrays, one a level');
  const numLevels = readFlag(call, 'mipmapped', mipmapped) ? Infinity : given.length > 1 ? given.length : undefined;
  const plan = planArray(call, { desc, extent, flags, numLevels });
  if (given.length > plan.extents.length) refuseLevels(`at most the ${plan.extents.length} levels of a full chain`);
  const texels = given.map((value, level) => readLevel(context, call, plan, value, level));

  const array = ArrayHandle.allocate(context, call, numLevels ? 'mipmapped array' : 'array', plan);
  try {
    texels.forEach((memory, level) => {
      const box = array.layouts[level];
      const src = { name: 'levels', memory, offset: 0, pitch: box.rowBytes, slicePitch: box.rowBytes * box.rows };
      copyBox(context, call, arrayRegion(call, 'array', array.level(level), box), src, box);
    });
    const texture = createTextureObject(context, call, resourceOfArray(array), texDesc, view);
    texture.ownArray = array;
    return texture;
  } catch (error) {
    array.free(call);
    throw error;
  }
}

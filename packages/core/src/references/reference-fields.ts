import type { Flag } from '../cuda/descriptors.js';
import { ADDRESS_MODES, FILTER_MODES, type ReadMode } from '../cuda/enums.js';
import type { Call } from '../diagnostics/reporter.js';
import type { ChannelDesc } from '../formats/channel-desc.js';
import { readFlag, readList, readStruct } from '../validation/arguments.js';
import { readSharedFields, readUncheckedEnum, type FullTextureDesc } from '../validation/texture-desc.js';

const FIELDS = [
  'normalized',
  'filterMode',
  'addressMode',
  'channelDesc',
  'sRGB',
  'maxAnisotropy',
  'mipmapFilterMode',
  'mipmapLevelBias',
  'minMipmapLevelClamp',
  'maxMipmapLevelClamp',
  'disableTrilinearOptimization',
] as const satisfies readonly (keyof ReferenceFields)[];

/** The fields of a `TextureReference` that the user can set. */
export interface ReferenceFields extends Omit<
  FullTextureDesc,
  'normalizedCoords' | 'readMode' | 'borderColor' | 'seamlessCubemap'
> {
  normalized: Flag;
  channelDesc: ChannelDesc;
}

/** Fails if a reference has been given a field that it does not have, such as `normalizedCoords`. */
export function checkFieldNames(call: Call, fields: ReferenceFields): void {
  readStruct(call, 'a texture reference', fields, FIELDS);
}

/** Builds the texture descriptor that gives the same fetches as a reference's fields. */
export function descOfFields(
  call: Call,
  fields: ReferenceFields,
  readMode: ReadMode,
  warned: Set<string>,
): FullTextureDesc {
  checkFieldNames(call, fields);
  const filter = (name: 'filterMode' | 'mipmapFilterMode') =>
    readUncheckedEnum(call, name, fields[name], FILTER_MODES, 'cudaFilterModePoint', warned);
  const clamp = 'cudaAddressModeClamp';
  return {
    addressMode: readList(call, 'addressMode', fields.addressMode, 3).map((mode, axis) =>
      readUncheckedEnum(call, `addressMode[${axis}]`, mode ?? clamp, ADDRESS_MODES, clamp, warned),
    ),
    filterMode: filter('filterMode'),
    readMode,
    normalizedCoords: readFlag(call, 'normalized', fields.normalized),
    mipmapFilterMode: filter('mipmapFilterMode'),
    ...readSharedFields(call, fields),
    borderColor: [0, 0, 0, 0],
    seamlessCubemap: 0,
  };
}

/** Takes a snapshot of the fields, for `sameFields` to compare with later. */
export function copyFields(fields: ReferenceFields): ReferenceFields {
  return { ...fields, addressMode: Array.from(fields.addressMode ?? []) };
}

/**
 * Whether the fields that affect a fetch are unchanged. This runs on every single fetch, so the comparisons are
 * unrolled.
 */
export function sameFields(now: ReferenceFields, then: ReferenceFields): boolean {
  return (
    now.filterMode === then.filterMode &&
    now.normalized === then.normalized &&
    now.addressMode?.[0] === then.addressMode[0] &&
    now.addressMode?.[1] === then.addressMode[1] &&
    now.addressMode?.[2] === then.addressMode[2] &&
    now.sRGB === then.sRGB &&
    now.maxAnisotropy === then.maxAnisotropy &&
    now.mipmapFilterMode === then.mipmapFilterMode &&
    now.mipmapLevelBias === then.mipmapLevelBias &&
    now.minMipmapLevelClamp === then.minMipmapLevelClamp &&
    now.maxMipmapLevelClamp === then.maxMipmapLevelClamp &&
    now.disableTrilinearOptimization === then.disableTrilinearOptimization
  );
}

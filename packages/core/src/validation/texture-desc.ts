import type { TextureDesc } from '../cuda/descriptors.js';
import { ADDRESS_MODES, FILTER_MODES, READ_MODES } from '../cuda/enums.js';
import { invalidEnum, uncheckedEnum } from '../diagnostics/definitions/arguments.js';
import {
  linearFilterOnIntegers,
  missingTextureDesc,
  normalizedReadRequired,
  normalizedReadUnsupported,
  seamlessWithoutCubemap,
  srgbFlagRequired,
} from '../diagnostics/definitions/textures.js';
import type { Call } from '../diagnostics/reporter.js';
import type { TextureSource } from '../engine/source.js';
import { formatInfo, isInteger, isNormalizable } from '../formats/channel-desc.js';
import type { FormatName } from '../formats/table.js';
import { findEnum, readEnum, readFlag, readList, readNumber, readSize, readStruct } from './arguments.js';

/** A texture descriptor with every field present and in range, as CUDA reads it back. */
export type FullTextureDesc = Required<TextureDesc>;

const FIELDS = [
  'addressMode',
  'filterMode',
  'readMode',
  'sRGB',
  'borderColor',
  'normalizedCoords',
  'maxAnisotropy',
  'mipmapFilterMode',
  'mipmapLevelBias',
  'minMipmapLevelClamp',
  'maxMipmapLevelClamp',
  'disableTrilinearOptimization',
  'seamlessCubemap',
] as const satisfies readonly (keyof TextureDesc)[];

/** How many entries of `addressMode` CUDA validates for each shape. */
const AXES = { linear: 1, '1D': 1, '2D': 2, cubemap: 2, '3D': 3 } satisfies Record<TextureSource['shape'], number>;

/** Reads an enum that CUDA does not validate. A number out of range is reported, and then behaves like `actsAs`. */
export function readUncheckedEnum<Name extends string>(
  call: Call,
  name: string,
  value: unknown,
  names: readonly Name[],
  actsAs: Name,
  seen?: Set<string>,
): Name {
  const found = findEnum(value ?? 0, names);
  if (found) return found;
  if (typeof value !== 'number') call.fail(invalidEnum, { name, value, names });
  call.report(uncheckedEnum, { name, value, actsAs }, seen);
  return actsAs;
}

/** Reads the numeric and boolean fields that a texture descriptor and a texture reference have in common. */
export function readSharedFields(call: Call, fields: Partial<Record<keyof TextureDesc, unknown>>) {
  const float = (name: keyof TextureDesc) => Math.fround(readNumber(call, name, fields[name] ?? 0));
  return {
    sRGB: readFlag(call, 'sRGB', fields.sRGB),
    maxAnisotropy: Math.min(readSize(call, 'maxAnisotropy', fields.maxAnisotropy ?? 0), 2 ** 32 - 1),
    mipmapLevelBias: float('mipmapLevelBias'),
    minMipmapLevelClamp: float('minMipmapLevelClamp'),
    maxMipmapLevelClamp: float('maxMipmapLevelClamp'),
    disableTrilinearOptimization: readFlag(call, 'disableTrilinearOptimization', fields.disableTrilinearOptimization),
  };
}

/** Fails if the texture would have to filter integers. `subject` names it in the message. */
export function checkFilter(
  call: Call,
  subject: string,
  format: FormatName,
  filterMode: unknown,
  readMode: unknown,
): void {
  const returnsIntegers = isInteger(format) && (!isNormalizable(format) || readMode === 'cudaReadModeElementType');
  if (returnsIntegers && filterMode === 'cudaFilterModeLinear') call.fail(linearFilterOnIntegers, { subject, format });
}

/**
 * Reads a `cudaTextureDesc` and makes CUDA's checks for a resource of this format and shape, in the order that CUDA
 * makes them.
 */
export function readTextureDesc(
  call: Call,
  value: unknown,
  format: FormatName,
  shape: TextureSource['shape'],
): FullTextureDesc {
  if (value === null || value === undefined) call.fail(missingTextureDesc, undefined);
  const fields = readStruct(call, 'texDesc', value, FIELDS);
  const { family, srgb } = formatInfo(format);
  const normalizable = isNormalizable(format);

  const subject = 'the texture';
  const readMode = findEnum(fields.readMode ?? 0, READ_MODES);
  if (!readMode && typeof fields.readMode !== 'number') readEnum(call, 'readMode', fields.readMode, READ_MODES);
  checkFilter(call, subject, format, findEnum(fields.filterMode, FILTER_MODES), readMode);
  if (readMode === 'cudaReadModeNormalizedFloat') {
    if (!normalizable) call.fail(normalizedReadUnsupported, { subject, format });
  } else if (normalizable && family !== 'plain' && family !== 'planar') call.fail(normalizedReadRequired, format);

  const desc = {
    ...readSharedFields(call, fields),
    filterMode: readEnum(call, 'filterMode', fields.filterMode, FILTER_MODES),
    mipmapFilterMode: readEnum(call, 'mipmapFilterMode', fields.mipmapFilterMode, FILTER_MODES),
    addressMode: readList(call, 'addressMode', fields.addressMode, 3).map((mode, axis) =>
      axis >= AXES[shape] && typeof mode === 'number'
        ? (findEnum(mode, ADDRESS_MODES) ?? 'cudaAddressModeClamp')
        : readEnum(call, `addressMode[${axis}]`, mode, ADDRESS_MODES),
    ),
    borderColor: readList(call, 'borderColor', fields.borderColor, 4).map((channel, index) =>
      Math.fround(readNumber(call, `borderColor[${index}]`, channel ?? 0)),
    ),
    normalizedCoords: readFlag(call, 'normalizedCoords', fields.normalizedCoords),
    seamlessCubemap: readFlag(call, 'seamlessCubemap', fields.seamlessCubemap),
  };
  if (desc.seamlessCubemap && shape !== 'cubemap') call.fail(seamlessWithoutCubemap, undefined);
  if (srgb && !desc.sRGB) call.fail(srgbFlagRequired, format);
  // The driver only tests for `cudaReadModeElementType`, so any other number normalizes a format that can be
  // normalized.
  const otherwise = normalizable ? 'cudaReadModeNormalizedFloat' : 'cudaReadModeElementType';
  return { ...desc, readMode: readUncheckedEnum(call, 'readMode', fields.readMode, READ_MODES, otherwise) };
}

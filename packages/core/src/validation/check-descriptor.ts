import type { DescriptorPatch, TextureDesc, TextureDescriptor } from '../cuda/descriptors.js';
import { RESOURCE_TYPES } from '../cuda/enums.js';
import { CudaError } from '../diagnostics/cuda-error.js';
import {
  borderBlendsInto1D,
  borderOnIntegers,
  ignoredByLinearMemory,
  mipClampAtZero,
  wrapWithoutNormalized,
} from '../diagnostics/definitions/fetches.js';
import type { CudaWarning } from '../diagnostics/diagnostic.js';
import { Reporter, type Call } from '../diagnostics/reporter.js';
import type { CudaStatus } from '../diagnostics/status.js';
import type { SamplerSettings, TextureSource } from '../engine/source.js';
import { ignoredSettings, plainBorderChannel } from '../fetch/suspect-results.js';
import { isInteger } from '../formats/channel-desc.js';
import { packedSize, shapeOf } from '../formats/extent.js';
import { FORMATS, type FormatName } from '../formats/table.js';
import { samplerSettings } from '../textures/create-sampler.js';
import { isNull, readEnum, readExtent, readSize, readStruct } from './arguments.js';
import { planArray } from './array-rules.js';
import { checkMemoryPlan, linearPlan, type MemoryPlan } from './memory-rules.js';
import { checkFormat, readChannelDesc } from './read-format.js';
import { readTextureDesc, type FullTextureDesc } from './texture-desc.js';
import { checkView, readViewDesc, warnOfIgnoredView, wholeArray } from './view-rules.js';

/** The result of `checkDescriptor`. */
export interface DescriptorCheck {
  /** The status that CUDA would return. */
  status: CudaStatus;
  /** The error with its cause and fix, unless `status` is `cudaSuccess`. */
  error?: CudaError;
  /** Mistakes that CUDA lets through, and settings that will not do what they seem to. */
  warnings: CudaWarning[];
  /** The size of the texels in bytes, or 0 if there is an error. */
  bytes: number;
}

const FIELDS = [
  'resType',
  'desc',
  'extent',
  'flags',
  'numLevels',
  'pitchInBytes',
  'sizeInBytes',
  'texDesc',
  'resViewDesc',
] as const;

type Fields = Partial<Record<(typeof FIELDS)[number], unknown>>;

/**
 * Warns of wrap or mirror without normalized coordinates. An omitted address mode also means wrap, so only modes that
 * the user wrote out count as a wish to repeat the texture.
 */
function warnOfAddressing(
  call: Call,
  texDesc: unknown,
  settings: SamplerSettings,
  shape: TextureSource['shape'],
): void {
  if (settings.normalizedCoords || shape === 'linear' || shape === 'cubemap') return;
  const modes = settings.addressing;
  const given = Math.min((texDesc as TextureDesc).addressMode?.length ?? 0, Number.parseInt(shape));
  const axis = modes.slice(0, given).findIndex((mode) => mode === 'wrap' || mode === 'mirror');
  if (axis >= 0) call.report(wrapWithoutNormalized, { axis, modes });
}

function warnOfBorder(call: Call, texDesc: FullTextureDesc, format: FormatName): void {
  const value = plainBorderChannel(samplerSettings(texDesc), FORMATS[format].channels);
  if (value !== undefined && isInteger(format) && texDesc.readMode === 'cudaReadModeElementType') {
    call.report(borderOnIntegers, value);
  }
}

function warnOfLinearSettings(call: Call, settings: SamplerSettings): void {
  const [mode] = settings.addressing;
  // Wrap is the zero of an unset field, and a border of zeros is what linear memory gives anyway.
  const addresses = mode === 'border' ? settings.borderColor.some(Boolean) : mode !== 'wrap';
  const ignored = [...ignoredSettings(settings), ...(addresses ? ['the address mode'] : [])];
  if (ignored.length > 0) call.report(ignoredByLinearMemory, ignored);
}

function checkArray(reporter: Reporter, fields: Fields, mipmapped: boolean): number {
  const { desc, extent, flags, texDesc = {}, resViewDesc } = fields;
  const allocate = reporter.call(mipmapped ? 'cudaMallocMipmappedArray' : 'cudaMalloc3DArray');
  const numLevels = mipmapped ? readSize(allocate, 'numLevels', fields.numLevels ?? 0) : undefined;
  const plan = planArray(allocate, { desc, extent, flags, numLevels });
  const create = reporter.call('cudaCreateTextureObject');
  const shape = shapeOf(plan.extents[0], plan.flags);
  const fullDesc = readTextureDesc(create, texDesc, plan.format, shape);
  const settings = samplerSettings(fullDesc);
  const view = isNull(resViewDesc) ? undefined : readViewDesc(create, resViewDesc);
  const { levels, format } = view ? checkView(create, view, plan, mipmapped) : wholeArray(plan);
  warnOfAddressing(create, texDesc, settings, shape);
  if (isInteger(plan.format)) warnOfBorder(create, fullDesc, format);
  if (levels > 1 && settings.maxLevel <= 0 && settings.minLevel <= 0) create.report(mipClampAtZero, levels);
  const blendsBorder = settings.linear && settings.addressing[1] === 'border';
  if (blendsBorder && shape === '1D' && !plan.extents[0].depth) create.report(borderBlendsInto1D, settings.addressing);
  return plan.extents.reduce((bytes, extent) => bytes + packedSize(plan.format, extent).bytes, 0);
}

function checkMemory(reporter: Reporter, fields: Fields, linear: boolean): number {
  const { desc, extent = {}, pitchInBytes = 0, sizeInBytes, texDesc = {} } = fields;
  const call = reporter.call('cudaCreateTextureObject');
  const format = checkFormat(call, readChannelDesc(call, desc));
  const { width, height } = readExtent(call, extent);
  const plan: MemoryPlan = linear
    ? linearPlan(format, readSize(call, 'sizeInBytes', sizeInBytes ?? width * FORMATS[format].elementBytes))
    : { shape: '2D', format, width, height, pitch: readSize(call, 'pitchInBytes', pitchInBytes) };
  const fullDesc = readTextureDesc(call, texDesc, format, plan.shape);
  const settings = samplerSettings(fullDesc);
  checkMemoryPlan(call, plan);
  warnOfAddressing(call, texDesc, settings, plan.shape);
  if (linear) warnOfLinearSettings(call, settings);
  else warnOfBorder(call, fullDesc, format);
  warnOfIgnoredView(call, fields.resViewDesc, plan);
  return plan.pitch * plan.height;
}

/**
 * Says whether CUDA would accept a texture, and why not. It makes the checks of the allocation and of
 * `cudaCreateTextureObject`, but needs no runtime and allocates nothing, so any size can be checked. Bad input is
 * returned as an `error`, not thrown.
 */
export function checkDescriptor(descriptor: TextureDescriptor): DescriptorCheck {
  const warnings: CudaWarning[] = [];
  const reporter = new Reporter({ strict: false, onWarning: (warning) => warnings.push(warning) });
  try {
    const call = reporter.call('checkDescriptor');
    const fields = readStruct(call, 'the descriptor', descriptor, FIELDS);
    const resType = readEnum(call, 'resType', fields.resType, RESOURCE_TYPES);
    const bytes = resType.endsWith('Array')
      ? checkArray(reporter, fields, resType === 'cudaResourceTypeMipmappedArray')
      : checkMemory(reporter, fields, resType === 'cudaResourceTypeLinear');
    return { status: 'cudaSuccess', warnings, bytes };
  } catch (error) {
    if (error instanceof CudaError) return { status: error.status, error, warnings, bytes: 0 };
    throw error;
  }
}

/**
 * Returns a copy of a descriptor with the `fix` of an error or warning applied. If the fix names another `fetch`
 * function, calling that is up to the caller.
 */
export function applyFix<Descriptor extends Partial<TextureDescriptor>>(
  descriptor: Descriptor,
  fix: DescriptorPatch,
): Descriptor {
  const { fetch: _fetch, texDesc, ...fields } = fix;
  return { ...descriptor, ...fields, ...(texDesc && { texDesc: { ...descriptor.texDesc, ...texDesc } }) };
}

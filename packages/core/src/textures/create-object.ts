import { RESOURCE_TYPES, type ResourceType } from '../cuda/enums.js';
import type { ResourceDesc } from '../cuda/handle-types.js';
import { TEXTURE_ALIGNMENT } from '../cuda/limits.js';
import type { Context } from '../device/context.js';
import { invalidArgument, objectsUnsupported } from '../diagnostics/definitions/arguments.js';
import { misalignedBasePointer, textureOffDevice } from '../diagnostics/definitions/textures.js';
import type { Call } from '../diagnostics/reporter.js';
import { shapeOf } from '../formats/extent.js';
import { readArray, type ArrayHandle } from '../memory/array.js';
import { describeOffDevice, Pointer, readPointer } from '../memory/pointer.js';
import { isNull, readEnum, readSize, readStruct } from '../validation/arguments.js';
import { checkMemoryPlan, linearPlan, type MemoryPlan } from '../validation/memory-rules.js';
import { checkFormat, readChannelDesc } from '../validation/read-format.js';
import { readTextureDesc } from '../validation/texture-desc.js';
import { checkView, readViewDesc, warnOfIgnoredView, wholeArray } from '../validation/view-rules.js';
import { arrayTexels, memoryTexels } from './texels.js';
import { TextureHandle, type TextureContext } from './texture-object.js';

const RESOURCE_FIELDS = [
  'resType',
  'array',
  'mipmap',
  'devPtr',
  'desc',
  'sizeInBytes',
  'width',
  'height',
  'pitchInBytes',
  'flags',
] as const;

type ResourceField = (typeof RESOURCE_FIELDS)[number];

/** The member of C's union `res` that each resource type uses, and its fields. */
const MEMBERS: Record<ResourceType, [name: string, fields: ResourceField[]]> = {
  cudaResourceTypeArray: ['array', ['array']],
  cudaResourceTypeMipmappedArray: ['mipmap', ['mipmap']],
  cudaResourceTypeLinear: ['linear', ['devPtr', 'desc', 'sizeInBytes']],
  cudaResourceTypePitch2D: ['pitch2D', ['devPtr', 'desc', 'width', 'height', 'pitchInBytes']],
};

/**
 * Reads a `cudaResourceDesc`, flat or nested as in C, and returns it flat. It fails on a device that is too old for
 * texture and surface objects.
 */
export function readResourceDesc(
  context: Context,
  call: Call,
  value: unknown,
): Partial<Record<ResourceField, unknown>> & { resType: ResourceType } {
  if (Number(context.capability) < 3) call.fail(objectsUnsupported, context.capability);
  const { res, ...fields } = readStruct(call, 'resDesc', value, [...RESOURCE_FIELDS, 'res']);
  const resType = readEnum(call, 'resType', fields.resType, RESOURCE_TYPES);
  if (res === undefined) return { ...fields, resType };
  readStruct(call, 'a resDesc with res', value, ['resType', 'res', 'flags']);
  const [member, memberFields] = MEMBERS[resType];
  const union = readStruct(
    call,
    'resDesc.res',
    res,
    Object.values(MEMBERS).map(([name]) => name),
  );
  const name = `resDesc.res.${member}, which ${resType} uses,`;
  return { ...readStruct(call, union[member] ? `resDesc.res.${member}` : name, union[member], memberFields), resType };
}

/** Returns the `cudaResourceDesc` of an array or a mipmapped array. */
export function resourceOfArray(array: ArrayHandle): ResourceDesc {
  return array.kind === 'array'
    ? { resType: 'cudaResourceTypeArray', array: array as ArrayHandle<'array'> }
    : { resType: 'cudaResourceTypeMipmappedArray', mipmap: array as ArrayHandle<'mipmapped array'> };
}

function createArrayTexture(
  context: TextureContext,
  call: Call,
  array: ArrayHandle,
  texDescValue: unknown,
  viewValue: unknown,
): TextureHandle {
  const texDesc = readTextureDesc(call, texDescValue, array.format, shapeOf(array.extent, array.flags));
  const view = isNull(viewValue) ? undefined : readViewDesc(call, viewValue);
  const window = view ? checkView(call, view, array.plan, array.kind === 'mipmapped array') : wholeArray(array.plan);
  call.reachDevice();
  const texels = arrayTexels(context, call, array, window);
  return new TextureHandle(context, { resource: resourceOfArray(array), texels, texDesc, view });
}

function createMemoryTexture(
  context: TextureContext,
  call: Call,
  fields: ReturnType<typeof readResourceDesc>,
  texDescValue: unknown,
  view: unknown,
): TextureHandle {
  const size = (name: ResourceField) => readSize(call, name, fields[name] ?? 0);
  const desc = readChannelDesc(call, fields.desc ?? {});
  const format = checkFormat(call, desc);
  const sizes =
    fields.resType === 'cudaResourceTypeLinear'
      ? { sizeInBytes: size('sizeInBytes') }
      : { width: size('width'), height: size('height'), pitchInBytes: size('pitchInBytes') };
  const plan: MemoryPlan =
    sizes.sizeInBytes === undefined
      ? { shape: '2D', format, width: sizes.width, height: sizes.height, pitch: sizes.pitchInBytes }
      : linearPlan(format, sizes.sizeInBytes);
  const texDesc = readTextureDesc(call, texDescValue, format, plan.shape);

  const pointer =
    readPointer(context, call, 'devPtr', fields.devPtr) ??
    call.fail(invalidArgument, { name: 'devPtr', value: fields.devPtr, expected: 'a device pointer' });
  const onDevice = pointer instanceof Pointer;
  const excess = (onDevice ? pointer.address : pointer.byteOffset) % TEXTURE_ALIGNMENT;
  if (excess) call.fail(misalignedBasePointer, excess);
  checkMemoryPlan(call, plan);
  call.reachDevice();
  warnOfIgnoredView(call, view, plan);

  const offDevice = describeOffDevice(pointer);
  if (offDevice) call.report(textureOffDevice, offDevice);
  const texels =
    onDevice && !offDevice
      ? memoryTexels(call, pointer, plan)
      : { format, allocation: onDevice ? pointer.allocation : undefined, geometry: undefined };
  const resource = { resType: fields.resType, devPtr: fields.devPtr, desc, ...sizes } as ResourceDesc;
  return new TextureHandle(context, { resource, texels, texDesc });
}

/**
 * Runs `cudaCreateTextureObject`, making CUDA's checks in the order that CUDA makes them. The view is ignored for
 * linear and pitched memory.
 */
export function createTextureObject(
  context: TextureContext,
  call: Call,
  resDesc: unknown,
  texDesc: unknown,
  view: unknown,
): TextureHandle {
  const fields = readResourceDesc(context, call, resDesc);
  if (fields.resType === 'cudaResourceTypeArray') {
    return createArrayTexture(context, call, readArray(context, call, 'resDesc.array', fields.array), texDesc, view);
  }
  if (fields.resType === 'cudaResourceTypeMipmappedArray') {
    const mipmap = readArray(context, call, 'resDesc.mipmap', fields.mipmap, 'mipmapped array');
    return createArrayTexture(context, call, mipmap, texDesc, view);
  }
  return createMemoryTexture(context, call, fields, texDesc, view);
}

import { maxLinearWidth, PITCH_ALIGNMENT, roundUp, TEXTURE_ALIGNMENT } from '../cuda/limits.js';
import {
  bindFormatMismatch,
  bindOffDevice,
  bindOffsetRequired,
  invalidBindSize,
  referenceTypeMismatch,
  shiftedRows,
  symbolAsString,
  undeclaredReference,
} from '../diagnostics/definitions/references.js';
import type { Call } from '../diagnostics/reporter.js';
import { showDesc } from '../diagnostics/wording.js';
import { channelDescOf, formatNameOf, sameChannelDesc } from '../formats/channel-desc.js';
import { FORMATS, type FormatName } from '../formats/table.js';
import { readArray, type ArrayHandle } from '../memory/array.js';
import { describeOffDevice, readPointer, type Pointer } from '../memory/pointer.js';
import { resourceOfArray } from '../textures/create-object.js';
import { arrayTexels, memoryTexels } from '../textures/texels.js';
import { isNull, readSize, readStruct } from '../validation/arguments.js';
import {
  checkMemoryLimits,
  checkPitchAlignment,
  linearPlan,
  rowBytesOf,
  type MemoryPlan,
} from '../validation/memory-rules.js';
import { checkFormat, readChannelDesc } from '../validation/read-format.js';
import { wholeArray } from '../validation/view-rules.js';
import { checkFieldNames } from './reference-fields.js';
import type { ReferenceContext, ReferenceState } from './reference-state.js';
import { stateOf, TextureReference } from './texture-reference.js';

/** Reads an argument that must be a reference declared by a module of this runtime that has code for the device. */
export function readReference(context: ReferenceContext, call: Call, value: unknown): ReferenceState {
  if (typeof value === 'string') call.fail(symbolAsString, value);
  const state = value instanceof TextureReference ? stateOf(value) : undefined;
  if (!state?.module) call.fail(undeclaredReference, value);
  context.own(call, 'the texture reference', state.module).checkLoaded(call);
  checkFieldNames(call, state.fields);
  return state;
}

/** Maps a half format to the float format with as many channels, and returns any other format unchanged. */
function widenHalf(format: FormatName): FormatName {
  return format.replace('half', 'float') as FormatName;
}

/** Checks a format against the reference's `channelDesc`, and returns the format that its fetches will see. */
function matchReference(call: Call, state: ReferenceState, format: FormatName): FormatName {
  const desc = readChannelDesc(call, state.fields.channelDesc);
  if (![format, widenHalf(format)].some((name) => sameChannelDesc(FORMATS[name].desc, desc))) {
    call.fail(bindFormatMismatch, {
      given: format,
      owner: `channelDesc of ${state.name}`,
      expected: formatNameOf(desc) ?? showDesc(desc),
    });
  }
  // If the user overwrote `channelDesc`, a fetch reinterprets the 32 bits of each channel as the declared type.
  const declared = state.declaration.format;
  const [stored, fetched] = [FORMATS[format].desc, FORMATS[declared].desc];
  if (format === declared || stored.x !== 32 || !sameChannelDesc(stored, { ...fetched, f: stored.f })) return format;
  call.report(referenceTypeMismatch, { declared, bound: format });
  return declared;
}

/** The arguments that `cudaBindTexture` and `cudaBindTexture2D` share. */
export interface MemoryBind {
  offset: unknown;
  devPtr: unknown;
  desc: unknown;
}

/** Rounds the pointer down to `textureAlignment`, as CUDA does. `excess` is the offset that the caller receives. */
function alignPointer(context: ReferenceContext, call: Call, { offset, devPtr }: MemoryBind) {
  const receiver = isNull(offset) ? undefined : readStruct(call, 'offset', offset, ['value']);
  const pointer = readPointer(context, call, 'devPtr', devPtr);
  const offDevice = describeOffDevice(pointer);
  if (offDevice) call.fail(bindOffDevice, offDevice);
  const excess = (pointer as Pointer).address % TEXTURE_ALIGNMENT;
  if (excess && !receiver) call.fail(bindOffsetRequired, excess);
  call.reachDevice();
  return { start: (pointer as Pointer).add(-excess), excess, receiver: receiver ?? {} };
}

/** Runs `cudaBindTexture`, making CUDA's checks in the order that CUDA makes them. */
export function bindLinear(
  context: ReferenceContext,
  call: Call,
  state: ReferenceState,
  bind: MemoryBind,
  size: unknown,
): void {
  const bytes = size === undefined ? Infinity : readSize(call, 'size', size);
  const { start, excess, receiver } = alignPointer(context, call, bind);
  receiver.value = excess;
  const format = checkFormat(call, readChannelDesc(call, bind.desc ?? state.fields.channelDesc));
  state.unbind(context, call);
  const { elementBytes } = FORMATS[format];
  const sizeInBytes = Math.min(bytes + excess, start.bytes, maxLinearWidth(elementBytes) * elementBytes);
  const plan = linearPlan(matchReference(call, state, format), sizeInBytes);
  checkMemoryLimits(call, plan);
  const texels = memoryTexels(call, start, plan, Math.floor(excess / elementBytes));
  const resource = {
    resType: 'cudaResourceTypeLinear',
    devPtr: start,
    desc: channelDescOf(plan.format),
    sizeInBytes,
  } as const;
  state.bind(context, { resource, format, texels, offset: excess });
}

/** Runs `cudaBindTexture2D`, making CUDA's checks in the order that CUDA makes them. */
export function bindPitched(
  context: ReferenceContext,
  call: Call,
  state: ReferenceState,
  bind: MemoryBind,
  sizes: Record<'width' | 'height' | 'pitch', number>,
): void {
  const { width, height, pitch } = sizes;
  if (!width || !height) call.fail(invalidBindSize, sizes);
  const { start, excess, receiver } = alignPointer(context, call, bind);
  const desc = readChannelDesc(call, bind.desc ?? state.fields.channelDesc);
  if (formatNameOf(desc)) receiver.value = excess;
  if (height > 1) checkPitchAlignment(call, pitch);
  const format = checkFormat(call, desc);
  state.unbind(context, call);
  const plan: MemoryPlan = { shape: '2D', format: matchReference(call, state, format), ...sizes };
  checkMemoryLimits(call, plan);
  if (rowBytesOf(plan) > pitch) call.fail(invalidBindSize, sizes);
  if (excess) call.report(shiftedRows, excess);
  // A bind accepts any pitch for a single row, but the texture object that `migrate` describes needs an aligned one.
  const pitchInBytes = roundUp(pitch, PITCH_ALIGNMENT);
  const resource = {
    resType: 'cudaResourceTypePitch2D',
    devPtr: start,
    desc: channelDescOf(plan.format),
    width,
    height,
    pitchInBytes,
  } as const;
  state.bind(context, { resource, format, texels: memoryTexels(call, start, plan), offset: excess });
}

/** Runs `cudaBindTextureToArray` or its mipmapped form, making CUDA's checks in the order that CUDA makes them. */
export function bindArray(
  context: ReferenceContext,
  call: Call,
  state: ReferenceState,
  kind: ArrayHandle['kind'],
  value: unknown,
  desc: unknown,
): void {
  const array = readArray(context, call, kind === 'array' ? 'array' : 'mipmap', value, kind);
  const format = isNull(desc) ? array.format : checkFormat(call, readChannelDesc(call, desc));
  call.reachDevice();
  state.unbind(context, call);
  if (format !== array.format)
    call.fail(bindFormatMismatch, { given: format, owner: 'the array', expected: array.format });
  const texels = arrayTexels(context, call, array, {
    ...wholeArray(array.plan),
    format: matchReference(call, state, format),
  });
  state.bind(context, { resource: resourceOfArray(array), format, texels });
}

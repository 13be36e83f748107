import { DEVICE_LIMITS, maxLinearWidth, PITCH_ALIGNMENT } from '../cuda/limits.js';
import { sizePastLimit } from '../diagnostics/definitions/memory.js';
import {
  emptyTexture,
  formatNeedsArray,
  misalignedPitch,
  rowWiderThanPitch,
} from '../diagnostics/definitions/textures.js';
import type { Call } from '../diagnostics/reporter.js';
import { FORMATS, type FormatName } from '../formats/table.js';

/**
 * The format and size of a texture in linear or pitched memory, without its address. Sizes count texels, and linear
 * memory is one row.
 */
export interface MemoryPlan {
  readonly shape: 'linear' | '2D';
  readonly format: FormatName;
  readonly width: number;
  readonly height: number;
  readonly pitch: number;
}

/** Describes linear memory as one row of as many whole texels as fit in `sizeInBytes`. */
export function linearPlan(format: FormatName, sizeInBytes: number): MemoryPlan {
  const { elementBytes } = FORMATS[format];
  const width = Math.floor(sizeInBytes / elementBytes);
  return { shape: 'linear', format, width, height: 1, pitch: width * elementBytes };
}

/** Returns the bytes that one row's texels take, without padding. */
export function rowBytesOf({ format, width }: MemoryPlan): number {
  return width * FORMATS[format].elementBytes;
}

/** Fails for a format that only arrays hold, and for a size past the device's limits. */
export function checkMemoryLimits(call: Call, plan: MemoryPlan): void {
  const { family, elementBytes } = FORMATS[plan.format];
  if (family !== 'plain' && family !== 'packed') call.fail(formatNeedsArray, plan.format);
  const check = (name: string, value: number, limit: number, source: string) => {
    if (value > limit) call.fail(sizePastLimit, { name, value, limit, source });
  };
  if (plan.shape === 'linear') {
    return check(
      'the number of texels',
      plan.width,
      maxLinearWidth(elementBytes),
      'cudaDeviceGetTexture1DLinearMaxWidth',
    );
  }
  (['width', 'height', 'pitch'] as const).forEach((name, index) =>
    check(name, plan[name], DEVICE_LIMITS.maxTexture2DLinear[index], 'maxTexture2DLinear'),
  );
}

/** Fails unless the pitch is a multiple of `texturePitchAlignment`. */
export function checkPitchAlignment(call: Call, pitch: number): void {
  if (pitch % PITCH_ALIGNMENT) call.fail(misalignedPitch, pitch);
}

/**
 * Makes CUDA's checks for a texture object over linear or pitched memory, then looks for mistakes that CUDA lets
 * through.
 */
export function checkMemoryPlan(call: Call, plan: MemoryPlan): void {
  checkMemoryLimits(call, plan);
  if (plan.shape === 'linear') return;
  const { width, height, pitch } = plan;
  checkPitchAlignment(call, pitch);
  if (!width || !height) call.report(emptyTexture, { width, height });
  else if (rowBytesOf(plan) > pitch) call.report(rowWiderThanPitch, { width, rowBytes: rowBytesOf(plan), pitch });
}

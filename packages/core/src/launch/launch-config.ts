import type { AnyStream } from '../cuda/handle-types.js';
import { DEVICE_LIMITS } from '../cuda/limits.js';
import { invalidLaunch } from '../diagnostics/definitions/launch.js';
import type { Call } from '../diagnostics/reporter.js';
import { readSize, readSizes, readStruct } from '../validation/arguments.js';

/** CUDA's `dim3`: the size of a grid or block, or an index into one. */
export interface Dim3 {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** The size of a grid or block: x alone, `{ x, y, z }` or `[x, y, z]`. As in `dim3`, an omitted size is 1. */
export type LaunchSize = number | Partial<Dim3> | readonly number[];

/** The execution configuration of a launch, which CUDA writes between `<<<` and `>>>`. */
export interface LaunchConfig {
  /** The number of blocks along each axis. */
  gridDim: LaunchSize;
  /** The number of threads in a block along each axis. */
  blockDim: LaunchSize;
  /** The bytes of shared memory for each block, which the kernel sees as `t.shared`. */
  sharedMem?: number;
  /** The stream to launch in. The kernel always runs at once, but destroying its textures before waiting gives a warning. */
  stream?: AnyStream;
}

/** A launch configuration that has passed its checks. It is plain data, so it can be posted to a worker. */
export interface LaunchShape {
  readonly gridDim: Dim3;
  readonly blockDim: Dim3;
  readonly sharedMem: number;
}

const AXES = ['x', 'y', 'z'] as const;

/** Returns the number of blocks in a grid, or of threads in a block. */
export function volumeOf({ x, y, z }: Dim3): number {
  return x * y * z;
}

function checkRange(call: Call, name: string, value: number, least: number, most: number): void {
  if (value < least || value > most) call.fail(invalidLaunch, { name, value, least, most });
}

function readDim3(call: Call, name: string, value: unknown, limits: readonly number[]): Dim3 {
  const list: unknown = typeof value === 'number' ? [value] : value;
  const fields = Array.isArray(list) && list.length <= 3 ? { x: list[0], y: list[1], z: list[2] } : list;
  const size = readSizes(call, name, fields, AXES, 1);
  AXES.forEach((axis, index) => checkRange(call, `${name}.${axis}`, size[axis], 1, limits[index]));
  return size;
}

/** Applies CUDA's rules for a launch configuration. The stream is returned unchecked. */
export function readLaunchConfig(
  call: Call,
  config: unknown,
  mostSharedMem: number,
): { shape: LaunchShape; stream: unknown } {
  const fields = readStruct(call, 'config', config, ['gridDim', 'blockDim', 'sharedMem', 'stream']);
  const gridDim = readDim3(call, 'gridDim', fields.gridDim ?? 0, DEVICE_LIMITS.maxGridSize);
  const blockDim = readDim3(call, 'blockDim', fields.blockDim ?? 0, DEVICE_LIMITS.maxThreadsDim);
  checkRange(call, 'the number of threads in blockDim', volumeOf(blockDim), 1, DEVICE_LIMITS.maxThreadsPerBlock);
  const sharedMem = readSize(call, 'sharedMem', fields.sharedMem ?? 0);
  checkRange(call, 'sharedMem', sharedMem, 0, mostSharedMem);
  return { shape: { gridDim, blockDim, sharedMem }, stream: fields.stream };
}

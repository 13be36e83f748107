import { createRuntime, type Runtime } from '@subtexel/core';
import { contextOf, type RuntimeState, type StageFunction } from '@subtexel/core/internal';
import { embeddedModule } from '@subtexel/kernels';
import * as generated from '../generated/wasm.js';
import type { Edge, Filter, Sample } from './codes.js';

/** The functions that assembly/index.ts exports, where they are described. They check nothing. */
export interface Kernels {
  jobBytes(): number;
  scratchBytes(): number;
  resizeScratchBytes(job: number): number;
  describePixels(
    job: number,
    level: number,
    address: number,
    pitch: number,
    width: number,
    height: number,
    sample: Sample,
    channels: number,
    fullScale: number,
  ): void;
  describeSampling(job: number, filter: Filter, edge: Edge, largestArea: number): void;
  describeColor(job: number, decoding: number, encoding: number, r: number, g: number, b: number, a: number): void;
  describeData(job: number, first: number, second: number): void;
  describeTable(table: number, entries: number, size: number, axes: number, gain: number): number;
  describeTableAxis(table: number, channel: number, scale: number, offset: number): void;
  isDecoded(job: number): number;
  decodeSource(job: number, to: number): void;
  repack(job: number, scratch: number, scale: number): void;
  resizeRows: StageFunction;
  warpRows: StageFunction;
  gradeRows: StageFunction;
}

/** A runtime, with the image kernels loaded on its memory. */
export interface Device {
  readonly cuda: Runtime;
  readonly context: RuntimeState;
  readonly module: WebAssembly.Module;
  readonly kernels: Kernels;
}

const wasm = /* @__PURE__ */ embeddedModule(generated);
const devices = new WeakMap<Runtime, Promise<Device>>();
let ownRuntime: Promise<Runtime> | undefined;

async function load(cuda: Runtime): Promise<Device> {
  const context = contextOf('subtexel/image', cuda);
  const { memory } = context.heap;
  const module = await wasm.compileFor(memory);
  const { exports } = await WebAssembly.instantiate(module, { env: { memory } });
  return { cuda, context, module, kernels: exports as unknown as Kernels };
}

/** The device of a pool's runtime, or else of the package's own, which is created at the first call. */
export async function deviceOf(runtime?: Runtime): Promise<Device> {
  const cuda = runtime ?? (await (ownRuntime ??= createRuntime({ onWarning() {} })));
  const device = devices.get(cuda) ?? load(cuda);
  devices.set(cuda, device);
  return device;
}

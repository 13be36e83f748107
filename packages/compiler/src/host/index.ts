import { createRuntime } from '@subtexel/core';
import { Device, type DeviceModule } from '../device/index.js';
import { StrictStop, type Findings } from '../findings.js';
import { CALLS } from '../headers/calls.js';
import type { Image } from '../image.js';
import { shadowMapOf } from '../loader/index.js';
import { HostProgram, type CreateWasi } from './program.js';

/** The functions of the module `env` that the host provides. Any other that a program imports is undefined. */
export const HOST_IMPORTS: ReadonlySet<string> = new Set([
  ...Object.keys(CALLS),
  'cudaGetErrorName',
  'cudaGetErrorString',
  ...['FatBinary', 'FatBinaryEnd', 'Function', 'Var', 'Texture', 'Surface'].map((name) => `__cudaRegister${name}`),
  '__cudaUnregisterFatBinary',
  ...['allocate', 'free', 'block_bytes', 'abort', 'throwing', 'uncaught'].map((name) => `__subtexel_${name}`),
]);

/** A compiled program, and what it runs on. */
export interface HostOptions {
  readonly host: Image;
  /** The device code of each .cu file, under the text of its fat binary. */
  readonly devices: ReadonlyMap<string, Image>;
  readonly findings: Findings;
  readonly wasi: CreateWasi;
  /** How many threads run a launch's blocks. */
  readonly threads?: number;
  /** What the device code stands as having been built for. By default it runs on any device. */
  readonly architectures?: readonly string[];
  readonly computeCapability?: string;
}

/** Runs a program on a new device, and returns its exit status. */
export async function runHost(options: HostOptions): Promise<number> {
  const { findings, threads, architectures, computeCapability } = options;
  // A runtime that is not strict goes on after a silent mistake, as a GPU does.
  const runtime = await createRuntime({
    strict: false,
    computeCapability,
    onWarning: (warning) => program.report(warning),
  });
  const program: HostProgram = new HostProgram(runtime, options.host, findings);
  const { context } = program.space;
  shadowMapOf(context);
  const device = new Device(context, {
    threads,
    onFinding: (finding) => program.add(finding),
    onOutput: (bytes) => program.holdKernelOutput(bytes),
  });
  try {
    const modules = new Map<string, DeviceModule>();
    // Files whose device code was linked together have one image, and share its variables.
    const loaded = new Map<Image, DeviceModule>();
    for (const [name, image] of options.devices) {
      if (!loaded.has(image)) loaded.set(image, await device.load(image, architectures));
      modules.set(name, loaded.get(image)!);
    }
    return await program.run(modules, options.wasi);
  } catch (error) {
    if (error instanceof StrictStop) return 1;
    throw error;
  } finally {
    await device.close();
  }
}

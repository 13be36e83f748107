import type { Kernel } from '@subtexel/core';
import { checkKernel, kernelNotExported, kernelNotLoaded, runBlocks, type Call } from '@subtexel/core/internal';
import { packFailure, type Failure } from '../shared/failure.js';
import type { LaunchOutcome, LaunchTask, Assignment } from '../shared/protocol.js';
import type { Device } from './device.js';
import { KernelScope } from './kernel-scope.js';
import { runChunks, type Advance } from './chunk-loop.js';

/** A data: URL holds its whole module, which is too much for a message. */
const shorten = (url: string) => (url.startsWith('data:') ? `${url.slice(0, 40)}…` : url);

async function importKernel(call: Call, { url, name }: LaunchTask): Promise<Kernel> {
  const module: Record<string, unknown> = await import(/* @vite-ignore */ /* webpackIgnore: true */ url).catch(
    (error) => call.fail(kernelNotLoaded, { url: shorten(url), cause: String(error) }),
  );
  if (!(name in module)) call.fail(kernelNotExported, { url: shorten(url), name, names: Object.keys(module) });
  checkKernel(call, module[name]);
  return module[name] as Kernel;
}

/** Runs the thread blocks of a launch that this worker claims. */
export async function runLaunch(
  device: Device,
  task: LaunchTask,
  assignment: Assignment,
  advance: Advance,
): Promise<LaunchOutcome> {
  const scope = new KernelScope(device, task);
  let failure: Failure | undefined;
  try {
    const kernel = await importKernel(scope.reporter.call('launch'), task);
    runChunks(assignment, advance, (blocks) => {
      runBlocks(kernel, scope.t, task.shape, scope.args, blocks);
      return 0;
    });
  } catch (error) {
    failure = packFailure(error);
  }
  const returned = task.returned.map((base) => device.copyOf(base).slice());
  return { failure, warnings: scope.warnings, used: scope.used, buffers: task.buffers, returned };
}

import { Handle } from '../device/handle.js';
import { checkStream } from '../device/streams.js';
import { nestedLaunch } from '../diagnostics/definitions/launch.js';
import type { Call } from '../diagnostics/reporter.js';
import type { RuntimeState } from '../runtime-state.js';
import { TextureHandle } from '../textures/texture-object.js';
import { checkAttached } from '../validation/arguments.js';
import { Hazards } from './hazards.js';
import { readLaunchConfig, volumeOf, type LaunchShape } from './launch-config.js';
import type { ModuleState } from './module-state.js';
import { checkKernel, runBlocks } from './run-blocks.js';
import type { Kernel, Thread } from './thread.js';

/** Makes every check that precedes a launch, whether the kernel will run on this thread or in a pool. */
export function checkLaunch(
  module: ModuleState<RuntimeState>,
  call: Call,
  config: unknown,
  args: readonly unknown[],
): LaunchShape {
  const { context } = module;
  const { shape, stream } = readLaunchConfig(call, config);
  checkStream(context, call, stream);
  call.reachDevice();
  module.checkLaunchable(call);
  // CUDA reads the fields of a module's bound references at each launch, so a bad field fails here.
  for (const state of context.bound)
    if (state.module === module && state.binding) state.update(context, call, state.binding);
  args.forEach((arg, index) => {
    if (ArrayBuffer.isView(arg)) checkAttached(call, `the kernel's argument ${index + 1}`, arg);
    if (arg instanceof Handle) context.own(call, `the kernel's argument ${index + 1}`, arg);
  });
  return shape;
}

/** Starts hazard detection for a launch, covering the textures among its arguments and all bound references. */
export function watchLaunch(
  { context }: ModuleState<RuntimeState>,
  { gridDim, blockDim }: LaunchShape,
  args: readonly unknown[],
): Hazards {
  const hazards = new Hazards(context, volumeOf(gridDim) * volumeOf(blockDim), args);
  for (const { binding } of context.bound) if (binding) hazards.watch(binding.texels);
  for (const arg of args) if (arg instanceof TextureHandle) hazards.watch(arg.parts.texels);
  return hazards;
}

/** Runs a whole grid in this thread. */
export function launch<Args extends unknown[]>(
  module: ModuleState<RuntimeState>,
  t: Thread,
  kernel: Kernel<Args>,
  config: unknown,
  args: Args,
): void {
  const { context } = module;
  const call: Call = context.call('launch');
  if (context.hazards) call.fail(nestedLaunch, undefined);
  checkKernel(call, kernel);
  const shape = checkLaunch(module, call, config, args);
  const hazards = watchLaunch(module, shape, args);
  context.hazards = hazards;
  // A new epoch sends each texture's first fetch down the checked path, which records it in `hazards`.
  context.invalidate();
  try {
    runBlocks(kernel, t, shape, args, { first: 0, count: volumeOf(shape.gridDim) });
  } finally {
    context.hazards = undefined;
    context.invalidate();
    hazards.commitWrites();
  }
  hazards.report(call);
}

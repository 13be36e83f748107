import { DEVICE_LIMITS } from '../cuda/limits.js';
import { Handle } from '../device/handle.js';
import { readStream } from '../device/streams.js';
import { nestedLaunch } from '../diagnostics/definitions/launch.js';
import type { Call } from '../diagnostics/reporter.js';
import type { RuntimeState } from '../runtime-state.js';
import { TextureHandle } from '../textures/texture-object.js';
import { checkAttached } from '../validation/arguments.js';
import { CompiledKernel, staticSharedBytesOf } from './compiled-kernel.js';
import { Hazards } from './hazards.js';
import { readLaunchConfig, volumeOf, type LaunchConfig, type LaunchShape } from './launch-config.js';
import type { ModuleState } from './module-state.js';
import { checkKernel, runBlocks } from './run-blocks.js';
import type { Kernel, Thread } from './thread.js';

/** How many elements or fields of one argument are searched for views, which keeps a launch cheap. */
const SEARCHED_FIELDS = 64;

/** Finds the typed arrays in an argument: itself, or the elements or fields of a small array or struct. */
function viewsIn(arg: unknown): ArrayBufferView[] {
  if (ArrayBuffer.isView(arg)) return [arg];
  if (typeof arg !== 'object' || arg === null) return [];
  const fields: unknown[] = Array.isArray(arg) ? arg : Object.values(arg);
  return fields.slice(0, SEARCHED_FIELDS).filter((field) => ArrayBuffer.isView(field));
}

/** Makes every check that precedes a launch, whether the kernel will run on this thread or in a pool. */
export function checkLaunch(
  module: ModuleState<RuntimeState>,
  call: Call,
  config: unknown,
  args: readonly unknown[],
  kernel?: object,
): LaunchShape {
  const { context } = module;
  const asked = kernel && context.settings.dynamicSharedBytes.get(kernel);
  const mostSharedMem = asked ?? DEVICE_LIMITS.sharedMemPerBlock - staticSharedBytesOf(kernel);
  const { shape, stream } = readLaunchConfig(call, config, mostSharedMem);
  readStream(context, call, stream);
  call.reachDevice();
  module.checkLaunchable(call);
  // CUDA reads the fields of a module's bound references at each launch, so a bad field fails here.
  for (const state of context.bound)
    if (state.module === module && state.binding) state.update(context, call, state.binding);
  args.forEach((arg, index) => {
    const name = `the kernel's argument ${index + 1}`;
    if (arg instanceof Handle) context.own(call, name, arg);
    else for (const view of viewsIn(arg)) checkAttached(call, name, view);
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

/** Makes a launch's checks, and watches for hazards while `run` runs its grid in this thread. */
function runLaunch(
  module: ModuleState<RuntimeState>,
  call: Call,
  { kernel, config, args }: { kernel: object; config: unknown; args: readonly unknown[] },
  run: (shape: LaunchShape) => void,
): void {
  const { context } = module;
  const shape = checkLaunch(module, call, config, args, kernel);
  const stream = readStream(context, call, (config as LaunchConfig).stream);
  const hazards = watchLaunch(module, shape, args);
  context.hazards = hazards;
  // A new epoch sends each texture's first fetch down the checked path, which records it in `hazards`.
  context.invalidate();
  try {
    run(shape);
  } finally {
    context.hazards = undefined;
    context.invalidate();
    hazards.commitWrites();
  }
  context.streams.launched(stream, hazards.used);
  hazards.report(call);
}

/** Launches a compiled kernel, in the module that it was compiled in. */
export function launchCompiled(
  kernel: CompiledKernel,
  config: unknown,
  args: readonly unknown[],
  callName = 'launch',
): void {
  const { module } = kernel;
  const call: Call = module.context.call(callName);
  if (module.context.hazards) call.fail(nestedLaunch, undefined);
  runLaunch(module, call, { kernel, config, args }, (shape) => kernel.run(call, shape, args));
}

/** Launches a JavaScript kernel or a compiled one. */
export function launch(
  module: ModuleState<RuntimeState>,
  t: Thread,
  kernel: unknown,
  config: unknown,
  args: unknown[],
): void {
  const { context } = module;
  const call: Call = context.call('launch');
  if (kernel instanceof CompiledKernel) {
    context.own(call, 'the kernel', kernel.module);
    return launchCompiled(kernel, config, args);
  }
  if (context.hazards) call.fail(nestedLaunch, undefined);
  checkKernel(call, kernel);
  runLaunch(module, call, { kernel: kernel as Kernel, config, args }, (shape) =>
    runBlocks(kernel as Kernel, t, shape, args, { first: 0, count: volumeOf(shape.gridDim) }),
  );
}

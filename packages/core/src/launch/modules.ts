import type { ReadMode } from '../cuda/enums.js';
import type { ModuleKernel } from '../cuda/handle-types.js';
import type { FormatOfType, TypeName } from '../formats/channel-desc.js';
import { readDeclaration, stateOf, TextureReference, type TextureDim } from '../references/texture-reference.js';
import type { RuntimeState } from '../runtime-state.js';
import { declareSurface, type SurfaceDim, type SurfaceReference } from '../surfaces/surface-reference.js';
import { readStruct } from '../validation/arguments.js';
import type { LaunchConfig } from './launch-config.js';
import { launch } from './launch.js';
import { ModuleState, readArchitectures } from './module-state.js';
import type { Kernel, Thread } from './thread.js';

/** A compiled unit of device code, like one `.cu` file. It declares references and launches kernels. */
export interface Module {
  /**
   * Declares a texture reference, like `texture<type, dim, readMode>`. By default it is 1D and uses
   * `cudaReadModeElementType`.
   */
  texture<Type extends TypeName, Mode extends ReadMode = 'cudaReadModeElementType'>(
    type: Type,
    dim?: TextureDim,
    readMode?: Mode,
  ): NoInfer<TextureReference<FormatOfType<Type>, Mode>>;
  /** Declares a surface reference, like `surface<void, dim>`. By default it is 1D. */
  surface(dim?: SurfaceDim): SurfaceReference;
  /**
   * Runs a kernel once for each thread of a grid, like `kernel<<<config>>>(...args)`, and returns when all have
   * finished.
   */
  launch<Args extends unknown[]>(kernel: Kernel<Args> | ModuleKernel, config: LaunchConfig, ...args: Args): void;
}

/** Creates the default module's functions and `loadModule`. `t` is the first argument of every kernel. */
export function createModuleApi(context: RuntimeState, t: Thread) {
  function createModule(module: ModuleState<RuntimeState>): Module {
    return {
      texture(type, dim, readMode) {
        readDeclaration(context.call('texture'), type, dim, readMode);
        const reference = new TextureReference(type, dim, readMode);
        stateOf(reference).module = module;
        return reference as never;
      },
      surface: (dim) => declareSurface(module, dim),
      launch: (kernel, config, ...args) => launch(module, t, kernel, config, args),
    };
  }

  return Object.assign(createModule(context.defaultModule), {
    /**
     * Loads a module as if it were built for the given architectures, such as 'sm_80' or 'compute_52'. If none of them
     * runs on the device, its launches and binds fail as they do in CUDA.
     */
    loadModule(options: { architectures: readonly string[] }): Module {
      const call = context.call('loadModule');
      const { architectures } = readStruct(call, 'options', options, ['architectures']);
      return createModule(new ModuleState(context, readArchitectures(call, architectures)));
    },
  });
}

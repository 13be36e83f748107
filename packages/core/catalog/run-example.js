import * as core from '@subtexel/core';
import { contextOf, pinTexture } from '@subtexel/core/internal';

const AsyncFunction = (async () => {}).constructor;

/**
 * Runs a program of the catalog, and returns its warnings and what it threw. `unshared` imitates a page that is not
 * cross-origin isolated, and `globals` puts more names in scope.
 */
export async function runExample(program, { unshared = false, strict = true, globals = {} } = {}) {
  const warnings = [];
  let first;
  const scope = {
    ...core,
    ...globals,
    async createRuntime(options) {
      const cuda = await core.createRuntime({ strict, ...options, onWarning: (warning) => warnings.push(warning) });
      first ??= cuda;
      return cuda;
    },
    /** Holds a texture as a pool's job does, until the promise is awaited. */
    startJob(texture) {
      const context = contextOf('sample', first);
      return Promise.resolve().then(pinTexture(context, context.call('sample'), texture).unpin);
    },
  };
  if (unshared) globalThis.crossOriginIsolated = false;
  try {
    await new AsyncFunction(...Object.keys(scope), program)(...Object.values(scope));
    return { warnings };
  } catch (error) {
    if (error instanceof core.CudaError) return { warnings, error };
    throw error;
  } finally {
    delete globalThis.crossOriginIsolated;
  }
}

import type { BindOffset } from '@subtexel/core';
import { nameAt } from './arguments.js';
import type { Handler, Host } from './host.js';
import { ValueReader } from './read-values.js';
import { writeValue } from './write-values.js';

/** Creates the functions of references that do not map onto core's by their parameters alone. */
export function createReferenceHandlers({ runtime, space, registry }: Host): Record<string, Handler> {
  /** The offset is an output that may be null, and that some failing binds write too. */
  function withOffset(bind: (offset: BindOffset, ...inputs: never[]) => void): Handler {
    return (inputs: never[], [address]) => {
      const offset = { value: NaN };
      try {
        bind(address ? offset : null, ...inputs);
      } finally {
        if (!Number.isNaN(offset.value)) writeValue(space, 'size_t', address, offset.value);
      }
    };
  }

  /** A reference is its own symbol, so a successful look-up returns the address that it was given. */
  function lookUp(references: () => ReadonlyMap<number, unknown>, check: (symbol: never) => unknown): Handler {
    return ([address]: [number]) => {
      const symbol = references().get(address) ?? nameAt(space, address);
      check((symbol ?? new ValueReader(space).fromWord('void *', address, 'symbol')) as never);
      return address;
    };
  }

  return {
    cudaBindTexture: withOffset(runtime.cudaBindTexture),
    cudaBindTexture2D: withOffset(runtime.cudaBindTexture2D),
    cudaGetTextureReference: lookUp(() => registry.currentTextures(), runtime.cudaGetTextureReference),
    cudaGetSurfaceReference: lookUp(() => registry.surfaces, runtime.cudaGetSurfaceReference),
  };
}

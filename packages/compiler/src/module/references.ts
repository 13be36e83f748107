import {
  READ_MODES,
  type SurfaceDim,
  type SurfaceReference,
  type TextureDim,
  type TextureReference,
  type TypeName,
} from '@subtexel/core';
import type { DeviceModule } from '../device/index.js';
import type { Variable } from '../image.js';

/** A reference that the source declares. */
export interface NamedReference extends Pick<Variable, 'symbol' | 'name'> {
  readonly reference: TextureReference | SurfaceReference;
}

/** The type of a reference as the debug information spells it, such as `texture<float, 2, (cudaTextureReadMode)0>`. */
const REFERENCE_TYPE = /^(?:const )?(texture|surface)<(.+?), (\d+)(?:, (.+))?>$/;

/** Declares the `texture<>` and `surface<>` variables of a module to the runtime, as a program's start-up does. */
export function declareReferences(module: DeviceModule, variables: readonly Variable[]): NamedReference[] {
  return variables.flatMap(({ symbol, name, type }) => {
    const spellings = type ? [type.name, ...type.aliases] : [];
    const [, kind, element, dim, mode] = spellings.map((each) => REFERENCE_TYPE.exec(each)).find(Boolean) ?? [];
    if (!kind) return [];
    const readMode = READ_MODES[Number(/(1|NormalizedFloat)$/.test(mode ?? ''))];
    const reference =
      kind === 'texture'
        ? module.declareTexture(symbol, element as TypeName, Number(dim) as TextureDim, readMode)
        : module.declareSurface(symbol, Number(dim) as SurfaceDim);
    return [{ symbol, name, reference }];
  });
}

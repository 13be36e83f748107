/**
 * A group of texture shapes and the fetch functions that can read them. On a GPU, a fetch from another family returns
 * zeros. `linear` is linear memory; `flat` is 1D, 2D, pitched and 2D layered; `rows` is 1D layered; `volume` is 3D; and
 * `cubemap` includes layered cubemaps.
 */
export type FetchFamily = 'linear' | 'flat' | 'rows' | 'volume' | 'cubemap';

/** The name of an argument of a fetch, after the texture. */
export type FetchArgument = 'x' | 'y' | 'z' | 'layer' | 'comp' | 'level' | 'dPdx' | 'dPdy';

/** The family and the arguments of one fetch function. */
export interface FetchInfo {
  readonly family: FetchFamily;
  /** The arguments after the texture, in CUDA's order. `dPdx` and `dPdy` have one component for each coordinate. */
  readonly args: readonly FetchArgument[];
}

/** CUDA's fetch functions. Their types, argument checks and documentation all derive from this table. */
export const FETCHES = {
  tex1Dfetch: { family: 'linear', args: ['x'] },
  tex1D: { family: 'flat', args: ['x'] },
  tex2D: { family: 'flat', args: ['x', 'y'] },
  tex3D: { family: 'volume', args: ['x', 'y', 'z'] },
  tex1DLayered: { family: 'rows', args: ['x', 'layer'] },
  tex2DLayered: { family: 'flat', args: ['x', 'y', 'layer'] },
  texCubemap: { family: 'cubemap', args: ['x', 'y', 'z'] },
  texCubemapLayered: { family: 'cubemap', args: ['x', 'y', 'z', 'layer'] },
  tex2Dgather: { family: 'flat', args: ['x', 'y', 'comp'] },
  tex1DLod: { family: 'flat', args: ['x', 'level'] },
  tex2DLod: { family: 'flat', args: ['x', 'y', 'level'] },
  tex3DLod: { family: 'volume', args: ['x', 'y', 'z', 'level'] },
  tex1DLayeredLod: { family: 'rows', args: ['x', 'layer', 'level'] },
  tex2DLayeredLod: { family: 'flat', args: ['x', 'y', 'layer', 'level'] },
  texCubemapLod: { family: 'cubemap', args: ['x', 'y', 'z', 'level'] },
  texCubemapLayeredLod: { family: 'cubemap', args: ['x', 'y', 'z', 'layer', 'level'] },
  tex1DGrad: { family: 'flat', args: ['x', 'dPdx', 'dPdy'] },
  tex2DGrad: { family: 'flat', args: ['x', 'y', 'dPdx', 'dPdy'] },
  tex3DGrad: { family: 'volume', args: ['x', 'y', 'z', 'dPdx', 'dPdy'] },
  tex1DLayeredGrad: { family: 'rows', args: ['x', 'layer', 'dPdx', 'dPdy'] },
  tex2DLayeredGrad: { family: 'flat', args: ['x', 'y', 'layer', 'dPdx', 'dPdy'] },
  texCubemapGrad: { family: 'cubemap', args: ['x', 'y', 'z', 'dPdx', 'dPdy'] },
  texCubemapLayeredGrad: { family: 'cubemap', args: ['x', 'y', 'z', 'layer', 'dPdx', 'dPdy'] },
} as const satisfies Record<string, FetchInfo>;

/** The name of a fetch function. */
export type FetchName = keyof typeof FETCHES;

/** Returns the names of the coordinates that a fetch function takes, such as `['x', 'y']` for `tex2DLod`. */
export function coordinatesOf(fetch: FetchName): readonly ('x' | 'y' | 'z')[] {
  const { args }: FetchInfo = FETCHES[fetch];
  return args.filter((name) => name === 'x' || name === 'y' || name === 'z');
}

// Writes the fetch and surface functions of C++ from core's tables.
import type { FetchName } from '@subtexel/core';
import { FETCH_NAMES, SIGNATURES, SURFACE_ACCESSES } from '@subtexel/core/internal';
import { fetchCode, SURFACE_NAMES, surfaceCode, type SurfaceName } from '@subtexel/workers/internal';

const PREAMBLE = '#pragma once\n#include "device/texel.h"\n';
const REFERENCE_HANDLE = '__subtexel::referenceHandle(&reference.__handle)';

/** The shape in a function's name, which a reference must be declared with: `2DLayered` for `tex2DLayeredLod`. */
const shapeOf = (name: string) => /(\dD|Cubemap)(Layered)?/.exec(name)![0];

function fetchFunctions(name: FetchName): string {
  const { args, axes, parameters } = SIGNATURES[name];
  const typeOf = (argument: string) => {
    if (argument.startsWith('dPd')) return ['float', 'float2', 'float4'][axes - 1];
    return parameters.find((each) => each.argument === argument)!.isInteger ? 'int' : 'float';
  };
  const declared = args.map((each) => `${typeOf(each)} ${each}${each === 'comp' ? ' = 0' : ''}`).join(', ');
  const index = parameters.find(({ isInteger }) => isInteger)?.name ?? '0';
  const floats = ['x', 'y', 'z', 'level'].map((each) =>
    parameters.some((parameter) => parameter.name === each && !parameter.isInteger) ? each : '0',
  );
  const gradients = ['dPdx', 'dPdy'].flatMap((gradient) => {
    const components = parameters.filter(({ argument }) => argument === gradient);
    return [0, 1, 2].map((axis) => components[axis]?.name ?? '0');
  });
  const result = `__subtexel::${args.includes('comp') ? 'GatherType' : 'ReadType'}<T, mode>`;
  return `
template <class T> __SUBTEXEL_DEVICE T ${name}(cudaTextureObject_t object, ${declared}) {
  ${args.includes('dPdx') ? `__subtexel_set_gradients(${gradients.join(', ')});` : ''}
  return __subtexel::fetch<T>(object, ${fetchCode(name)}, ${index}, ${floats.join(', ')});
}
template <class T> __SUBTEXEL_DEVICE void ${name}(T *result, cudaTextureObject_t object, ${declared}) {
  *result = ${name}<T>(object, ${args.join(', ')});
}
template <class T, cudaTextureReadMode mode>
__SUBTEXEL_DEVICE ${result} ${name}(const texture<T, cudaTextureType${shapeOf(name)}, mode> &reference, ${declared}) {
  return ${name}<${result}>(${REFERENCE_HANDLE}, ${args.join(', ')});
}`;
}

function surfaceFunctions(name: SurfaceName): string {
  const { rows, last } = SURFACE_ACCESSES[name];
  const place = ['x', rows && 'y', last].map((each) => each || '0');
  const coordinates = place.filter((each) => each !== '0').map((each) => `int ${each}`);
  const declared = `${coordinates.join(', ')}, cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap`;
  const reference = `const surface<void, cudaSurfaceType${shapeOf(name)}> &reference`;
  return [
    ['cudaSurfaceObject_t object', 'object'],
    [reference, REFERENCE_HANDLE],
  ]
    .map(([surface, handle]) => {
      const passed = (writing: boolean) => `${handle}, ${surfaceCode(name, writing)}, ${place.join(', ')}, mode`;
      return `
template <class T> __SUBTEXEL_DEVICE T ${name}read(${surface}, ${declared}) {
  return __subtexel::readSurface<T>(${passed(false)});
}
template <class T> __SUBTEXEL_DEVICE void ${name}read(T *result, ${surface}, ${declared}) {
  *result = __subtexel::readSurface<T>(${passed(false)});
}
template <class T> __SUBTEXEL_DEVICE void ${name}write(T value, ${surface}, ${declared}) {
  __subtexel::writeSurface(value, ${passed(true)});
}`;
    })
    .join('');
}

/** The device headers that are derived from tables, by the name that includes them. */
export function deviceHeaders(): Record<string, string> {
  return {
    'generated/fetches.h': `${PREAMBLE}${FETCH_NAMES.map(fetchFunctions).join('')}\n`,
    'generated/surfaces.h': `${PREAMBLE}${SURFACE_NAMES.map(surfaceFunctions).join('')}\n`,
  };
}

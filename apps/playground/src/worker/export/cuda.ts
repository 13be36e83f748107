import { textureDescToCpp } from '@subtexel/core';
import { floatLiteral } from '@subtexel/core/internal';
import type { Argument } from '../../shared/fetch-arguments.js';
import { CHANNEL_NAMES, channelsOf } from '../../shared/numbers.js';
import { flagNames, type Plan } from './plan.js';

// C's headers compile several times faster than the C++ library's, which matters on the Code page.
const PREAMBLE = `// Build and run: nvcc fetch.cu -o fetch && ./fetch
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(call) \\
  if (cudaError_t status = (call)) { \\
    fprintf(stderr, "%s: %s\\n", #call, cudaGetErrorName(status)); \\
    exit(1); \\
  }

template <typename T, int N>
void put(T *texels, size_t offset, const T (&values)[N]) {
  memcpy(texels + offset, values, sizeof values);
}
`;

const INTEGER_NAMES: Partial<Record<string, string>> = { 8: 'char', 16: 'short', 32: 'int' };

function argumentLiteral(fetch: string, name: string, value: Argument): string {
  if (name === 'layer' || name === 'comp' || fetch === 'tex1Dfetch') return String(value);
  const [x, y, z] = channelsOf(value).map(floatLiteral);
  if (y === undefined) return x;
  return z === undefined ? `make_float2(${x}, ${y})` : `make_float4(${x}, ${y}, ${z}, 0.0f)`;
}

/** The `T` of `tex2D<T>`. */
function resultType({ integers, channels, format: { component } }: Plan): string {
  const count = channels === 1 ? '' : channels;
  if (!integers) return `float${count}`;
  const name = INTEGER_NAMES[component.slice(1)];
  const signed = component.startsWith('s');
  return channels === 1 ? `${signed ? 'signed' : 'unsigned'} ${name}` : `${signed ? '' : 'u'}${name}${count}`;
}

function texelLines({ arrayType, levels }: Plan): string[] {
  const floats = arrayType === 'Float32Array';
  const type = floats ? 'float' : `${arrayType.replace('Array', '').toLowerCase()}_t`;
  return levels.flatMap(({ length, runs }, level) => [
    `${type} *level${level} = (${type} *)calloc(${length}, sizeof(${type}));`,
    ...runs.map(
      ({ offset, values }) =>
        `put<${type}>(level${level}, ${offset}, {${values.map(floats ? floatLiteral : String).join(', ')}});`,
    ),
  ]);
}

function arrayLines({ levels, flags }: Plan): string[] {
  const { width, height, depth } = levels[0].extent;
  const extent = `make_cudaExtent(${width}, ${height}, ${depth})`;
  const flagText = flagNames(flags).join(' | ') || 'cudaArrayDefault';
  const mipmapped = levels.length > 1;

  const copies = levels.flatMap(({ extent: { width, height }, rowBytes, rows, slices }, level) => [
    ...(mipmapped ? [`CHECK(cudaGetMipmappedArrayLevel(&copy.dstArray, res.res.mipmap.mipmap, ${level}));`] : []),
    `copy.srcPtr = make_cudaPitchedPtr(level${level}, ${rowBytes}, ${width}, ${rows});`,
    `copy.extent = make_cudaExtent(${width}, ${height || 1}, ${slices});`,
    'CHECK(cudaMemcpy3D(&copy));',
  ]);
  return [
    `res.resType = cudaResourceType${mipmapped ? 'Mipmapped' : ''}Array;`,
    mipmapped
      ? `CHECK(cudaMallocMipmappedArray(&res.res.mipmap.mipmap, &desc, ${extent}, ${levels.length}, ${flagText}));`
      : `CHECK(cudaMalloc3DArray(&res.res.array.array, &desc, ${extent}, ${flagText}));`,
    'cudaMemcpy3DParms copy = {};',
    'copy.kind = cudaMemcpyHostToDevice;',
    ...(mipmapped ? [] : ['copy.dstArray = res.res.array.array;']),
    ...copies,
  ];
}

function resourceLines(plan: Plan): string[] {
  const { extent, rowBytes, rows, bytes } = plan.levels[0];
  switch (plan.resource) {
    case 'array':
      return arrayLines(plan);
    case 'pitch2D':
      return [
        'res.resType = cudaResourceTypePitch2D;',
        'auto &image = res.res.pitch2D;',
        'image.desc = desc;',
        `image.width = ${extent.width};`,
        `image.height = ${rows};`,
        `CHECK(cudaMallocPitch(&image.devPtr, &image.pitchInBytes, ${rowBytes}, ${rows}));`,
        `CHECK(cudaMemcpy2D(image.devPtr, image.pitchInBytes, level0, ${rowBytes}, ${rowBytes}, ${rows}, cudaMemcpyHostToDevice));`,
      ];
    case 'linear':
      return [
        'res.resType = cudaResourceTypeLinear;',
        'res.res.linear.desc = desc;',
        `res.res.linear.sizeInBytes = ${bytes};`,
        `CHECK(cudaMalloc(&res.res.linear.devPtr, ${bytes}));`,
        `CHECK(cudaMemcpy(res.res.linear.devPtr, level0, ${bytes}, cudaMemcpyHostToDevice));`,
      ];
  }
}

function printLine({ channels, integers }: Plan): string {
  const parts = channels === 1 ? ['(*result)'] : CHANNEL_NAMES.slice(0, channels).map((name) => `result->${name}`);
  const format = parts.map(() => (integers ? '%lld' : '%.9g')).join(' ');
  return `printf("${format}\\n", ${parts.map((part) => (integers ? `(long long)${part}` : part)).join(', ')});`;
}

/** A CUDA C++ program that makes the planned fetch on a GPU and prints the result. */
export function writeCuda(plan: Plan): string {
  const { x, y, z, w, f } = plan.desc;
  const type = resultType(plan);
  const args = plan.args.map(([name, value]) => argumentLiteral(plan.fetch, name, value));
  const main = [
    `// ${plan.texelsNote}`,
    ...texelLines(plan),
    '',
    `cudaChannelFormatDesc desc = cudaCreateChannelDesc(${x}, ${y}, ${z}, ${w}, ${f});`,
    'cudaResourceDesc res = {};',
    ...resourceLines(plan),
    '',
    ...textureDescToCpp(plan.texDesc).split('\n'),
    'cudaTextureObject_t tex = 0;',
    'CHECK(cudaCreateTextureObject(&tex, &res, &texDesc, nullptr));',
    '',
    `// ${plan.resultNote}`,
    `${type} *result = nullptr;`,
    'CHECK(cudaMallocManaged(&result, sizeof *result));',
    'fetch<<<1, 1>>>(tex, result);',
    'CHECK(cudaGetLastError());',
    'CHECK(cudaDeviceSynchronize());',
    printLine(plan),
    'return 0;',
  ];
  return [
    PREAMBLE,
    `__global__ void fetch(cudaTextureObject_t tex, ${type} *result) {`,
    `  *result = ${plan.fetch}<${type}>(tex, ${args.join(', ')});`,
    '}',
    '',
    'int main() {',
    ...main.map((line) => line && `  ${line}`),
    '}',
    '',
  ].join('\n');
}

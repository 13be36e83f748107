import * as core from '@subtexel/core';
import { CUDA_VERSION, RUNTIME_FLAGS, SURFACE_TYPES } from '@subtexel/core/internal';
import { deviceHeaders } from '../device/headers.js';
import { CALLS } from './calls.js';
import { readDeclarations, type Declaration } from './declaration.js';
import { ENUMS } from './enums.js';
import { layoutOf } from './layout.js';
import { HANDLES, STRUCTS, UNIONS } from './structs.js';

/** How C spells the types that the table of calls has its own names for. */
const C_TYPES: Record<string, string> = {
  symbol: 'const void *',
  kernel: 'const void *',
  address: 'const void *',
  'address *': 'void **',
};

function declare({ type, name, length, fallback }: Declaration): string {
  return `${C_TYPES[type] ?? type} ${name}${length ? `[${length}]` : ''}${fallback ? ` __SUBTEXEL_DEFAULT(${fallback})` : ''}`;
}

/** The numbers that are macros in C. */
function macros(): string[] {
  const arrayFlags = Object.entries(core).filter(([name]) => /^cudaArray[A-Z]/.test(name));
  const others = { ...core.TEXTURE_TYPES, ...SURFACE_TYPES, ...RUNTIME_FLAGS, CUDART_VERSION: CUDA_VERSION };
  return [...arrayFlags, ...Object.entries(others)].map(([name, value]) => `#define ${name} ${Number(value)}`);
}

function types(): string[] {
  const enums = Object.entries(ENUMS).map(([name, values]) => {
    const list = Object.entries(values).map(([key, value]) => `  ${key} = ${value},\n`);
    return `typedef enum ${name} {\n${list.join('')}} ${name};`;
  });
  const handles = Object.entries(HANDLES).map(([name, target]) => `typedef ${target} *${name};`);
  // vector_types.h declares dim3, which has constructors.
  const structs = Object.keys(STRUCTS)
    .filter((name) => name !== 'dim3')
    .map((name) => {
      const { bytes, fields } = layoutOf(name);
      const list = fields.map((field) => `  ${declare(field)};\n`);
      const definition = `typedef ${UNIONS.has(name) ? 'union' : 'struct'} ${name} {\n${list.join('')}} ${name};`;
      return `${definition}\n_Static_assert(sizeof(${name}) == ${bytes}, "the host reads another layout");`;
    });
  return [...macros(), ...enums, ...handles, ...structs];
}

/** `nomerge` keeps the optimiser from folding calls on different lines into one, which would have no line. */
function prototypes(): string[] {
  return Object.entries(CALLS).map(
    ([name, list]) =>
      `__attribute__((nomerge)) cudaError_t ${name}(${readDeclarations(list).map(declare).join(', ') || 'void'});`,
  );
}

/** The descriptor of each channel kind that has only one format, for `cudaCreateChannelDesc<kind>()`. */
function channelKinds(): string[] {
  return Object.values(core.FORMATS)
    .filter(({ family }) => family !== 'plain')
    .map(({ desc: { x, y, z, w, f } }) => `__SUBTEXEL_KIND(${x}, ${y}, ${z}, ${w}, ${f})`);
}

/** The headers that are derived from tables, by the name that includes them. The others are in `include/`. */
export function generatedHeaders(): Record<string, string> {
  const file = (lines: string[]) => `#pragma once\n${lines.join('\n')}\n`;
  return {
    'generated/types.h': file(types()),
    'generated/calls.h': file(prototypes()),
    'generated/channel_kinds.h': file(channelKinds()),
    ...deviceHeaders(),
  };
}

import * as core from '@subtexel/core';
import { FLAG_NAMES, toExtent, toFlags } from './scope.js';

/** Calls that return nothing, each with its parameters in CUDA's order. A `*` marks one that names a handle. */
const PROCEDURES = {
  cudaFree: '*devPtr',
  cudaFreeArray: '*array',
  cudaFreeMipmappedArray: '*mipmappedArray',
  cudaMemcpy: '*dst *src count kind',
  cudaMemcpy2D: '*dst dpitch *src spitch width height kind',
  cudaMemcpy2DToArray: '*dst wOffset hOffset *src spitch width height kind',
  cudaMemcpy2DFromArray: '*dst dpitch *src wOffset hOffset width height kind',
  cudaMemcpy2DArrayToArray: '*dst wOffsetDst hOffsetDst *src wOffsetSrc hOffsetSrc width height kind',
  cudaMemcpyToArray: '*dst wOffset hOffset *src count kind',
  cudaMemset: '*devPtr value count',
  cudaDeviceSynchronize: '',
  cudaDestroyTextureObject: '*texObject',
  cudaDestroySurfaceObject: '*surfObject',
  cudaGetTextureObjectTextureDesc: '*texObject',
  cudaGetTextureObjectResourceDesc: '*texObject',
  cudaGetTextureObjectResourceViewDesc: '*texObject',
  cudaGetSurfaceObjectResourceDesc: '*surfObject',
  cudaBindTextureToArray: '*texref *array desc',
  cudaBindTextureToMipmappedArray: '*texref *mipmappedArray desc',
  cudaUnbindTexture: '*texref',
};

const fromExtent = ({ width, height, depth }) => [width, height, depth];
const toPosition = ([x, y, z] = []) => ({ x, y, z });
const describePointer = (pointer) => (pointer ? { mod512: Number(pointer) % 512 } : { isNull: true });

/** A descriptor as it was recorded: without its zero fields, and without the border colour. */
function withoutZeros({ borderColor: _, ...desc }) {
  const isZero = (value) =>
    [0, 'cudaAddressModeWrap', 'cudaFilterModePoint', 'cudaReadModeElementType'].includes(value);
  return Object.fromEntries(Object.entries(desc).filter(([, value]) => ![value].flat().every(isZero)));
}

function readBack(cuda, texture, given, hasView) {
  const resDesc = cuda.cudaGetTextureObjectResourceDesc(texture);
  for (const field of ['array', 'mipmap', 'devPtr'])
    if (field in given && resDesc[field] === given[field]) resDesc[field] = 'same';
  const texDesc = withoutZeros(cuda.cudaGetTextureObjectTextureDesc(texture));
  return { resDesc, texDesc, resViewDesc: hasView && withoutZeros(cuda.cudaGetTextureObjectResourceViewDesc(texture)) };
}

function bind(scope, { call, texref, devPtr, desc, offset }, out, ...sizes) {
  const receiver = offset === null ? null : { value: undefined };
  try {
    scope.cuda[call](receiver, scope.get(texref), scope.get(devPtr), desc, ...sizes);
  } finally {
    out.offset = receiver?.value;
  }
}

const launch = (scope, { gridDim, blockDim, sharedMem }) =>
  scope.module.launch(() => {}, { gridDim, blockDim, sharedMem });

/** How each recorded call is made. What comes back goes into `out`; a returned string is the line's status. */
const CALLS = {
  malloc: (scope, { ptr, size }) => void scope.define(ptr, () => new Uint8Array(size)),
  fill: (scope, line) => scope.fill(line),
  read: (scope, line, out) => void (out.values = scope.read(line)),
  set: (scope, { texref, fields }) => void Object.assign(scope.get(texref), structuredClone(fields)),
  get: (scope, { texref }, out) => void (out.fields = { ...scope.get(texref) }),
  texture(scope, { texref, type, dim, readMode, local }) {
    scope.define(texref, () =>
      local ? new core.TextureReference(type, dim, readMode) : scope.module.texture(type, dim, readMode),
    );
  },
  launch(scope, line) {
    try {
      launch(scope, line);
    } catch (error) {
      // `<<<>>>` returns nothing, so the next line asks for the last error.
      if (!(error instanceof core.CudaError)) throw error;
    }
  },
  cudaLaunchKernel: launch,
  cudaGetLastError: ({ cuda }) => cuda.cudaGetLastError(),
  cudaPeekAtLastError: ({ cuda }) => cuda.cudaPeekAtLastError(),

  cudaMalloc(scope, { devPtr, size }, out) {
    Object.assign(out, describePointer(scope.define(devPtr, () => scope.cuda.cudaMalloc(size))));
  },
  cudaMallocPitch(scope, line, out) {
    const { devPtr, pitch } = scope.cuda.cudaMallocPitch(line.width, line.height);
    Object.assign(out, { pitch }, describePointer(scope.define(line.devPtr, () => devPtr)));
  },
  cudaMalloc3D({ cuda }, { extent }, out) {
    const { ptr, ...sizes } = cuda.cudaMalloc3D(toExtent(extent));
    Object.assign(out, sizes, describePointer(ptr));
  },
  cudaMallocArray(scope, { array, desc, width, height, flags }) {
    scope.define(array, () => scope.cuda.cudaMallocArray(desc, width, height, toFlags(flags)));
  },
  cudaMalloc3DArray: (scope, line) => void scope.define(line.array, () => scope.get(line)),
  cudaMallocMipmappedArray(scope, line, out) {
    const mipmap = scope.define(line.mipmappedArray, () => scope.get(line));
    const levels = Array.from({ length: mipmap.numLevels }, (_, level) =>
      scope.cuda.cudaGetMipmappedArrayLevel(mipmap, level),
    );
    out.levels = levels.map((level) => fromExtent(scope.cuda.cudaArrayGetInfo(level).extent));
  },
  cudaGetMipmappedArrayLevel(scope, line, out) {
    const level = scope.define(line.levelArray, () =>
      scope.cuda.cudaGetMipmappedArrayLevel(scope.get(line.mipmappedArray), line.level),
    );
    if (level === scope.get(line.out?.sameAs)) out.sameAs = line.out.sameAs;
  },
  cudaArrayGetInfo(scope, { array }, out) {
    const { desc, extent, flags } = scope.cuda.cudaArrayGetInfo(scope.get(array));
    Object.assign(out, { desc, extent: fromExtent(extent), flags: FLAG_NAMES.filter((_, bit) => flags & (1 << bit)) });
  },
  cudaGetChannelDesc: (scope, { array }, out) => void (out.desc = scope.cuda.cudaGetChannelDesc(scope.get(array))),
  cudaMemcpy3D(scope, line) {
    const parms = { extent: toExtent(line.extent), kind: line.kind };
    for (const side of ['src', 'dst']) {
      const pitched = line[`${side}Ptr`];
      parms[`${side}Ptr`] = pitched && { ...pitched, ptr: scope.get(pitched.ptr) };
      parms[`${side}Array`] = scope.get(line[`${side}Array`]);
      parms[`${side}Pos`] = toPosition(line[`${side}Pos`]);
    }
    scope.cuda.cudaMemcpy3D(parms);
  },

  cudaCreateTextureObject(scope, { texObject, resDesc, texDesc, resViewDesc }, out) {
    const resource = scope.resource(resDesc);
    out.handle = 0;
    const texture = scope.define(texObject, () => scope.cuda.cudaCreateTextureObject(resource, texDesc, resViewDesc));
    Object.assign(out, { handle: Number(texture) }, readBack(scope.cuda, texture, resource, resViewDesc));
  },
  cudaCreateSurfaceObject(scope, { surfObject, resDesc }, out) {
    out.handle = 0;
    out.handle = Number(scope.define(surfObject, () => scope.cuda.cudaCreateSurfaceObject(scope.resource(resDesc))));
  },
  cudaBindTexture: (scope, line, out) => bind(scope, line, out, line.size),
  cudaBindTexture2D: (scope, line, out) => bind(scope, line, out, line.width, line.height, line.pitch),
  cudaGetTextureAlignmentOffset(scope, { texref }, out) {
    out.offset = scope.cuda.cudaGetTextureAlignmentOffset(scope.get(texref));
  },
  cudaGetTextureReference(scope, { symbol }, out) {
    if (scope.cuda.cudaGetTextureReference(scope.get(symbol)) === scope.get(symbol)) out.sameAs = symbol;
  },
};

const toVector = (data) => (Array.isArray(data) ? { x: data[0], y: data[1], z: data[2], w: data[3] } : data);

/** A `tex*` or `surf*` line: one kernel, with a thread for each coordinate. */
function runKernel(scope, { call, type, boundaryMode, coords, data, ...line }, out) {
  const handle = scope.get(line.texObject ?? line.texref ?? line.surfObject);
  const values = [];
  const kernel = (t) => {
    out.at = 'synchronize';
    const index = t.threadIdx.x;
    const written = data ? [toVector(data[index])] : [];
    const args = call.startsWith('tex')
      ? [handle, ...coords[index]]
      : [type, ...written, handle, ...coords[index], boundaryMode];
    const value = t[call](...args);
    values.push(typeof value === 'object' ? Object.values(value) : value);
  };
  scope.cuda.cudaGetLastError();
  out.at = 'launch';
  try {
    scope.module.launch(kernel, { gridDim: 1, blockDim: coords.length });
  } finally {
    if (out.at === 'launch') scope.cuda.cudaGetLastError();
  }
  out.values = values;
}

function runProcedure(scope, line) {
  const names = PROCEDURES[line.call].split(' ');
  scope.cuda[line.call](...names.map((name) => (name[0] === '*' ? scope.get(line[name.slice(1)]) : line[name])));
}

/** Makes a recorded call, and returns its status, what came back, and the error if there was one. */
export function perform(scope, line) {
  const out = {};
  const run = CALLS[line.call] ?? (line.coords ? runKernel : runProcedure);
  try {
    return { result: run(scope, line, out) ?? 'cudaSuccess', out };
  } catch (error) {
    if (error instanceof core.CudaError) return { result: error.status, out, error };
    throw error;
  }
}

import { COMPONENT_ARRAYS, FORMATS, formatNameOf, packedSize } from '@subtexel/core';

/** The array flags, from bit 0. */
export const FLAG_NAMES = [
  'cudaArrayLayered',
  'cudaArraySurfaceLoadStore',
  'cudaArrayCubemap',
  'cudaArrayTextureGather',
];

/** The recorded `big` has 5 GiB. It is only used to create textures, and CUDA does not check those against its size. */
const BIG_BYTES = 2 ** 26;
const READY_MADE = {
  device: (cuda) => cuda.cudaMalloc(2 ** 20),
  big: (cuda) => cuda.cudaMalloc(BIG_BYTES),
  pinned: (cuda) => cuda.cudaMallocHost(2 ** 20),
  host: () => new Uint8Array(4096),
  freed(cuda) {
    const pointer = cuda.cudaMalloc(2 ** 20);
    cuda.cudaFree(pointer);
    return pointer;
  },
};

export const toExtent = ([width, height, depth]) => ({ width, height, depth });
export const toFlags = (names = []) =>
  names.reduce((flags, name) => flags | (typeof name === 'number' ? name : 1 << FLAG_NAMES.indexOf(name)), 0);

/** The bits of a half that holds a normal number, or zero, exactly. */
function halfBits(value) {
  const [bits] = new Uint32Array(Float32Array.of(value).buffer);
  return value && ((bits >>> 16) & 0x8000) | (((bits & 0x7fffffff) >>> 13) - (112 << 10));
}

/** The names of one run of recorded lines, and the values that they stand for in a runtime. */
export class Scope {
  #names = new Map();

  constructor(cuda, [first]) {
    this.cuda = cuda;
    const architecture = first.runtime?.split('-')[1];
    this.module = architecture ? cuda.loadModule({ architectures: [architecture] }) : cuda;
  }

  /** Names what `create` returns. If it throws, the name stands for null. */
  define(name, create) {
    this.#names.set(name, null);
    const value = create();
    this.#names.set(name, value);
    return value;
  }

  /** What a recorded argument stands for: a name, a name plus bytes, or an array to allocate. */
  get(given) {
    if (given?.extent) {
      const { desc, extent, flags, numLevels } = given;
      return numLevels === undefined
        ? this.cuda.cudaMalloc3DArray(desc, toExtent(extent), toFlags(flags))
        : this.cuda.cudaMallocMipmappedArray(desc, toExtent(extent), numLevels, toFlags(flags));
    }
    if (typeof given !== 'string') return given?.string ?? given;
    const [name, offset] = given.split('+');
    if (!this.#names.has(name)) this.#names.set(name, READY_MADE[name](this.cuda));
    const value = this.#names.get(name);
    if (!offset) return value;
    return value instanceof Uint8Array ? value.subarray(Number(offset)) : value.add(Number(offset));
  }

  /** A recorded `cudaResourceDesc`. */
  resource(given) {
    const memory = ['array', 'mipmap', 'devPtr'].filter((field) => given && field in given);
    return given && { ...given, ...Object.fromEntries(memory.map((field) => [field, this.get(given[field])])) };
  }

  /** Copies scalars into or out of the start of an array or buffer. */
  #transfer(target, scalars, into) {
    const kind = 'cudaMemcpyDefault';
    if (target.kind !== 'array') {
      return this.cuda.cudaMemcpy(into ? target : scalars, into ? scalars : target, scalars.byteLength, kind);
    }
    const { width, height, depth } = target.extent;
    const { rowBytes, rows } = packedSize(formatNameOf(target.desc), target.extent);
    const host = { ptr: scalars, pitch: rowBytes, ysize: rows };
    const sides = into ? { dstArray: target, srcPtr: host } : { srcArray: target, dstPtr: host };
    this.cuda.cudaMemcpy3D({ ...sides, extent: { width, height: height || 1, depth: depth || 1 }, kind });
  }

  fill({ target, type, first, count, values = Array.from({ length: count }, (_, index) => first + index) }) {
    const scalars = COMPONENT_ARRAYS[FORMATS[`${type}1`].component].from(
      type === 'half' ? values.map(halfBits) : values,
    );
    this.#transfer(this.get(target), scalars, true);
  }

  read({ target, type, count }) {
    const scalars = new COMPONENT_ARRAYS[FORMATS[`${type}1`].component](count);
    this.#transfer(this.get(target), scalars, false);
    return [...scalars];
  }
}

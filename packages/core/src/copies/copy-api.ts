import type { MemcpyKind } from '../cuda/enums.js';
import type {
  AnyPointer,
  AnyStream,
  CudaArray,
  DevicePointer,
  DeviceSymbol,
  PitchedPointer,
} from '../cuda/handle-types.js';
import type { Context } from '../device/context.js';
import { readStream } from '../device/streams.js';
import type { Call } from '../diagnostics/reporter.js';
import type { Extent } from '../formats/extent.js';
import { checkDevice, readExtent, readNumber, readSize } from '../validation/arguments.js';
import { copy2D, readPitch, readRectangle } from './copy-2d.js';
import { checkNotEmpty, checkPitches, copy3D, readPitchedPointer, type Memcpy3DParms } from './copy-3d.js';
import { copyRun, copyRunBetweenArrays } from './copy-run.js';
import { copySymbol } from './copy-symbol.js';
import { pointerRegion, type Box, type PointerSide } from './region.js';
import { fillBox } from './transfer.js';

/** The copies and fills that also have an Async form. `begin` starts a call of the given name. */
function createCopies(context: Context, begin: (name: string) => Call) {
  function fill(call: Call, side: Omit<PointerSide, 'place'>, value: unknown, box: Box): void {
    const region = pointerRegion(context, call, { ...side, place: 'device' }, box);
    fillBox(context, call, region, readNumber(call, 'value', value), box);
  }

  return {
    /**
     * Copies `count` bytes from `src` to `dst`. Host memory is a typed array, and device memory is a `DevicePointer`.
     */
    cudaMemcpy(dst: AnyPointer, src: AnyPointer, count: number, kind: MemcpyKind): void {
      const call = begin('cudaMemcpy');
      const sides = { dst: { pointer: dst, pitch: 0 }, src: { pointer: src, pitch: 0 } };
      copy2D(context, call, sides, readRectangle(call, count, 1, 'count'), kind);
    },

    /**
     * Copies `height` rows of `width` bytes. `dpitch` and `spitch` are the bytes from one row to the next on each side.
     */
    cudaMemcpy2D(
      dst: AnyPointer,
      dpitch: number,
      src: AnyPointer,
      spitch: number,
      width: number,
      height: number,
      kind: MemcpyKind,
    ): void {
      const call = begin('cudaMemcpy2D');
      const sides = { dst: { pointer: dst, pitch: dpitch }, src: { pointer: src, pitch: spitch } };
      copy2D(context, call, sides, readRectangle(call, width, height), kind);
    },

    /** Copies rows into the first slice of an array. `wOffset`, `spitch` and `width` count bytes. */
    cudaMemcpy2DToArray(
      dst: CudaArray,
      wOffset: number,
      hOffset: number,
      src: AnyPointer,
      spitch: number,
      width: number,
      height: number,
      kind: MemcpyKind,
    ): void {
      const call = begin('cudaMemcpy2DToArray');
      const sides = { dst: { array: dst, x: wOffset, y: hOffset }, src: { pointer: src, pitch: spitch } };
      copy2D(context, call, sides, readRectangle(call, width, height), kind);
    },

    /** Copies rows out of the first slice of an array. `dpitch`, `wOffset` and `width` count bytes. */
    cudaMemcpy2DFromArray(
      dst: AnyPointer,
      dpitch: number,
      src: CudaArray,
      wOffset: number,
      hOffset: number,
      width: number,
      height: number,
      kind: MemcpyKind,
    ): void {
      const call = begin('cudaMemcpy2DFromArray');
      const sides = { dst: { pointer: dst, pitch: dpitch }, src: { array: src, x: wOffset, y: hOffset } };
      copy2D(context, call, sides, readRectangle(call, width, height), kind);
    },

    /** Copies `count` bytes into an array, continuing on the next row when one is full. `wOffset` counts bytes. */
    cudaMemcpyToArray(
      dst: CudaArray,
      wOffset: number,
      hOffset: number,
      src: AnyPointer,
      count: number,
      kind: MemcpyKind,
    ): void {
      copyRun(context, begin('cudaMemcpyToArray'), 'dst', { array: dst, x: wOffset, y: hOffset }, src, count, kind);
    },

    /** Copies `count` bytes out of an array, continuing on the next row at the end of each. `wOffset` counts bytes. */
    cudaMemcpyFromArray(
      dst: AnyPointer,
      src: CudaArray,
      wOffset: number,
      hOffset: number,
      count: number,
      kind: MemcpyKind,
    ): void {
      copyRun(context, begin('cudaMemcpyFromArray'), 'src', { array: src, x: wOffset, y: hOffset }, dst, count, kind);
    },

    /** Copies a 3D region between arrays or pitched memory. See `Memcpy3DParms` for the units. */
    cudaMemcpy3D(parms: Memcpy3DParms): void {
      copy3D(context, begin('cudaMemcpy3D'), parms);
    },

    /** Copies `count` bytes into a variable of a compiled module, `offset` bytes from its start. */
    cudaMemcpyToSymbol(symbol: DeviceSymbol, src: AnyPointer, count: number, offset?: number, kind?: MemcpyKind): void {
      const copy = { symbol, pointer: src, count, offset, kind: kind ?? 'cudaMemcpyHostToDevice' };
      copySymbol(context, begin('cudaMemcpyToSymbol'), 'dst', copy);
    },

    /** Copies `count` bytes out of a variable of a compiled module, `offset` bytes from its start. */
    cudaMemcpyFromSymbol(
      dst: AnyPointer,
      symbol: DeviceSymbol,
      count: number,
      offset?: number,
      kind?: MemcpyKind,
    ): void {
      const copy = { symbol, pointer: dst, count, offset, kind: kind ?? 'cudaMemcpyDeviceToHost' };
      copySymbol(context, begin('cudaMemcpyFromSymbol'), 'src', copy);
    },

    /** Copies between devices. A runtime has only device 0, so this copies within it. */
    cudaMemcpyPeer(dst: DevicePointer, dstDevice: number, src: DevicePointer, srcDevice: number, count: number): void {
      const call = begin('cudaMemcpyPeer');
      for (const device of [dstDevice, srcDevice]) checkDevice(call, device);
      const sides = { dst: { pointer: dst, pitch: 0 }, src: { pointer: src, pitch: 0 } };
      copy2D(context, call, sides, readRectangle(call, count, 1, 'count'), 'cudaMemcpyDeviceToDevice');
    },

    /** Sets `count` bytes to the low byte of `value`. */
    cudaMemset(devPtr: DevicePointer | null, value: number, count: number): void {
      const call = begin('cudaMemset');
      const box = readRectangle(call, count, 1, 'count');
      if (box) fill(call, { name: 'devPtr', pointer: devPtr }, value, box);
    },

    /** Sets `height` rows of `width` bytes to the low byte of `value`. */
    cudaMemset2D(devPtr: DevicePointer | null, pitch: number, value: number, width: number, height: number): void {
      const call = begin('cudaMemset2D');
      const box = readRectangle(call, width, height);
      if (box) fill(call, { name: 'devPtr', pointer: devPtr, pitch: readPitch(call, 'pitch', pitch, box) }, value, box);
    },

    /** Sets a 3D region to the low byte of `value`. The extent's `width` is in bytes. */
    cudaMemset3D(pitchedDevPtr: PitchedPointer<DevicePointer>, value: number, extent: Extent): void {
      const call = begin('cudaMemset3D');
      const size = readExtent(call, extent);
      if (!checkNotEmpty(call, size)) return;
      const side = readPitchedPointer(call, 'pitchedDevPtr', pitchedDevPtr);
      checkPitches(call, side, size);
      fill(call, side, value, { rowBytes: size.width, rows: size.height, slices: size.depth });
    },
  };
}

type Copies = ReturnType<typeof createCopies>;

/**
 * The `Async` form of each copy and memset, which takes a stream as its last argument. The work is finished when the
 * call returns.
 */
export type AsyncCopies = {
  [Name in keyof Copies as `${Name}Async`]: (...args: [...Parameters<Copies[Name]>, stream?: AnyStream]) => void;
};

function createAsyncCopies(context: Context): AsyncCopies {
  const begin = (name: string) => context.call(`${name}Async`);
  const copies: Record<string, (...args: never[]) => void> = createCopies(context, begin);
  const entries = Object.entries(copies).map(([name, copy]) => [
    `${name}Async`,
    (...args: never[]) => {
      const stream = readStream(context, begin(name), args[copy.length]);
      copy(...args);
      // CUDA finishes a copy into pageable host memory before it returns.
      if (ArrayBuffer.isView(args[0]) && !context.registered.find(args[0])) context.streams.waitFor(stream);
    },
  ]);
  return Object.fromEntries(entries) as AsyncCopies;
}

/** The functions that copy and fill memory. */
export function createCopyApi(context: Context) {
  const arrayToArray = {
    /** Copies rows between the first slices of two arrays, of any formats. Offsets in x and `width` count bytes. */
    cudaMemcpy2DArrayToArray(
      dst: CudaArray,
      wOffsetDst: number,
      hOffsetDst: number,
      src: CudaArray,
      wOffsetSrc: number,
      hOffsetSrc: number,
      width: number,
      height: number,
      kind: MemcpyKind = 'cudaMemcpyDeviceToDevice',
    ): void {
      const call = context.call('cudaMemcpy2DArrayToArray');
      const sides = {
        dst: { array: dst, x: wOffsetDst, y: hOffsetDst },
        src: { array: src, x: wOffsetSrc, y: hOffsetSrc },
      };
      copy2D(context, call, sides, readRectangle(call, width, height), kind);
    },

    /** Copies `count` bytes between two arrays, continuing on the next row at the end of each. */
    cudaMemcpyArrayToArray(
      dst: CudaArray,
      wOffsetDst: number,
      hOffsetDst: number,
      src: CudaArray,
      wOffsetSrc: number,
      hOffsetSrc: number,
      count: number,
      kind: MemcpyKind = 'cudaMemcpyDeviceToDevice',
    ): void {
      const call = context.call('cudaMemcpyArrayToArray');
      const places = {
        dst: { array: dst, x: wOffsetDst, y: hOffsetDst },
        src: { array: src, x: wOffsetSrc, y: hOffsetSrc },
      };
      copyRunBetweenArrays(context, call, places, readSize(call, 'count', count), kind);
    },
  };
  const copies = createCopies(context, (name) => {
    context.streams.waitFor(context.streams.legacy);
    return context.call(name);
  });
  return Object.assign(copies, createAsyncCopies(context), arrayToArray);
}

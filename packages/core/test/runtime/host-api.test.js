// Events, symbols, managed and pinned memory, and the device's settings. Every status here is an H100's, with CUDA 13.0.
import * as subtexel from '@subtexel/core';
import { CompiledKernel, contextOf, DeviceSymbol, pointerAt } from '@subtexel/core/internal';
import { expect, test } from 'vitest';
import { errorOf, overArray, ramp, setUp } from './support.js';

const statusOf = (action) => errorOf(action).status.replace('cudaError', '');
const ONE_THREAD = { gridDim: 1, blockDim: 1 };

/** Declares a variable as the compiler does. */
function declare(cuda, name, values) {
  const context = contextOf('test', cuda);
  const allocation = context.heap.allocate(context.call('test'), values.byteLength, 'device');
  context.heap.bytesAt(allocation.address, values.byteLength).set(new Uint8Array(values.buffer));
  return new DeviceSymbol(context, name, allocation);
}

test('a symbol is copied at an offset, outlives a reset, and gets its initial value back', async () => {
  const { cuda } = await setUp();
  const angles = declare(cuda, 'angles', Float32Array.of(1, 2, 0, 0));
  const read = () => {
    const values = new Float32Array(4);
    cuda.cudaMemcpyFromSymbol(values, angles, 16);
    return [...values];
  };
  cuda.cudaMemcpyToSymbol(angles, Float32Array.of(7), 4, 12);
  cuda.cudaMemcpyToSymbolAsync(angles, Float32Array.of(5), 4, 0, 'cudaMemcpyDefault', cuda.cudaStreamCreate());
  expect(read()).toEqual([5, 2, 0, 7]);
  expect(cuda.cudaGetSymbolSize(angles)).toBe(16);
  expect([...cuda.cudaGetSymbolAddress(angles).view(Float32Array)]).toEqual([5, 2, 0, 7]);
  cuda.cudaDeviceReset();
  expect([read(), cuda.listAllocations()]).toEqual([[1, 2, 0, 0], []]);
});

test('wrong symbol copies give the recorded statuses', async () => {
  const { cuda } = await setUp();
  const symbol = declare(cuda, 'c', new Float32Array(4));
  const host = ramp(8);
  const copy = (...args) => statusOf(() => cuda.cudaMemcpyToSymbol(...args));
  expect([copy('c', host, 4), copy(cuda.cudaMalloc(16), host, 4), copy(null, host, 4)]).toEqual(
    Array(3).fill('InvalidSymbol'),
  );
  expect([copy(symbol, host, 20), copy(symbol, host, 8, 12), copy(symbol, null, 4)]).toEqual(
    Array(3).fill('InvalidValue'),
  );
  expect(copy(symbol, host, 16, 0, 'cudaMemcpyDeviceToHost')).toBe('InvalidMemcpyDirection');
  expect(copy(symbol, host, 20, 0, 'cudaMemcpyHostToHost')).toBe('InvalidValue');
  expect(copy(symbol, host, 16, 0, 'cudaMemcpyDeviceToDevice')).toBe('InvalidValue');
  expect(statusOf(() => cuda.cudaMemcpyFromSymbol(host, symbol, 16, 0, 'cudaMemcpyHostToDevice'))).toBe(
    'InvalidMemcpyDirection',
  );
  expect(statusOf(() => cuda.cudaFree(cuda.cudaGetSymbolAddress(symbol)))).toBe('InvalidValue');
  expect(cuda.cudaMemcpyToSymbol('anything', host, 0)).toBeUndefined();
});

test('events hold a time only once recorded, and only with timing', async () => {
  const { cuda } = await setUp();
  const [start, end] = [cuda.cudaEventCreate(), cuda.cudaEventCreate()];
  const untimed = cuda.cudaEventCreateWithFlags(subtexel.cudaEventDisableTiming);
  cuda.cudaEventSynchronize(start);
  expect(statusOf(() => cuda.cudaEventElapsedTime(start, end))).toBe('InvalidResourceHandle');
  for (const event of [start, untimed, end]) cuda.cudaEventRecord(event, subtexel.cudaStreamPerThread);
  expect(cuda.cudaEventElapsedTime(start, end)).toBeGreaterThanOrEqual(0);
  expect(cuda.cudaEventElapsedTime(start, start)).toBe(0);
  expect(statusOf(() => cuda.cudaEventElapsedTime(start, untimed))).toBe('InvalidResourceHandle');
  expect([4, 8].map((flags) => statusOf(() => cuda.cudaEventCreateWithFlags(flags)))).toEqual([
    'InvalidValue',
    'InvalidValue',
  ]);
  cuda.cudaEventDestroy(start);
  expect(statusOf(() => cuda.cudaEventRecord(start))).toBe('InvalidResourceHandle');
  expect(cuda.listAllocations().map(({ kind }) => kind)).toEqual(['event', 'event']);
});

test('streams keep their flags and a clamped priority, and run callbacks', async () => {
  const { cuda } = await setUp();
  const stream = cuda.cudaStreamCreateWithPriority(subtexel.cudaStreamNonBlocking, -99);
  expect([cuda.cudaStreamGetFlags(stream), cuda.cudaStreamGetPriority(stream), cuda.cudaStreamGetFlags(0)]).toEqual([
    1, -5, 0,
  ]);
  expect(statusOf(() => cuda.cudaStreamDestroy(subtexel.cudaStreamPerThread))).toBe('InvalidResourceHandle');
  const calls = [];
  cuda.cudaLaunchHostFunc(stream, (data) => calls.push(data), 'a');
  cuda.cudaStreamAddCallback(subtexel.cudaStreamLegacy, (...args) => calls.push(args), 'b');
  expect(calls).toEqual(['a', [1, 'cudaSuccess', 'b']]);
});

test('each kind of memory has its attributes and its own free', async () => {
  const { cuda } = await setUp();
  const [device, managed, pinned] = [cuda.cudaMallocAsync(64), cuda.cudaMallocManaged(64), cuda.cudaHostAlloc(64, 5)];
  const kinds = [device.add(4), managed, pinned.view(Uint8Array), ramp(4), null].map((pointer) => {
    const { type, device: number, devicePointer, hostPointer } = cuda.cudaPointerGetAttributes(pointer);
    return [type.replace('cudaMemoryType', ''), number, devicePointer !== null, hostPointer !== null];
  });
  expect(kinds).toEqual([
    ['Device', 0, true, false],
    ['Managed', 0, true, true],
    ['Host', 0, true, true],
    ['Unregistered', -2, false, true],
    ['Unregistered', -2, false, false],
  ]);
  expect([cuda.cudaHostGetFlags(pinned), Number(cuda.cudaHostGetDevicePointer(pinned.add(4)))]).toEqual([
    7,
    pinned + 4,
  ]);
  cuda.cudaMemPrefetchAsync(managed, 64, subtexel.cudaCpuDeviceId);
  cuda.cudaMemAdvise(managed, 64, 'cudaMemAdviseSetReadMostly', { type: 'cudaMemLocationTypeDevice', id: 1 });
  expect(statusOf(() => cuda.cudaMemPrefetchAsync(managed, 64, 1))).toBe('InvalidDevice');
  for (const action of [
    () => cuda.cudaMemPrefetchAsync(managed, 65, 0),
    () => cuda.cudaMemPrefetchAsync(pinned, 64, 0),
    () => cuda.cudaMemAdvise(managed, 64, 'cudaMemAdviseSetPreferredLocation', 1),
    () => cuda.cudaHostGetDevicePointer(managed),
    () => cuda.cudaMallocManaged(64, 0),
    () => cuda.cudaHostAlloc(64, 8),
    () => cuda.cudaFreeHost(managed),
    () => cuda.cudaFreeAsync(pinned),
  ]) {
    expect(statusOf(action), String(action)).toBe('InvalidValue');
  }
  cuda.cudaFreeAsync(device);
  cuda.cudaFree(managed);
  cuda.cudaFreeHost(pinned);
  expect(cuda.listAllocations()).toEqual([]);
});

test("a program's registered memory serves as device memory until it is unregistered", async () => {
  const { cuda } = await setUp();
  const context = contextOf('test', cuda);
  const events = [];
  context.heap.observer = { allocated() {}, freed() {}, registered: (...args) => events.push(args) };
  const { address } = context.heap.allocate(context.call('test'), 256, 'host');
  const host = context.heap.bytesAt(address, 256);
  expect(statusOf(() => cuda.cudaMemset(host, 1, 8))).toBe('InvalidValue');
  cuda.cudaHostRegister(host, 128);
  cuda.cudaMemset(host, 1, 8);
  const mapped = cuda.cudaHostGetDevicePointer(host.subarray(4));
  expect([Number(mapped), ...mapped.view(Uint8Array, 5)]).toEqual([address + 4, 1, 1, 1, 1, 0]);
  expect(statusOf(() => cuda.cudaHostRegister(host.subarray(64), 128))).toBe('HostMemoryAlreadyRegistered');
  expect(statusOf(() => cuda.cudaHostUnregister(host.subarray(4)))).toBe('InvalidValue');
  cuda.cudaHostUnregister(host);
  expect(errorOf(() => mapped.view(Uint8Array)).id).toBe('freed-pointer');
  expect(events).toEqual([
    [address, 128, true],
    [address, 128, false],
  ]);
});

test('the heap finds allocations by address, and leaves guard gaps', async () => {
  const { cuda } = await setUp();
  const context = contextOf('test', cuda);
  const { heap } = context;
  const seen = [];
  heap.observer = { allocated: ({ kind }) => seen.push(kind), freed: ({ kind }) => seen.push(`freed ${kind}`) };
  heap.guardBytes = 256;
  const [large, small] = [cuda.cudaMalloc(3 * 2 ** 20), cuda.cudaMallocManaged(512)];
  const end = large + 3 * 2 ** 20;
  expect([Number(small), Number(pointerAt(context, end - 1)), pointerAt(context, end + 1)]).toEqual([
    end + 512,
    end - 1,
    undefined,
  ]);
  expect([end, end + 500].map((address) => heap.allocations.nearest(address).kind)).toEqual(['device', 'managed']);
  cuda.cudaFree(large);
  expect([heap.allocations.list(), heap.allocations.at(end - 1)]).toEqual([[small.allocation], undefined]);
  expect(seen).toEqual(['device', 'managed', 'freed device']);
});

test('settings read back as on an H100, until a reset', async () => {
  const { cuda } = await setUp();
  const read = () => [
    cuda.cudaDeviceGetLimit('cudaLimitStackSize'),
    cuda.cudaThreadGetCacheConfig(),
    cuda.cudaGetDeviceFlags(),
  ];
  cuda.cudaThreadSetLimit('cudaLimitStackSize', 4097);
  cuda.cudaDeviceSetCacheConfig('cudaFuncCachePreferL1');
  cuda.cudaSetDeviceFlags(17);
  expect(read()).toEqual([4112, 'cudaFuncCachePreferL1', 25]);
  expect(statusOf(() => cuda.cudaSetDeviceFlags(3))).toBe('InvalidValue');
  expect(statusOf(() => cuda.cudaDeviceSetLimit('cudaLimitStackSize', 2 ** 20))).toBe('InvalidValue');
  expect(statusOf(() => cuda.cudaDeviceGetAttribute(999))).toBe('InvalidValue');
  cuda.cudaThreadExit();
  expect([...read(), cuda.cudaRuntimeGetVersion()]).toEqual([1024, 'cudaFuncCachePreferNone', 8, 13000]);
});

test('a compiled kernel passes the checks of a launch, with its static shared memory counted', async () => {
  const { cuda } = await setUp();
  const runs = [];
  class Probe extends CompiledKernel {
    staticSharedBytes = 1024;
    run(_call, { sharedMem }, args) {
      runs.push([sharedMem, ...args]);
    }
  }
  const kernel = new Probe(contextOf('test', cuda).defaultModule, 'probe');
  const attribute = subtexel.cudaFuncAttributeMaxDynamicSharedMemorySize;
  cuda.launch(kernel, { ...ONE_THREAD, sharedMem: 48128 }, 7);
  expect(statusOf(() => cuda.launch(kernel, { ...ONE_THREAD, sharedMem: 49152 }))).toBe('InvalidValue');
  expect(statusOf(() => cuda.cudaFuncSetAttribute(kernel, attribute, 232448))).toBe('InvalidValue');
  cuda.cudaFuncSetAttribute(kernel, attribute, 200000);
  cuda.launch(kernel, { ...ONE_THREAD, sharedMem: 200000 });
  expect(runs).toEqual([[48128, 7], [200000]]);
  const other = await setUp();
  expect(errorOf(() => other.cuda.launch(kernel, ONE_THREAD)).id).toBe('foreign-handle');
});

test('a surface reference follows its latest bind, and moves 64-bit integers', async () => {
  const { cuda } = await setUp();
  const allocate = () =>
    cuda.cudaMallocArray(cuda.cudaCreateChannelDesc('uint2'), 2, 2, subtexel.cudaArraySurfaceLoadStore);
  const [ref, first, second] = [cuda.surface('cudaSurfaceType2D'), allocate(), allocate()];
  for (const [array, value] of [
    [first, 2n ** 63n + 5n],
    [second, 9n],
  ]) {
    cuda.cudaBindSurfaceToArray(ref, array);
    cuda.launch((t) => t.surf2Dwrite('unsigned long long', value, ref, 8, 1), ONE_THREAD);
  }
  const surf = cuda.cudaCreateSurfaceObject(overArray(first));
  expect([Number(surf), cuda.surf2Dread('uint2', surf, 8, 1)]).toEqual([1, { x: 5, y: 2 ** 31 }]);
  expect(cuda.surf2Dread('longlong2', ref, 0, 1)).toEqual({ x: 0n, y: 9n });
  cuda.cudaFreeArray(second);
  expect(errorOf(() => cuda.surf2Dread('long long', ref, 0, 0)).id).toBe('freed-resource');
});

test("the helpers fill in CUDA's structs", async () => {
  const { cuda } = await setUp();
  const array = cuda.cudaMalloc3DArray(cuda.cudaCreateChannelDescHalf2(), subtexel.make_cudaExtent(2, 1, 2));
  cuda.cudaMemcpy3D({
    srcPtr: cuda.make_cudaPitchedPtr(Uint16Array.of(1, 2, 3, 4).map(subtexel.toHalf), 8, 2, 1),
    dstArray: array,
    dstPos: cuda.make_cudaPos(0, 0, 1),
    extent: cuda.make_cudaExtent(2, 1, 1),
    kind: 'cudaMemcpyHostToDevice',
  });
  expect(cuda.tex3D(cuda.cudaCreateTextureObject(overArray(array), {}), 1.5, 0.5, 1.5)).toEqual({ x: 3, y: 4 });
});

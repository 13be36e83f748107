import { expect, test } from 'vitest';
import { errorOf, ramp, setUp, upload } from './support.js';

function contentsOf(cuda, array) {
  const values = new Float32Array(array.extent.width * array.extent.height);
  cuda.cudaMemcpyFromArray(values, array, 0, 0, values.byteLength, 'cudaMemcpyDeviceToHost');
  return [...values];
}

test('runs of bytes cross the rows of arrays of unlike widths', async () => {
  const { cuda, float } = await setUp();
  const [narrow, wide] = [cuda.cudaMallocArray(float, 3, 3), cuda.cudaMallocArray(float, 5, 2)];
  cuda.cudaMemcpyToArray(narrow, 0, 0, ramp(9, 1), 36, 'cudaMemcpyHostToDevice');
  cuda.cudaMemcpyArrayToArray(wide, 12, 0, narrow, 8, 0, 20);
  expect(contentsOf(cuda, wide)).toEqual([0, 0, 0, 3, 4, 5, 6, 7, 0, 0]);
});

test('a host buffer that is too short changes nothing', async () => {
  const { cuda, float } = await setUp({ strict: false });
  const array = cuda.cudaMallocArray(float, 3, 3);
  const copy = () => cuda.cudaMemcpyToArray(array, 4, 0, ramp(6, 1), 28, 'cudaMemcpyHostToDevice');
  expect(errorOf(copy).id).toBe('host-buffer-too-small');
  expect(contentsOf(cuda, array)).toEqual(Array(9).fill(0));
});

test('an overlapping copy reads its source first, even through a view from before growth', async () => {
  const { cuda } = await setUp();
  const devPtr = upload(cuda, ramp(8));
  const view = devPtr.view(Float32Array);
  cuda.cudaMalloc(2 ** 26);
  cuda.cudaMemcpy2D(devPtr.add(8), 8, view, 8, 4, 3, 'cudaMemcpyDefault');
  expect([...view]).toEqual([0, 1, 0, 3, 2, 5, 4, 7]);
});

test('fills leave the padding alone', async () => {
  const { cuda } = await setUp();
  const volume = cuda.cudaMalloc3D({ width: 3, height: 2, depth: 2 });
  cuda.cudaMemset3D(volume, 0x101, { width: 2, height: 1, depth: 2 });
  cuda.cudaMemset2D(volume.ptr.add(2), volume.pitch, 9, 1, 2);
  const bytes = volume.ptr.view(Uint8Array);
  expect([0, 1, 2, 3].map((row) => bytes.subarray(row * 512, row * 512 + 4).join(''))).toEqual([
    '1190',
    '0090',
    '1100',
    '0000',
  ]);
});

test('Async copies run in order, and name themselves in errors', async () => {
  const { cuda, float } = await setUp();
  const stream = cuda.cudaStreamCreate();
  const [devPtr, array, result] = [cuda.cudaMalloc(16), cuda.cudaMallocArray(float, 2, 2), new Float32Array(4)];
  cuda.cudaMemcpyAsync(devPtr, ramp(4, 1), 16, 'cudaMemcpyHostToDevice', stream);
  cuda.cudaMemsetAsync(devPtr, 0, 4, stream);
  cuda.launch((t, data) => (data[t.threadIdx.x] *= 2), { gridDim: 1, blockDim: 4, stream }, devPtr.view(Float32Array));
  cuda.cudaMemcpy2DToArrayAsync(array, 0, 0, devPtr, 8, 8, 2, 'cudaMemcpyDeviceToDevice', 0);
  const extent = { width: 2, height: 2, depth: 1 };
  cuda.cudaMemcpy3DAsync({
    srcArray: array,
    dstPtr: { ptr: result, pitch: 8 },
    extent,
    kind: 'cudaMemcpyDeviceToHost',
  });
  cuda.cudaStreamSynchronize(stream);
  expect([...result]).toEqual([0, 4, 6, 8]);

  cuda.cudaStreamDestroy(stream);
  expect(errorOf(() => cuda.cudaMemsetAsync(devPtr, 0, 4, stream))).toMatchObject({
    call: 'cudaMemsetAsync',
    code: 400,
  });
  expect(errorOf(() => cuda.cudaMemsetAsync(devPtr, 0, 17)).call).toBe('cudaMemsetAsync');
});

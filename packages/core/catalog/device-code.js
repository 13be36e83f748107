// An entry with `language: 'cuda'` has a C++ example, which the tests of @subtexel/compiler run. `raised` holds the
// call and the facts from which the page builds its message.

/** Completes an example: its kernel gets 32 zeroed ints, and `launch` holds the lines of `main` that start it. */
function program(kernel, launch = '    kernel<<<1, 32>>>(out);') {
  return `${kernel}
  int main() {
    int *out;
    cudaMalloc(&out, 32 * sizeof(int));
${launch}
  }`;
}

const entry = (why, call, facts, example) => ({ why, language: 'cuda', raised: { call, facts }, example });

const OVER_LINEAR_MEMORY = `    cudaResourceDesc res = {cudaResourceTypeLinear};
    cudaMalloc(&res.res.linear.devPtr, res.res.linear.sizeInBytes = 64);
    res.res.linear.desc = cudaCreateChannelDesc<uchar4>();
    cudaTextureDesc desc = {};
    cudaTextureObject_t tex;
    cudaCreateTextureObject(&tex, &res, &desc, NULL);
    kernel<<<1, 1>>>(tex, out);`;

const write = { writing: true, bytes: 4 };

export default {
  'fetch-type-mismatch': entry(
    'The type argument only says how to read the result registers. The byte 64 read as a float is 9e-44, which prints as 0.',
    'tex1Dfetch',
    { asked: 'float4', suited: 'uchar4', normalizable: true },
    program(
      `
  __global__ void kernel(cudaTextureObject_t tex, int *out) {
-   *out = tex1Dfetch<float4>(tex, 0).x;
+   *out = tex1Dfetch<uchar4>(tex, 0).x;
  }`,
      OVER_LINEAR_MEMORY,
    ),
  ),
  'fetch-channel-count': entry(
    'A fetch returns one whole texel, whatever its type argument says. Coordinates count texels, not channels.',
    'tex1Dfetch',
    { asked: 'unsigned char', suited: 'uchar4', fewer: true },
    program(
      `
  __global__ void kernel(cudaTextureObject_t tex, int *out) {
-   *out = tex1Dfetch<unsigned char>(tex, 1);
+   *out = tex1Dfetch<uchar4>(tex, 0).y;
  }`,
      OVER_LINEAR_MEMORY,
    ),
  ),
  'kernel-out-of-bounds': entry(
    'A GPU maps memory in pages of 2 MB, so a small overrun silently reads or damages a neighbour. Here the read gives 0 and the write is dropped.',
    'kernel',
    { ...write, offset: 128, target: 'a device allocation', size: 128 },
    program(
      `
  __global__ void kernel(int *out, int n) {
-   if (threadIdx.x <= n) out[threadIdx.x] = 1;
+   if (threadIdx.x < n) out[threadIdx.x] = 1;
  }`,
      '    kernel<<<1, 64>>>(out, 32);',
    ),
  ),
  'shared-memory-overrun': entry(
    "On a GPU a short overrun lands in another shared variable. One that leaves the block's shared memory faults, and then it does here too.",
    'kernel',
    { ...write, offset: 32, target: 'the dynamic shared memory', size: 32, dynamic: true },
    program(
      `
  __global__ void kernel(int *out) {
    extern __shared__ int tile[];
    tile[threadIdx.x] = threadIdx.x;
    __syncthreads();
    out[threadIdx.x] = tile[31 - threadIdx.x];
  }`,
      `-   kernel<<<1, 32, 32>>>(out);
+   kernel<<<1, 32, 32 * sizeof(int)>>>(out);`,
    ),
  ),
  'kernel-use-after-free': entry(
    'A GPU keeps small freed blocks mapped, so this often seems to work until the memory is reused.',
    'kernel',
    { ...write, size: 128 },
    program(
      `
  __global__ void kernel(int *out) { out[threadIdx.x] = 1; }`,
      `-   cudaFree(out);
    kernel<<<1, 32>>>(out);
+   cudaFree(out);`,
    ),
  ),
  'host-pointer-in-kernel': entry(
    'The launch itself succeeds. The next call that waits for the device returns the error, and a copy back then leaves its destination as it was.',
    'kernel',
    { ...write, parameter: 'values' },
    program(
      `
  __global__ void kernel(int *values) { values[threadIdx.x] = 1; }`,
      `    int onHost[32];
-   kernel<<<1, 32>>>(onHost);
+   kernel<<<1, 32>>>(out);
+   cudaMemcpy(onHost, out, sizeof(onHost), cudaMemcpyDeviceToHost);`,
    ),
  ),
  'illegal-address': entry(
    'The pointer is null or was never set, the index is far out of range, or the pointer is really a `cudaArray_t`.',
    'kernel',
    { access: write, where: 'through a null pointer' },
    program(
      `
  __global__ void kernel(int *out) { out[threadIdx.x] = 1; }`,
      `-   kernel<<<1, 32>>>(NULL);
+   kernel<<<1, 32>>>(out);`,
    ),
  ),
  'misaligned-address': entry(
    'Unlike an x86 processor, a GPU loads and stores a value only at a multiple of its size.',
    'kernel',
    write,
    program(
      `
  __global__ void kernel(char *bytes, int offset) { *(int *)(bytes + offset) = 1; }`,
      `-   kernel<<<1, 1>>>((char *)out, 2);
+   kernel<<<1, 1>>>((char *)out, 2 * sizeof(int));`,
    ),
  ),
  'kernel-stack-overflow': entry(
    'A thread of a GPU has 1 KB of stack unless `cudaLimitStackSize` is raised. There is more here, so recursion that passes may still overflow there.',
    'kernel',
    undefined,
    program(`
  __device__ int fibonacci(int n) {
+   if (n < 2) return n;
    return fibonacci(n - 1) + fibonacci(n - 2);
  }
  __global__ void kernel(int *out) { out[threadIdx.x] = fibonacci(threadIdx.x % 8); }`),
  ),
  'kernel-division-by-zero': entry(
    'The remainder by zero is undefined too. Dividing a float by zero is legal, and gives an infinity or NaN.',
    'kernel',
    undefined,
    program(`
  __global__ void kernel(int *out) {
-   out[threadIdx.x] = 100 / out[threadIdx.x];
+   if (out[threadIdx.x] != 0) out[threadIdx.x] = 100 / out[threadIdx.x];
  }`),
  ),
  'kernel-assertion-failed': entry(
    'The first thread that fails ends the launch. As after any fault, later calls fail until `cudaDeviceReset`.',
    'kernel',
    'threadIdx.x < 32',
    program(
      `
  __global__ void kernel(int *out) { assert(threadIdx.x < 32); }`,
      `-   kernel<<<1, 64>>>(out);
+   kernel<<<1, 32>>>(out);`,
    ),
  ),
  'kernel-trap': entry(
    'A call through a null or wrong function pointer gets here too.',
    'kernel',
    'called __trap',
    program(`
  __global__ void kernel(int *out) {
-   if (*out <= 0) __trap();
+   if (*out < 0) __trap();
  }`),
  ),
  deadlock: entry(
    'A warp function waits for every lane of its mask that has not exited, and a barrier for every thread of the block. On a GPU the kernel never ends.',
    'kernel',
    'at main.cu:4',
    program(`
  __global__ void kernel(int *out) {
-   if (threadIdx.x < 16) out[threadIdx.x] = __shfl_xor_sync(0xffffffff, threadIdx.x, 1);
+   if (threadIdx.x < 16) out[threadIdx.x] = __shfl_xor_sync(0x0000ffff, threadIdx.x, 1);
    __syncthreads();
    out[threadIdx.x]++;
  }`),
  ),
  'endless-wait': entry(
    'This is reported after two seconds in which the block has only read the same volatile memory or failed the same atomic, with no other variable changing. Blocks start in order here and few run at once, so a hand-made barrier across the grid ends this way, though it passes on a GPU that holds every block at once.',
    'kernel',
    undefined,
    program(`
  __global__ void kernel(int *out) {
    while (atomicCAS(&out[0], 0, 1) != 0) {}
    out[1]++;
+   atomicExch(&out[0], 0);
  }`),
  ),
  'shared-memory-race': entry(
    "A GPU often runs a warp's lanes in step, which can hide the mistake, and old code relies on that. The first, middle and last block of each launch are checked.",
    'kernel',
    { use: 'writes', otherUse: 'reads', otherThread: [0, 0, 0], otherPlace: 'main.cu:4', sameWarp: true },
    program(`
  __global__ void kernel(int *out) {
    __shared__ int tile[32];
    tile[threadIdx.x] = out[threadIdx.x];
+   __syncthreads();
    out[threadIdx.x] = tile[31 - threadIdx.x];
  }`),
  ),
  'divergent-barrier': entry(
    'The threads that skip a barrier are counted at the next one that they reach, so the block is one step apart from then on.',
    'kernel',
    'at main.cu:4',
    program(`
  __global__ void kernel(int *out) {
    if (threadIdx.x < 16) {
      out[threadIdx.x] = 1;
-     __syncthreads();
    }
+   __syncthreads();
    int mirrored = out[31 - threadIdx.x];
    __syncthreads();
    out[threadIdx.x] = mirrored;
  }`),
  ),
  'lane-not-in-mask': entry(
    'The mask names the lanes that make the call, not those that are read.',
    'kernel',
    { lane: 16, mask: 0xffff },
    program(`
  __global__ void kernel(int *out) {
-   out[threadIdx.x] = __shfl_sync(0x0000ffff, threadIdx.x, 3);
+   out[threadIdx.x] = __shfl_sync(0xffffffff, threadIdx.x, 3);
  }`),
  ),
  'shuffle-from-inactive-lane': entry(
    'The usual cause is an early return for the threads past the end of the data, before a reduction.',
    'kernel',
    20,
    program(`
  __global__ void kernel(int *out) {
-   if (threadIdx.x >= 20) return;
-   int least = out[threadIdx.x];
+   int least = threadIdx.x < 20 ? out[threadIdx.x] : INT_MAX;
    for (int step = 16; step > 0; step /= 2) least = min(least, __shfl_down_sync(0xffffffff, least, step));
    if (threadIdx.x == 0) *out = least;
  }`),
  ),
  'invalid-kernel-free': entry(
    "Kernels have a heap of their own, apart from `cudaMalloc`'s memory.",
    'kernel',
    undefined,
    program(
      `
  __global__ void kernel(int *out) {
-   free(out);
  }`,
      `    kernel<<<1, 1>>>(out);
+   cudaFree(out);`,
    ),
  ),
  'kernel-heap-exhausted': entry(
    'The heap has 8 MB unless the host raises its limit, however much memory the device has.',
    'kernel',
    { bytes: 2 ** 24, limit: 2 ** 23 },
    program(
      `
  __global__ void kernel(void **out) { *out = malloc(1 << 24); }`,
      `+   cudaDeviceSetLimit(cudaLimitMallocHeapSize, 1 << 25);
    kernel<<<1, 1>>>((void **)out);`,
    ),
  ),
  'printf-overflow': entry(
    'A GPU holds a few megabytes of output for each launch, and silently loses the rest.',
    'kernel',
    2 ** 24,
    program(
      `
  __global__ void kernel(int *out) {
+   if (blockIdx.x == 0)
      printf("%1000d\\n", out[threadIdx.x]);
  }`,
      '    kernel<<<600, 32>>>(out);',
    ),
  ),
};

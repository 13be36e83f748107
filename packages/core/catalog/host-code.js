// These examples are whole C++ programs, which the tests of @subtexel/compiler run. `raised` holds the call and the facts
// from which the page builds each message.
const language = 'cuda';
const call = 'host code';

export default {
  'device-pointer-on-host': {
    why: 'Memory from `cudaMalloc` is not mapped on the host. The program ends with status 139.',
    language,
    raised: { call, facts: { writing: true, target: 'device memory (offset 0 of an allocation of 4 bytes)' } },
    example: `
  int main() {
    int *count;
-   cudaMalloc(&count, sizeof(int));
+   cudaMallocManaged(&count, sizeof(int));
    *count = 1;
  }`,
  },
  'host-segmentation-fault': {
    why: 'The pointer is null, was never set, or leads outside every allocation. The program ends with status 139.',
    language,
    raised: { call, facts: { writing: true, target: 'address 0 (null)' } },
    example: `
  int main() {
    int *count;
-   cudaMallocHost(&count, 0);
+   cudaMallocHost(&count, sizeof(int));
    *count = 1;
  }`,
  },
  'invalid-host-free': {
    why: 'This covers `free`, `delete` and `realloc`, and a block that is freed twice. The program ends with status 134.',
    language,
    raised: { call, facts: 'device memory (offset 0 of an allocation of 64 bytes)' },
    example: `
  int main() {
    float *data;
    cudaMalloc(&data, 64);
-   free(data);
+   cudaFree(data);
  }`,
  },
  'host-stack-overflow': {
    why: 'The stack holds 8 MiB, as on Linux, but the JavaScript engine may end a deep recursion sooner. The program ends with status 139.',
    language,
    raised: { call },
    example: `
  int main() {
-   float image[2048][2048];
+   static float image[2048][2048];
    cudaMemcpy(image[1], image[0], sizeof image[0], cudaMemcpyHostToHost);
  }`,
  },
  'host-division-by-zero': {
    why: 'Only integer division stops a program; floats give an infinity. The program ends with status 136.',
    language,
    raised: { call },
    example: `
  int main(int argc, char **) {
    int files = argc - 1;
-   printf("%d threads a file", 1024 / files);
+   if (files > 0) printf("%d threads a file", 1024 / files);
  }`,
  },
  'host-abort': {
    why: 'The program ends with status 134.',
    language,
    raised: { call, facts: '"devices > 1"' },
    example: `
  #include <assert.h>
  int main() {
    int devices;
    cudaGetDeviceCount(&devices);
-   assert(devices > 1);
+   assert(devices > 0);
  }`,
  },
  'uncaught-exception': {
    why: 'The message ends with the text of `what()`. The program ends with status 134.',
    language,
    raised: { call, facts: { type: 'std::runtime_error', what: 'no input file' } },
    example: `
  #include <stdexcept>
  int main(int argc, char **) {
-   if (argc < 2) throw std::runtime_error("no input file");
+   if (argc < 2) puts("no input file");
  }`,
  },
  'host-undefined-behavior': {
    why: 'The program ends as the matching signal would end it.',
    language,
    raised: { call, facts: 'a function was called through a null pointer, or one of another type' },
    example: `
  int (*print)(const char *);
  int main() {
+   print = puts;
    print("done");
  }`,
  },
  'uninitialised-struct': {
    why: 'A local struct starts as whatever the stack held, so the same code can work for years and then fail. Here the unset fields read as zero, and the call goes on. Fields that the call does not use may stay unset.',
    language,
    raised: {
      call: 'cudaMallocArray',
      facts: { name: 'desc', type: 'cudaChannelFormatDesc', fields: ['y', 'z', 'w'] },
    },
    example: `
  int main() {
-   cudaChannelFormatDesc desc;
+   cudaChannelFormatDesc desc = {};
    desc.x = 32;
    desc.f = cudaChannelFormatKindFloat;
    cudaArray_t array;
    cudaMallocArray(&array, &desc, 4, 4);
  }`,
  },
  'bad-pointer-argument': {
    why: 'The status is the one that CUDA gives the call for a pointer that it does not know, so it is not always this one. Where CUDA follows the pointer unchecked, a real program crashes instead.',
    language,
    raised: { call: 'cudaMalloc', facts: { name: 'devPtr', target: 'address 0 (null)', output: true } },
    example: `
  int main() {
    float *data = NULL;
-   cudaMalloc((void **)data, 64);
+   cudaMalloc((void **)&data, 64);
  }`,
  },
  'device-variable-on-host': {
    why: 'On the host, the name of a `__device__` or `__constant__` variable is only a stand-in that identifies it. Reading the stand-in gives zeros, and is not reported.',
    language,
    raised: { call: 'show<<<…>>>', facts: 'scale' },
    example: `
  __constant__ float scale;
  __global__ void show() { printf("%g", scale); }
  int main() {
    float two = 2;
-   scale = two;
+   cudaMemcpyToSymbol(scale, &two, sizeof two);
    show<<<1, 1>>>();
    cudaDeviceSynchronize();
  }`,
  },
  'missing-synchronization': {
    why: 'A launch returns before its kernel has run. Here the result is ready at once, so the program prints what was meant. The check samples the managed and pinned buffers that are passed to a kernel as pointers, and watches the destination of `cudaMemcpyAsync`, so it can miss a race.',
    language,
    raised: { call, facts: 'managed memory' },
    example: `
  __global__ void answer(int *out) { *out = 42; }
  int main() {
    int *result;
    cudaMallocManaged(&result, sizeof(int));
    answer<<<1, 1>>>(result);
+   cudaDeviceSynchronize();
    printf("%d", *result);
  }`,
  },
  'kernel-output-lost': {
    why: "A kernel's text waits in a buffer until the host synchronises, copies, frees or resets the device.",
    language,
    raised: { call: 'printf' },
    example: `
  __global__ void greet() { printf("hello"); }
  int main() {
    greet<<<1, 1>>>();
+   cudaDeviceSynchronize();
  }`,
  },
};

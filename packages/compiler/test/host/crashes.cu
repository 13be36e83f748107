// The first argument picks a way to crash. Each case's comment gives the exit status, the id and words of the report.
#include <assert.h>
#include <stdio.h>

struct Loud {
  ~Loud() { puts("destroyed"); }
};

__attribute__((noinline)) int descend(volatile int depth) { return descend(depth + 1) * depth; }

int main(int argc, char **argv) {
  Loud loud;
  int *device, *neverSet, *volatile null = NULL, *small = (int *)malloc(8), *large = (int *)malloc(1 << 20);
  int zero = argc - 2, copy[64];
  cudaArray_t array;
  cudaChannelFormatDesc format = cudaCreateChannelDesc<int>();
  cudaMalloc(&device, sizeof copy), cudaMallocArray(&array, &format, 4);
  printf("started");
  switch (atoi(argv[1])) {
  case 0: return device[3]; // 139 device-pointer-on-host: read through a pointer that leads to device memory (offset 12
  case 1: memset(device, zero, argc * 8); break; // 139 device-pointer-on-host: write
  case 2: return puts((char *)device); // 139 device-pointer-on-host: copy the data back
  case 3: return null[2]; // 139 host-segmentation-fault: null pointer
  case 4: return *neverSet; // 139 host-segmentation-fault: never given a value
  case 5: return *(int *)array; // 139 host-segmentation-fault: opaque handle
  case 6: return cudaFree(device), *device; // 139 host-segmentation-fault: device memory that has been freed
  case 7: return *(volatile int *)(large + (1 << 28)); // 139 host-segmentation-fault: in no live allocation
  case 8: null = small, free(null), free(null); break; // 134 invalid-host-free: host memory that has been freed
  case 9: delete[] device; break; // 134 invalid-host-free: cudaFree for cudaMalloc
  case 10: null = small + 1, free(null); break; // 134 invalid-host-free: offset 4 of a host block of 8 bytes
  case 11: return 100 % zero; // 136 host-division-by-zero: divisor
  case 13: assert(zero > 0); break; // 134 host-abort: "zero > 0"
  case 14: abort(); // 134 host-abort: called abort
  case 15: __builtin_trap();
  case 16: return descend(0);
  case 17: exit(5);
  }
}

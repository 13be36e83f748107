// Exercises the conversions of the runtime API. It prints each expectation that does not hold, and then "done".
#include <cuda_profiler_api.h>
#include <stdio.h>

#define EXPECT(condition) ((condition) ? 0 : printf("line %d: %s\n", __LINE__, #condition))
#define OK(call) EXPECT((call) == cudaSuccess)

__constant__ float weights[4] = {1, 2, 3, 4};
__device__ int total = 7;
__managed__ int shared = 5;

struct Mixed {
  char c;
  double d;
};

__global__ void mix(char c, Mixed m, long long big, short s, double *out) { *out = c + m.c + m.d + big + s; }
__global__ void addWeights(float *out) { out[threadIdx.x] += weights[threadIdx.x], atomicAdd(&shared, 1); }
__global__ void lastShared(int *out, int count) {
  extern __shared__ int cells[];
  cells[count - 1] = count;
  *out = cells[count - 1];
}
__global__ void say(int n) { printf("kernel %d\n", n); }

static void device() {
  cudaDeviceProp prop;
  int value = 0;
  size_t size = 0, free = 0;
  OK(cudaGetDeviceProperties(&prop, 0));
  EXPECT(prop.name[0] && prop.major == 9 && prop.maxTexture3D[2] == 16384 && prop.textureAlignment == 512);
  EXPECT(prop.totalGlobalMem > 1u << 30 && prop.maxGridSize[0] == INT_MAX && prop.clockRate > 0);
  OK(cudaDeviceGetAttribute(&value, cudaDevAttrMaxTexture2DHeight, 0));
  EXPECT(value == 65536);
  OK(cudaRuntimeGetVersion(&value));
  EXPECT(value == CUDART_VERSION);
  OK(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 16 << 20));
  OK(cudaDeviceGetLimit(&size, cudaLimitMallocHeapSize));
  EXPECT(size == 16 << 20);
  OK(cudaMemGetInfo(&free, &size));
  EXPECT(free > 0 && free < size);
  cudaFuncCache cache;
  OK(cudaDeviceSetCacheConfig(cudaFuncCachePreferL1));
  OK(cudaDeviceGetCacheConfig(&cache));
  EXPECT(cache == cudaFuncCachePreferL1);
  OK(cudaProfilerStart());
  OK(cudaFree(0));
  EXPECT(!strcmp(cudaGetErrorName(cudaErrorNotReady), "cudaErrorNotReady"));
  EXPECT(!strcmp(cudaGetErrorString((cudaError_t)12345), "unrecognized error code"));
}

static void descriptors() {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<short2>(), read;
  cudaMipmappedArray_t mipmap;
  cudaArray_t level, again;
  cudaExtent extent;
  OK(cudaMallocMipmappedArray(&mipmap, &format, make_cudaExtent(8, 4, 3), 2, cudaArrayLayered));
  OK(cudaGetMipmappedArrayLevel(&level, mipmap, 1));
  OK(cudaGetMipmappedArrayLevel(&again, mipmap, 1));
  OK(cudaArrayGetInfo(&read, &extent, NULL, level));
  EXPECT(level == again && !memcmp(&read, &format, sizeof read) && extent.width == 4 && extent.depth == 3);

  short2 in[3][2][4], out[2] = {};
  for (int i = 0; i < 24; i++) (&in[0][0][0])[i] = make_short2(i, -i);
  cudaMemcpy3DParms up = {0}, down = {0};
  up.srcPtr = make_cudaPitchedPtr(in, sizeof in[0][0], 4, 2), up.dstArray = level, up.extent = extent;
  up.kind = down.kind = cudaMemcpyDefault;
  down.srcArray = level, down.srcPos = make_cudaPos(1, 1, 2), down.extent = make_cudaExtent(2, 1, 1);
  down.dstPtr = make_cudaPitchedPtr(out, sizeof out, 2, 1);
  OK(cudaMemcpy3D(&up));
  OK(cudaMemcpy3DAsync(&down, cudaStreamPerThread));
  EXPECT(out[0].x == 21 && out[1].y == -22);

  cudaResourceDesc res = {}, resBack;
  res.resType = cudaResourceTypeMipmappedArray, res.res.mipmap.mipmap = mipmap;
  cudaTextureDesc desc = {}, descBack;
  desc.addressMode[1] = cudaAddressModeMirror, desc.normalizedCoords = 1, desc.mipmapLevelBias = -0.5f;
  desc.maxMipmapLevelClamp = 1, desc.maxAnisotropy = UINT_MAX;
  cudaResourceViewDesc view = {cudaResViewFormatUnsignedChar4, 8, 4, 3, 0, 1, 1, 2}, viewBack;
  cudaTextureObject_t tex;
  OK(cudaCreateTextureObject(&tex, &res, &desc, &view));
  OK(cudaGetTextureObjectResourceDesc(&resBack, tex));
  OK(cudaGetTextureObjectTextureDesc(&descBack, tex));
  OK(cudaGetTextureObjectResourceViewDesc(&viewBack, tex));
  EXPECT(tex == 1 && !memcmp(&res, &resBack, sizeof res));
  EXPECT(!memcmp(&desc, &descBack, sizeof desc) && !memcmp(&view, &viewBack, sizeof view));

  // Only the fields that the call uses are set.
  cudaResourceDesc rows;
  cudaTextureDesc plain;
  rows.resType = cudaResourceTypePitch2D, rows.res.pitch2D.desc = format;
  rows.res.pitch2D.width = 5, rows.res.pitch2D.height = 2;
  OK(cudaMallocPitch(&rows.res.pitch2D.devPtr, &rows.res.pitch2D.pitchInBytes, 20, 2));
  plain.addressMode[0] = plain.addressMode[1] = cudaAddressModeClamp, plain.readMode = cudaReadModeElementType;
  plain.filterMode = plain.mipmapFilterMode = cudaFilterModePoint;
  plain.sRGB = plain.normalizedCoords = plain.seamlessCubemap = 0;
  OK(cudaCreateTextureObject(&tex, &rows, &plain, NULL));
  OK(cudaGetTextureObjectResourceDesc(&resBack, tex));
  EXPECT(resBack.res.pitch2D.devPtr == rows.res.pitch2D.devPtr && resBack.res.pitch2D.pitchInBytes == 512);
}

static cudaMemoryType typeOf(const void *pointer) {
  cudaPointerAttributes attributes;
  OK(cudaPointerGetAttributes(&attributes, pointer));
  return attributes.type;
}

static void memory() {
  float *onDevice, *pinned, *managed, *mapped, *pageable = (float *)calloc(4, sizeof(float));
  OK(cudaMallocAsync(&onDevice, 16, 0));
  OK(cudaMallocHost(&pinned, 16));
  OK(cudaMallocManaged(&managed, 16));
  EXPECT(typeOf(onDevice + 1) == cudaMemoryTypeDevice && typeOf(pinned) == cudaMemoryTypeHost);
  EXPECT(typeOf(managed) == cudaMemoryTypeManaged && typeOf(pageable) == cudaMemoryTypeUnregistered);
  OK(cudaMemPrefetchAsync(managed, 16, 0));
  OK(cudaMemAdvise(managed, 16, cudaMemAdviseSetReadMostly, cudaMemLocation{cudaMemLocationTypeDevice, 0}));

  pinned[0] = 9;
  OK(cudaMemcpyToSymbol(weights, pinned, 4, 8));
  OK(cudaHostRegister(pageable, 16, cudaHostRegisterMapped));
  OK(cudaHostGetDevicePointer(&mapped, pageable, 0));
  addWeights<<<1, 4>>>(mapped);
  OK(cudaDeviceSynchronize());
  EXPECT(pageable[1] == 2 && pageable[2] == 9 && shared == 9);
  OK(cudaHostUnregister(pageable));

  void *address;
  size_t size;
  int value = 0;
  OK(cudaGetSymbolAddress(&address, total));
  OK(cudaGetSymbolSize(&size, weights));
  OK(cudaMemset(address, 1, sizeof total));
  OK(cudaMemcpyFromSymbol(&value, total, sizeof value));
  EXPECT(size == 16 && value == 0x01010101);
  OK(cudaDeviceReset());
  OK(cudaMemcpyFromSymbol(&value, total, sizeof value));
  EXPECT(value == 7);

  pageable = (float *)realloc(pageable, 100000);
  void *aligned = aligned_alloc(4096, 100);
  EXPECT(pageable[2] == 9 && (size_t)aligned % 4096 == 0);
  free(aligned), free(pageable);
}

static void launches() {
  cudaStream_t stream;
  cudaEvent_t start, end;
  double *out;
  float ms = -1;
  OK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  OK(cudaEventCreate(&start));
  OK(cudaEventCreate(&end, cudaEventBlockingSync));
  OK(cudaMallocManaged(&out, 16));
  OK(cudaEventRecord(start, stream));
  char c = -1;
  Mixed m = {2, 0.5};
  long long big = 1ll << 40;
  short s = -300;
  void *args[] = {&c, &m, &big, &s, &out};
  mix<<<1, 1, 0, stream>>>(c, m, big, s, out + 1);
  OK(cudaLaunchKernel(mix, 1, 1, args));
  OK(cudaEventRecord(end, stream));
  OK(cudaEventSynchronize(end));
  OK(cudaEventElapsedTime(&ms, start, end));
  EXPECT(ms >= 0 && out[0] == big - 298.5 && out[1] == out[0]);
  OK(cudaLaunchHostFunc(stream, [](void *data) { *(double *)data = 3; }, out));
  EXPECT(*out == 3);

  int grid, block;
  cudaFuncAttributes attributes;
  OK(cudaFuncSetCacheConfig(lastShared, cudaFuncCachePreferShared));
  OK(cudaFuncSetAttribute(lastShared, cudaFuncAttributeMaxDynamicSharedMemorySize, 100000));
  OK(cudaFuncGetAttributes(&attributes, lastShared));
  lastShared<<<1, 1, 100000>>>((int *)out, 25000);
  OK(cudaOccupancyMaxPotentialBlockSize(&grid, &block, lastShared));
  OK(cudaDeviceSynchronize());
  EXPECT(*(int *)out == 25000 && grid == 264 && block == 1024 && attributes.maxDynamicSharedSizeBytes == 100000);

  say<<<1, 1>>>(1);
  printf("host\n");
  OK(cudaStreamSynchronize(0));
}

int main() {
  device(), descriptors(), memory(), launches();
  OK(cudaGetLastError());
  printf("done\n");
  return 256 + 3;
}

// Puts a case's texels on the GPU.
#pragma once

#include <cuda.h>
#include <cuda_runtime.h>

#include <memory>

#include "base64.h"
#include "descriptors.h"

// CUDA refused a call. This ends the case, not the run.
struct Refusal {
  cudaError_t status;
};

inline void check(cudaError_t status) {
  if (status != cudaSuccess) throw Refusal{status};
}

// Frees a CUDA allocation when the last copy goes.
using Owner = std::shared_ptr<void>;

inline Owner upload(const Bytes& bytes) {
  void* pointer = nullptr;
  check(cudaMalloc(&pointer, bytes.size()));
  Owner owner(pointer, cudaFree);
  check(cudaMemcpy(pointer, bytes.data(), bytes.size(), cudaMemcpyHostToDevice));
  return owner;
}

inline bool isCompressed(const cudaChannelFormatDesc& desc) {
  return desc.f >= cudaChannelFormatKindUnsignedBlockCompressed1 &&
         desc.f <= cudaChannelFormatKindUnsignedBlockCompressed7SRGB;
}

// Bytes of a texel, or of a compressed block.
inline size_t elementBytes(const cudaChannelFormatDesc& desc) {
  if (!isCompressed(desc)) return (desc.x + desc.y + desc.z + desc.w) / 8;
  const bool bc1 = desc.f <= cudaChannelFormatKindUnsignedBlockCompressed1SRGB;
  const bool bc4 = desc.y == 0;
  return bc1 || bc4 ? 8 : 16;
}

inline void requireTexels(const Bytes& texels, size_t needed) {
  if (texels.size() < needed) throw std::runtime_error("texels is too short for the extent");
}

// Fills an array from `texels` at `offset`, and returns the offset after it.
inline size_t fillArray(cudaArray_t array, const cudaChannelFormatDesc& desc, const Bytes& texels, size_t offset) {
  cudaExtent extent;
  check(cudaArrayGetInfo(nullptr, &extent, nullptr, array));
  const size_t side = isCompressed(desc) ? 4 : 1;

  // The driver's copy counts bytes and rows of blocks, so it serves every format alike.
  CUDA_MEMCPY3D copy{};
  copy.srcPitch = copy.WidthInBytes = (extent.width + side - 1) / side * elementBytes(desc);
  copy.srcHeight = copy.Height = (std::max<size_t>(extent.height, 1) + side - 1) / side;
  copy.Depth = std::max<size_t>(extent.depth, 1);
  copy.srcMemoryType = CU_MEMORYTYPE_HOST;
  copy.srcHost = texels.data() + offset;
  copy.dstMemoryType = CU_MEMORYTYPE_ARRAY;
  copy.dstArray = reinterpret_cast<CUarray>(array);
  const size_t end = offset + copy.WidthInBytes * copy.Height * copy.Depth;
  requireTexels(texels, end);

  void* memcpy3D = nullptr;
  check(cudaGetDriverEntryPointByVersion("cuMemcpy3D", &memcpy3D, 12000, cudaEnableDefault));
  check(cudaError_t(reinterpret_cast<CUresult (*)(const CUDA_MEMCPY3D*)>(memcpy3D)(&copy)));
  return end;
}

struct Resource {
  cudaResourceDesc desc{};
  Owner owner;
};

inline Resource createResource(const Json& line) {
  const cudaChannelFormatDesc format = channelDescOf(line["desc"]);
  const cudaExtent extent = extentOf(line["extent"]);
  const unsigned flags = line["flags"].number();
  const Bytes texels = fromBase64(line["texels"].text());

  Resource resource;
  auto& res = resource.desc.res;
  switch (resource.desc.resType = enumOf<cudaResourceType>(line["resType"])) {
    case cudaResourceTypeLinear:
      resource.owner = upload(texels);
      res.linear = {resource.owner.get(), format, extent.width * elementBytes(format)};
      requireTexels(texels, res.linear.sizeInBytes);
      break;
    case cudaResourceTypePitch2D:
      resource.owner = upload(texels);
      res.pitch2D = {resource.owner.get(), format, extent.width, extent.height, size_t(line["pitchInBytes"].number())};
      requireTexels(texels, res.pitch2D.pitchInBytes * extent.height);
      break;
    case cudaResourceTypeArray:
      check(cudaMalloc3DArray(&res.array.array, &format, extent, flags));
      resource.owner = Owner(res.array.array, cudaFreeArray);
      fillArray(res.array.array, format, texels, 0);
      break;
    case cudaResourceTypeMipmappedArray:
      const unsigned levels = line["numLevels"].number();
      check(cudaMallocMipmappedArray(&res.mipmap.mipmap, &format, extent, levels, flags));
      resource.owner = Owner(res.mipmap.mipmap, cudaFreeMipmappedArray);
      for (size_t level = 0, offset = 0; level < levels; level++) {
        cudaArray_t array;
        check(cudaGetMipmappedArrayLevel(&array, res.mipmap.mipmap, level));
        offset = fillArray(array, format, texels, offset);
      }
  }
  return resource;
}

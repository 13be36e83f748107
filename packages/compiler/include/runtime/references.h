// The texture<> and surface<> references of CUDA 11 and earlier, and their C++ bind calls.
#pragma once

#include "../channel_descriptor.h"

// The attributes make clang register each reference at file scope, as it does for device variables.
#ifdef __CUDACC__
#define __SUBTEXEL_TEXTURE_TYPE __attribute__((device_builtin_texture_type))
#define __SUBTEXEL_SURFACE_TYPE __attribute__((device_builtin_surface_type))
#else
#define __SUBTEXEL_TEXTURE_TYPE
#define __SUBTEXEL_SURFACE_TYPE
#endif

// In device code a reference is only its handle, which the loader fills in. Clang takes a static
// reference's contents to be undefined unless its address escapes, so a copy hides where it reads.
#ifdef __CUDA_ARCH__
#define __SUBTEXEL_COPY(Reference)                                                                  \
  __host__ __device__ Reference(const Reference &other) {                                           \
    const unsigned *handle = &other.__handle;                                                       \
    __asm__("" : "+r"(handle));                                                                     \
    __handle = *handle;                                                                             \
  }
#else
#define __SUBTEXEL_COPY(Reference)
#endif

template <class T, int dim = cudaTextureType1D, cudaTextureReadMode mode = cudaReadModeElementType>
struct __SUBTEXEL_TEXTURE_TYPE texture : public textureReference {
  __host__ texture(int norm = 0, cudaTextureFilterMode filter = cudaFilterModePoint,
                   cudaTextureAddressMode address = cudaAddressModeClamp,
                   cudaChannelFormatDesc desc = cudaCreateChannelDesc<T>())
      : textureReference() {
    normalized = norm;
    filterMode = filter;
    addressMode[0] = addressMode[1] = addressMode[2] = address;
    channelDesc = desc;
    __declared = cudaCreateChannelDesc<T>();
  }
  __SUBTEXEL_COPY(texture)
};

template <class T, int dim = cudaSurfaceType1D> struct __SUBTEXEL_SURFACE_TYPE surface : public surfaceReference {
  __host__ surface(cudaChannelFormatDesc desc = cudaCreateChannelDesc<T>()) : surfaceReference() { channelDesc = desc; }
  __SUBTEXEL_COPY(surface)
};

#undef __SUBTEXEL_COPY

// Each overload passes the reference on by address. In a bind to an array, a null descriptor
// stands for the array's.
#define __SUBTEXEL_BIND template <class T, int dim, cudaTextureReadMode mode> __forceinline__ cudaError_t
#define __SUBTEXEL_TEXTURE const texture<T, dim, mode> &tex

__SUBTEXEL_BIND cudaBindTexture(size_t *offset, __SUBTEXEL_TEXTURE, const void *devPtr,
                                const cudaChannelFormatDesc &desc, size_t size = UINT_MAX) {
  return ::cudaBindTexture(offset, &tex, devPtr, &desc, size);
}

__SUBTEXEL_BIND cudaBindTexture(size_t *offset, __SUBTEXEL_TEXTURE, const void *devPtr, size_t size = UINT_MAX) {
  return ::cudaBindTexture(offset, &tex, devPtr, &tex.channelDesc, size);
}

__SUBTEXEL_BIND cudaBindTexture2D(size_t *offset, __SUBTEXEL_TEXTURE, const void *devPtr,
                                  const cudaChannelFormatDesc &desc, size_t width, size_t height, size_t pitch) {
  return ::cudaBindTexture2D(offset, &tex, devPtr, &desc, width, height, pitch);
}

__SUBTEXEL_BIND cudaBindTexture2D(size_t *offset, __SUBTEXEL_TEXTURE, const void *devPtr, size_t width, size_t height,
                                  size_t pitch) {
  return ::cudaBindTexture2D(offset, &tex, devPtr, &tex.channelDesc, width, height, pitch);
}

__SUBTEXEL_BIND cudaBindTextureToArray(__SUBTEXEL_TEXTURE, cudaArray_const_t array, const cudaChannelFormatDesc &desc) {
  return ::cudaBindTextureToArray(&tex, array, &desc);
}

__SUBTEXEL_BIND cudaBindTextureToArray(__SUBTEXEL_TEXTURE, cudaArray_const_t array) {
  return ::cudaBindTextureToArray(&tex, array, NULL);
}

__SUBTEXEL_BIND cudaBindTextureToMipmappedArray(__SUBTEXEL_TEXTURE, cudaMipmappedArray_const_t mipmap,
                                                const cudaChannelFormatDesc &desc) {
  return ::cudaBindTextureToMipmappedArray(&tex, mipmap, &desc);
}

__SUBTEXEL_BIND cudaBindTextureToMipmappedArray(__SUBTEXEL_TEXTURE, cudaMipmappedArray_const_t mipmap) {
  return ::cudaBindTextureToMipmappedArray(&tex, mipmap, NULL);
}

__SUBTEXEL_BIND cudaUnbindTexture(__SUBTEXEL_TEXTURE) { return ::cudaUnbindTexture(&tex); }

__SUBTEXEL_BIND cudaGetTextureAlignmentOffset(size_t *offset, __SUBTEXEL_TEXTURE) {
  return ::cudaGetTextureAlignmentOffset(offset, &tex);
}

#undef __SUBTEXEL_TEXTURE
#undef __SUBTEXEL_BIND

template <class T, int dim>
__forceinline__ cudaError_t cudaBindSurfaceToArray(const surface<T, dim> &surf, cudaArray_const_t array,
                                                   const cudaChannelFormatDesc &desc) {
  return ::cudaBindSurfaceToArray(&surf, array, &desc);
}

template <class T, int dim>
__forceinline__ cudaError_t cudaBindSurfaceToArray(const surface<T, dim> &surf, cudaArray_const_t array) {
  return ::cudaBindSurfaceToArray(&surf, array, NULL);
}

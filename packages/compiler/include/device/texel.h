// What the generated fetch and surface functions share: their calls into the support code, and the
// conversion of the texture unit's four result words to the type that the caller asked for.
#pragma once

#include "vector_types.h"

// `access` identifies the function and its type argument, so that both are checked against the
// texture or surface once.
extern "C" {
// Returns the first two words of the result. `__subtexel_fetch_zw` then returns the other two.
__device__ unsigned long long __subtexel_fetch(unsigned long long handle, unsigned access, int index, float x, float y,
                                               float z, float level);
__device__ unsigned long long __subtexel_fetch_zw();
__device__ void __subtexel_set_gradients(float, float, float, float, float, float);
__device__ void __subtexel_surface_read(unsigned long long handle, unsigned access, int x, int y, int z, int mode,
                                        void *value);
__device__ void __subtexel_surface_write(unsigned long long handle, unsigned access, int x, int y, int z, int mode,
                                         const void *value);
}

namespace __subtexel {

template <class T> struct Texel {
  static_assert(sizeof(T) == 0,
                "a texture returns char, short, int or float, signed or unsigned, or a vector of 1, 2 or 4 of them; "
                "fetch halves as float, and a double as int2 for __hiloint2double");
};

template <class C, int count, class Floats, class Four> struct TexelOf {
  using Component = C;
  // The results of a normalized read and of a gather.
  using Normalized = Floats;
  using Gathered = Four;
  static constexpr int channels = count;
  static constexpr bool isFloat = __is_same(C, float);
  // The layout of these bits is read by executor/access.ts in @subtexel/workers.
  static constexpr unsigned code = sizeof(C) << 8 | count << 16 | (isFloat ? 2 : C(-1) < 0) << 20;
};

#define __SUBTEXEL_TEXELS(name, C)                                     \
  template <> struct Texel<C> : TexelOf<C, 1, float, name##4> {};       \
  template <> struct Texel<name##1> : TexelOf<C, 1, float1, name##4> {}; \
  template <> struct Texel<name##2> : TexelOf<C, 2, float2, name##4> {}; \
  template <> struct Texel<name##4> : TexelOf<C, 4, float4, name##4> {};

template <> struct Texel<char> : TexelOf<signed char, 1, float, char4> {};
__SUBTEXEL_TEXELS(char, signed char)
__SUBTEXEL_TEXELS(uchar, unsigned char)
__SUBTEXEL_TEXELS(short, short)
__SUBTEXEL_TEXELS(ushort, unsigned short)
__SUBTEXEL_TEXELS(int, int)
__SUBTEXEL_TEXELS(uint, unsigned int)
__SUBTEXEL_TEXELS(long, long)
__SUBTEXEL_TEXELS(ulong, unsigned long)
__SUBTEXEL_TEXELS(float, float)
#undef __SUBTEXEL_TEXELS

// What a fetch from texture<T, dim, mode> returns.
template <class T, cudaTextureReadMode mode> struct Read { using Type = T; };
template <class T> struct Read<T, cudaReadModeNormalizedFloat> { using Type = typename Texel<T>::Normalized; };
template <class T, cudaTextureReadMode mode> using ReadType = typename Read<T, mode>::Type;
template <class T, cudaTextureReadMode mode> using GatherType = typename Texel<ReadType<T, mode>>::Gathered;

// A reference's variable holds its number. The empty asm lets the address escape, since clang would
// otherwise take a static reference, which no device code writes, for a constant.
__SUBTEXEL_DEVICE unsigned long long referenceHandle(const unsigned *number) {
  asm("" : "+r"(number));
  return 1ull << 62 | *number;
}

// As on a GPU, the words are not converted: a float takes their bits and a small integer their low bits.
template <class T>
__SUBTEXEL_DEVICE T fetch(unsigned long long handle, unsigned function, int index, float x, float y, float z, float level) {
  using C = typename Texel<T>::Component;
  const unsigned long long xy = __subtexel_fetch(handle, function | Texel<T>::code, index, x, y, z, level);
  const unsigned long long zw = Texel<T>::channels == 4 ? __subtexel_fetch_zw() : 0;
  const unsigned words[] = {unsigned(xy), unsigned(xy >> 32), unsigned(zw), unsigned(zw >> 32)};
  T texel;
  for (int channel = 0; channel < Texel<T>::channels; channel++)
    __builtin_memcpy((C *)&texel + channel, &words[channel], sizeof(C));
  return texel;
}

template <class T> __SUBTEXEL_DEVICE constexpr unsigned surfaceAccess(unsigned function) {
  static_assert(sizeof(T) <= 16 && (sizeof(T) & (sizeof(T) - 1)) == 0,
                "a surface reads and writes values of 1, 2, 4, 8 or 16 bytes; use a vector of four in place of three");
  return function | sizeof(T) << 8;
}

template <class T> __SUBTEXEL_DEVICE T readSurface(unsigned long long handle, unsigned function, int x, int y, int z, int mode) {
  T value;
  __subtexel_surface_read(handle, surfaceAccess<T>(function), x, y, z, mode, &value);
  return value;
}

template <class T>
__SUBTEXEL_DEVICE void writeSurface(T value, unsigned long long handle, unsigned function, int x, int y, int z, int mode) {
  __subtexel_surface_write(handle, surfaceAccess<T>(function), x, y, z, mode, &value);
}

}  // namespace __subtexel

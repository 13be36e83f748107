// cudaCreateChannelDesc<T>() and its relatives, which exist only in C++.
#pragma once

#include "cuda_runtime_api.h"

#ifdef __cplusplus

// As in CUDA, a type that no texture can hold gives a descriptor that fails when it is used. That
// includes double and the three-channel vectors.
template <class T> inline cudaChannelFormatDesc cudaCreateChannelDesc() {
  return cudaCreateChannelDesc(0, 0, 0, 0, cudaChannelFormatKindNone);
}

#define __SUBTEXEL_DESC(Type, bits, channels, kind)                                                 \
  template <> inline cudaChannelFormatDesc cudaCreateChannelDesc<Type>() {                          \
    return cudaCreateChannelDesc(bits, channels > 1 ? bits : 0, channels > 2 ? bits : 0,            \
                                 channels > 2 ? bits : 0, cudaChannelFormatKind##kind);             \
  }
#define __SUBTEXEL_DESCS(Scalar, Vector, bits, kind)                                                \
  __SUBTEXEL_DESC(Scalar, bits, 1, kind)                                                            \
  __SUBTEXEL_DESC(Vector##1, bits, 1, kind)                                                         \
  __SUBTEXEL_DESC(Vector##2, bits, 2, kind)                                                         \
  __SUBTEXEL_DESC(Vector##4, bits, 4, kind)

__SUBTEXEL_DESC(char, 8, 1, Signed)
__SUBTEXEL_DESCS(signed char, char, 8, Signed)
__SUBTEXEL_DESCS(unsigned char, uchar, 8, Unsigned)
__SUBTEXEL_DESCS(short, short, 16, Signed)
__SUBTEXEL_DESCS(unsigned short, ushort, 16, Unsigned)
__SUBTEXEL_DESCS(int, int, 32, Signed)
__SUBTEXEL_DESCS(unsigned, uint, 32, Unsigned)
__SUBTEXEL_DESCS(long, long, 32, Signed)
__SUBTEXEL_DESCS(unsigned long, ulong, 32, Unsigned)
__SUBTEXEL_DESCS(float, float, 32, Float)
#undef __SUBTEXEL_DESCS
#undef __SUBTEXEL_DESC

template <cudaChannelFormatKind kind> inline cudaChannelFormatDesc cudaCreateChannelDesc() {
  return cudaCreateChannelDesc(0, 0, 0, 0, cudaChannelFormatKindNone);
}

#define __SUBTEXEL_KIND(x, y, z, w, kind)                                                           \
  template <> inline cudaChannelFormatDesc cudaCreateChannelDesc<kind>() {                          \
    return cudaCreateChannelDesc(x, y, z, w, kind);                                                 \
  }
#include "generated/channel_kinds.h"
#undef __SUBTEXEL_KIND

inline cudaChannelFormatDesc cudaCreateChannelDescHalf() {
  return cudaCreateChannelDesc(16, 0, 0, 0, cudaChannelFormatKindFloat);
}
inline cudaChannelFormatDesc cudaCreateChannelDescHalf1() { return cudaCreateChannelDescHalf(); }
inline cudaChannelFormatDesc cudaCreateChannelDescHalf2() {
  return cudaCreateChannelDesc(16, 16, 0, 0, cudaChannelFormatKindFloat);
}
inline cudaChannelFormatDesc cudaCreateChannelDescHalf4() {
  return cudaCreateChannelDesc(16, 16, 16, 16, cudaChannelFormatKindFloat);
}
inline cudaChannelFormatDesc cudaCreateChannelDescNV12() { return cudaCreateChannelDesc<cudaChannelFormatKindNV12>(); }

#endif

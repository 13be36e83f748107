// The integer intrinsics.
#pragma once

#include "../vector_types.h"

__SUBTEXEL_DEVICE int __popc(unsigned x) { return __builtin_popcount(x); }
__SUBTEXEL_DEVICE int __popcll(unsigned long long x) { return __builtin_popcountll(x); }
__SUBTEXEL_DEVICE int __clz(int x) { return __builtin_clzg((unsigned)x, 32); }
__SUBTEXEL_DEVICE int __clzll(long long x) { return __builtin_clzg((unsigned long long)x, 64); }
__SUBTEXEL_DEVICE int __ffs(int x) { return __builtin_ffs(x); }
__SUBTEXEL_DEVICE int __ffsll(long long x) { return __builtin_ffsll(x); }
__SUBTEXEL_DEVICE unsigned __brev(unsigned x) { return __builtin_bitreverse32(x); }
__SUBTEXEL_DEVICE unsigned long long __brevll(unsigned long long x) { return __builtin_bitreverse64(x); }

namespace __subtexel {

__SUBTEXEL_DEVICE unsigned signExtend24(int x) { return (int)((unsigned)x << 8) >> 8; }
__SUBTEXEL_DEVICE unsigned long long join(unsigned low, unsigned high) { return (unsigned long long)high << 32 | low; }

// Adds to `sum` the products of the lanes of `a` with as many bytes of `b`.
template <class Lane, class Byte> __SUBTEXEL_DEVICE unsigned dotProduct(unsigned a, unsigned b, unsigned sum) {
  for (unsigned i = 0; i < 4 / sizeof(Lane); i++) sum += (Lane)(a >> 8 * sizeof(Lane) * i) * (Byte)(b >> 8 * i);
  return sum;
}

} // namespace __subtexel

__SUBTEXEL_DEVICE int __mul24(int a, int b) { return __subtexel::signExtend24(a) * __subtexel::signExtend24(b); }
__SUBTEXEL_DEVICE unsigned __umul24(unsigned a, unsigned b) { return (a & 0xffffff) * (b & 0xffffff); }
__SUBTEXEL_DEVICE int __mulhi(int a, int b) { return (long long)a * b >> 32; }
__SUBTEXEL_DEVICE unsigned __umulhi(unsigned a, unsigned b) { return (unsigned long long)a * b >> 32; }
__SUBTEXEL_DEVICE long long __mul64hi(long long a, long long b) { return (__int128)a * b >> 64; }
__SUBTEXEL_DEVICE unsigned long long __umul64hi(unsigned long long a, unsigned long long b) { return (unsigned __int128)a * b >> 64; }

// Averages, rounded down or up, that do not overflow.
__SUBTEXEL_DEVICE int __hadd(int a, int b) { return ((long long)a + b) >> 1; }
__SUBTEXEL_DEVICE int __rhadd(int a, int b) { return ((long long)a + b + 1) >> 1; }
__SUBTEXEL_DEVICE unsigned __uhadd(unsigned a, unsigned b) { return ((long long)a + b) >> 1; }
__SUBTEXEL_DEVICE unsigned __urhadd(unsigned a, unsigned b) { return ((long long)a + b + 1) >> 1; }

__SUBTEXEL_DEVICE unsigned __sad(int a, int b, unsigned sum) { return sum + (a > b ? (unsigned)a - b : (unsigned)b - a); }
__SUBTEXEL_DEVICE unsigned __usad(unsigned a, unsigned b, unsigned sum) { return sum + (a > b ? a - b : b - a); }

// Each of the selector's four low digits picks one of the eight bytes.
__SUBTEXEL_DEVICE unsigned __byte_perm(unsigned low, unsigned high, unsigned selector) {
  unsigned result = 0;
  for (int i = 0; i < 4; i++) result |= (__subtexel::join(low, high) >> 8 * (selector >> 4 * i & 7) & 0xff) << 8 * i;
  return result;
}

// The variants that end in c clamp the count to 32, and the others wrap it.
__SUBTEXEL_DEVICE unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned count) {
  return __subtexel::join(low, high) << (count < 32 ? count : 32) >> 32;
}
__SUBTEXEL_DEVICE unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned count) {
  return __subtexel::join(low, high) >> (count < 32 ? count : 32);
}
__SUBTEXEL_DEVICE unsigned __funnelshift_l(unsigned low, unsigned high, unsigned count) { return __funnelshift_lc(low, high, count & 31); }
__SUBTEXEL_DEVICE unsigned __funnelshift_r(unsigned low, unsigned high, unsigned count) { return __funnelshift_rc(low, high, count & 31); }

#define __SUBTEXEL_DOT_PRODUCT(name, sign, Lane, Lanes, Bytes, shift)                     \
  __SUBTEXEL_DEVICE sign int name(sign int a, sign int b, sign int sum) {                 \
    return __subtexel::dotProduct<sign Lane, sign char>(a, b >> shift, sum);              \
  }                                                                                       \
  __SUBTEXEL_DEVICE sign int name(Lanes a, Bytes b, sign int sum) {                       \
    return name(__builtin_bit_cast(sign int, a), __builtin_bit_cast(sign int, b), sum);   \
  }

__SUBTEXEL_DOT_PRODUCT(__dp4a, signed, char, char4, char4, 0)
__SUBTEXEL_DOT_PRODUCT(__dp4a, unsigned, char, uchar4, uchar4, 0)
__SUBTEXEL_DOT_PRODUCT(__dp2a_lo, signed, short, short2, char4, 0)
__SUBTEXEL_DOT_PRODUCT(__dp2a_lo, unsigned, short, ushort2, uchar4, 0)
__SUBTEXEL_DOT_PRODUCT(__dp2a_hi, signed, short, short2, char4, 16)
__SUBTEXEL_DOT_PRODUCT(__dp2a_hi, unsigned, short, ushort2, uchar4, 16)
#undef __SUBTEXEL_DOT_PRODUCT

// The older spellings are templates, so that a program may define its own.
template <class = void> __SUBTEXEL_DEVICE int mul24(int a, int b) { return __mul24(a, b); }
template <class = void> __SUBTEXEL_DEVICE unsigned umul24(unsigned a, unsigned b) { return __umul24(a, b); }

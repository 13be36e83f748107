// Conversions with a stated rounding mode, and reinterpretations of bits.
#pragma once

#include "rounded_arithmetic.h"

// In a kernel, a plain cast already treats NaNs and values out of range as the GPU does.
#define __SUBTEXEL_TO_INTEGER(name, From, To) \
  __SUBTEXEL_ROUNDED(__SUBTEXEL_DEVICE To, name, (From x), (To)__subtexel::roundToInteger(x, mode))

__SUBTEXEL_TO_INTEGER(__float2int, float, int)
__SUBTEXEL_TO_INTEGER(__float2uint, float, unsigned)
__SUBTEXEL_TO_INTEGER(__float2ll, float, long long)
__SUBTEXEL_TO_INTEGER(__float2ull, float, unsigned long long)
__SUBTEXEL_TO_INTEGER(__double2int, double, int)
__SUBTEXEL_TO_INTEGER(__double2uint, double, unsigned)
__SUBTEXEL_TO_INTEGER(__double2ll, double, long long)
__SUBTEXEL_TO_INTEGER(__double2ull, double, unsigned long long)
#undef __SUBTEXEL_TO_INTEGER

// `Wide` holds every value of `From` exactly.
#define __SUBTEXEL_TO_REAL(name, From, Wide, To)           \
  __SUBTEXEL_ROUNDED(__SUBTEXEL_DEVICE To, name, (From x), \
                     mode == __subtexel::toNearest ? (To)x : __subtexel::narrow<To>((Wide)x, mode))

__SUBTEXEL_TO_REAL(__int2float, int, double, float)
__SUBTEXEL_TO_REAL(__uint2float, unsigned, double, float)
__SUBTEXEL_TO_REAL(__double2float, double, double, float)
__SUBTEXEL_TO_REAL(__ll2float, long long, long double, float)
__SUBTEXEL_TO_REAL(__ull2float, unsigned long long, long double, float)
__SUBTEXEL_TO_REAL(__ll2double, long long, long double, double)
__SUBTEXEL_TO_REAL(__ull2double, unsigned long long, long double, double)
#undef __SUBTEXEL_TO_REAL

__SUBTEXEL_DEVICE double __int2double_rn(int x) { return x; }
__SUBTEXEL_DEVICE double __uint2double_rn(unsigned x) { return x; }

__SUBTEXEL_DEVICE int __float_as_int(float x) { return __subtexel::bitsOf(x); }
__SUBTEXEL_DEVICE unsigned __float_as_uint(float x) { return __subtexel::bitsOf(x); }
__SUBTEXEL_DEVICE float __int_as_float(int bits) { return __subtexel::fromBits((unsigned)bits); }
__SUBTEXEL_DEVICE float __uint_as_float(unsigned bits) { return __subtexel::fromBits(bits); }
__SUBTEXEL_DEVICE long long __double_as_longlong(double x) { return __subtexel::bitsOf(x); }
__SUBTEXEL_DEVICE double __longlong_as_double(long long bits) { return __subtexel::fromBits((unsigned long long)bits); }
__SUBTEXEL_DEVICE int __double2hiint(double x) { return (int)(__subtexel::bitsOf(x) >> 32); }
__SUBTEXEL_DEVICE int __double2loint(double x) { return (int)__subtexel::bitsOf(x); }
__SUBTEXEL_DEVICE double __hiloint2double(int high, int low) {
  return __subtexel::fromBits((unsigned long long)high << 32 | (unsigned)low);
}

// The older spellings are templates, so that a program may define its own.
template <class = void> __SUBTEXEL_DEVICE int float_as_int(float x) { return __float_as_int(x); }
template <class = void> __SUBTEXEL_DEVICE float int_as_float(int bits) { return __int_as_float(bits); }
template <class = void> __SUBTEXEL_DEVICE int float2int(float x) { return __float2int_rz(x); }
template <class = void> __SUBTEXEL_DEVICE float int2float(int x) { return __int2float_rn(x); }

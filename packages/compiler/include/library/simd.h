// The intrinsics that treat a word as two 16-bit or four 8-bit lanes, such as __vaddus4.
#pragma once

#include "../host_defines.h"

namespace __subtexel {

// The lane of `word` that starts at bit `at`, as a signed or an unsigned number.
__SUBTEXEL_DEVICE int lane(unsigned word, int at, int width, bool isSigned) {
  unsigned top = word << (32 - width - at);
  return isSigned ? (int)top >> (32 - width) : top >> (32 - width);
}

__SUBTEXEL_DEVICE int saturateLane(int x, int width, bool isSigned) {
  int least = isSigned ? -(1 << (width - 1)) : 0, most = least + (1 << width) - 1;
  return x < least ? least : x > most ? most : x;
}

} // namespace __subtexel

// `expression` gives one lane of the result from the lanes a and b, which are `width` bits wide.
#define __SUBTEXEL_LANES_OF(bits, name, parameters, second, isSigned, expression)                            \
  __SUBTEXEL_DEVICE unsigned name parameters {                                                               \
    const int width = bits;                                                                                  \
    unsigned result = 0;                                                                                     \
    for (int at = 0; at < 32; at += width) {                                                                 \
      int a = __subtexel::lane(x, at, width, isSigned), b = __subtexel::lane(second, at, width, isSigned);   \
      result |= ((expression) & ((1u << width) - 1)) << at;                                                  \
    }                                                                                                        \
    return result;                                                                                           \
  }
#define __SUBTEXEL_UNARY(name, expression)                                \
  __SUBTEXEL_LANES_OF(16, name##2, (unsigned x), 0, true, expression)     \
  __SUBTEXEL_LANES_OF(8, name##4, (unsigned x), 0, true, expression)
#define __SUBTEXEL_BINARY(name, isSigned, expression)                                     \
  __SUBTEXEL_LANES_OF(16, name##2, (unsigned x, unsigned y), y, isSigned, expression)     \
  __SUBTEXEL_LANES_OF(8, name##4, (unsigned x, unsigned y), y, isSigned, expression)
#define __SUBTEXEL_BOTH_SIGNS(name, expression) \
  __SUBTEXEL_BINARY(name##s, true, expression) __SUBTEXEL_BINARY(name##u, false, expression)

// __vcmp sets every bit of a lane where the comparison holds, and __vset only the lowest.
#define __SUBTEXEL_COMPARISON(name, isSigned, operator)          \
  __SUBTEXEL_BINARY(__vcmp##name, isSigned, -(a operator b))     \
  __SUBTEXEL_BINARY(__vset##name, isSigned, a operator b)
#define __SUBTEXEL_ORDERING(name, operator) \
  __SUBTEXEL_COMPARISON(name##s, true, operator) __SUBTEXEL_COMPARISON(name##u, false, operator)

__SUBTEXEL_UNARY(__vneg, b - a)
__SUBTEXEL_UNARY(__vabs, a < b ? -a : a)
__SUBTEXEL_UNARY(__vnegss, __subtexel::saturateLane(b - a, width, true))
__SUBTEXEL_UNARY(__vabsss, __subtexel::saturateLane(a < b ? -a : a, width, true))
__SUBTEXEL_BINARY(__vadd, false, a + b)
__SUBTEXEL_BINARY(__vsub, false, a - b)
__SUBTEXEL_BINARY(__vaddss, true, __subtexel::saturateLane(a + b, width, true))
__SUBTEXEL_BINARY(__vsubss, true, __subtexel::saturateLane(a - b, width, true))
__SUBTEXEL_BINARY(__vaddus, false, __subtexel::saturateLane(a + b, width, false))
__SUBTEXEL_BINARY(__vsubus, false, __subtexel::saturateLane(a - b, width, false))
__SUBTEXEL_BINARY(__vhaddu, false, (a + b) >> 1)
__SUBTEXEL_BOTH_SIGNS(__vavg, (a + b + (a + b >= 0)) >> 1)
__SUBTEXEL_BOTH_SIGNS(__vabsdiff, a < b ? b - a : a - b)
__SUBTEXEL_BOTH_SIGNS(__vmin, a < b ? a : b)
__SUBTEXEL_BOTH_SIGNS(__vmax, a > b ? a : b)
__SUBTEXEL_COMPARISON(eq, false, ==)
__SUBTEXEL_COMPARISON(ne, false, !=)
__SUBTEXEL_ORDERING(lt, <)
__SUBTEXEL_ORDERING(le, <=)
__SUBTEXEL_ORDERING(gt, >)
__SUBTEXEL_ORDERING(ge, >=)

#undef __SUBTEXEL_LANES_OF
#undef __SUBTEXEL_UNARY
#undef __SUBTEXEL_BINARY
#undef __SUBTEXEL_BOTH_SIGNS
#undef __SUBTEXEL_COMPARISON
#undef __SUBTEXEL_ORDERING

namespace __subtexel {

__SUBTEXEL_DEVICE unsigned sumOfLanes(unsigned word, int width) {
  unsigned sum = 0;
  for (int at = 0; at < 32; at += width) sum += lane(word, at, width, false);
  return sum;
}

} // namespace __subtexel

__SUBTEXEL_DEVICE unsigned __vsads2(unsigned x, unsigned y) { return __subtexel::sumOfLanes(__vabsdiffs2(x, y), 16); }
__SUBTEXEL_DEVICE unsigned __vsadu2(unsigned x, unsigned y) { return __subtexel::sumOfLanes(__vabsdiffu2(x, y), 16); }
__SUBTEXEL_DEVICE unsigned __vsads4(unsigned x, unsigned y) { return __subtexel::sumOfLanes(__vabsdiffs4(x, y), 8); }
__SUBTEXEL_DEVICE unsigned __vsadu4(unsigned x, unsigned y) { return __subtexel::sumOfLanes(__vabsdiffu4(x, y), 8); }

// rand and random with the sequences of glibc, since programs make their test data with them. The generator is an
// additive lagged Fibonacci one, r[i] = r[i - 31] + r[i - 3], of which the lowest bit is dropped.
#include <stdint.h>
#include <stdlib.h>

enum { LONG_LAG = 31, SHORT_LAG = 3, DISCARDED = 310 };

static uint32_t state[LONG_LAG];
// The index of r[i - 3], or -1 before the first seed.
static int lagging = -1;

static uint32_t next(void) {
  uint32_t sum = state[(lagging + SHORT_LAG) % LONG_LAG] += state[lagging];
  lagging = (lagging + 1) % LONG_LAG;
  return sum;
}

static void seed_with(unsigned seed) {
  // The table is filled by Park and Miller's "minimal standard" generator.
  int64_t word = (int32_t)(seed ? seed : 1);
  state[0] = word;
  for (int i = 1; i < LONG_LAG; i++) {
    word = 16807 * word % INT32_MAX;
    if (word < 0) word += INT32_MAX;
    state[i] = word;
  }
  lagging = 0;
  for (int i = 0; i < DISCARDED; i++) next();
}

static int draw(void) {
  if (lagging < 0) seed_with(1);
  return next() >> 1;
}

// These are weak, as a library's functions are, so that a program may define its own.
__attribute__((weak)) void srand(unsigned seed) { seed_with(seed); }
__attribute__((weak)) void srandom(unsigned seed) { seed_with(seed); }
__attribute__((weak)) int rand(void) { return draw(); }
__attribute__((weak)) long random(void) { return draw(); }

// Three steps of a linear congruential generator give 11, 10 and 10 bits.
__attribute__((weak)) int rand_r(unsigned *seed) {
  int result = 0;
  for (int step = 0; step < 3; step++) {
    *seed = *seed * 1103515245u + 12345u;
    result = result << 10 ^ (*seed >> 16) % (step == 0 ? 2048 : 1024);
  }
  return result;
}

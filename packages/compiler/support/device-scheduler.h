// The state of the block that a worker is running, for kernels whose threads wait for each other.
#pragma once

#include "device.h"

namespace __subtexel {

// Where a suspended thread goes on from. Only `resume` looks inside.
struct Context {
  char *stack, *limit, *saved;
};

}  // namespace __subtexel

// The instrumenting pass replaces these four with WebAssembly. A site is a line of the user's
// source, and sites are numbered in the order of their lines.
IMPORT(subtexel, suspend) void __subtexel_suspend();
IMPORT(subtexel, resume) int __subtexel_resume(uint32_t kernel, const void *arguments, __subtexel::Context *);
IMPORT(subtexel, site) uint32_t __subtexel_site();
IMPORT(subtexel, set_site) void __subtexel_set_site(uint32_t site);

namespace __subtexel {

struct Thread {
  Context context;
  Index index;
  // The line at which it is waiting.
  uint32_t site;
  // The lanes that it waits for in an exchange; once it is released, the lanes that came.
  uint32_t mask;
  // The lanes that came with a value other than zero.
  uint32_t ballot;
  // The last two addresses that it polled, and how often in a row it has read them again.
  const volatile void *polled[2];
  uint32_t polls;
};

// Each of the masks has a bit for each lane. A live lane that is in none of the others is at a barrier.
struct Warp {
  uint32_t live, ready;
  // Waiting in a shuffle, a vote or __syncwarp.
  uint32_t exchanging;
  // Waiting to take the next step together with the other lanes at its line.
  uint32_t converging;
  // Waiting for another thread to change memory.
  uint32_t spinning;
  // A lane's value moves from `sent` to `received` when its exchange completes, so that the lanes
  // which run first cannot overwrite what the later ones have yet to read.
  uint64_t sent[32], received[32];
  Thread threads[32];
};

static_assert(sizeof(Warp) <= 2560, "keep launch-record.ts in step");

// The thread that is running.
struct Current {
  Warp *warp;
  uint32_t lane;
};

struct Barrier {
  uint32_t arrived, site;
  // How many threads came with a true predicate: to this barrier so far, and to the last one.
  uint32_t count, result;
};

extern PER_WORKER Current current;
extern PER_WORKER Barrier barrier;

}  // namespace __subtexel

// Repeats the next statement with `lane` set to each lane of a mask, in rising order.
#define FOR_EACH_LANE(lane, mask) \
  for (uint32_t rest = (mask), lane; rest && (lane = __builtin_ctz(rest), true); rest &= rest - 1)

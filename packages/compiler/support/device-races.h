// What the scheduler tells the search for data races: when threads have synchronised.
#pragma once

#include "device.h"

namespace __subtexel {

// A logical clock, with the times at which the block and each of its warps last synchronised.
struct Order {
  uint32_t now, block, warps[32];
};

extern PER_WORKER Order order;

// Each of these puts the accesses so far before all later ones.
inline void orderBlock() { order.block = order.now++; }
inline void orderWarp(uint32_t warp) { order.warps[warp] = order.now++; }

// Call this before each block.
void watchForRaces();

}  // namespace __subtexel

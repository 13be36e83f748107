// Finds data races on shared memory: two threads use one address, with nothing in between that orders them. The threads
// run one after another here and side by side on a GPU, so such a program could silently give other results.
#include "device-races.h"

// The instrumenting pass replaces this with a switch for its calls of `note_shared_access`.
IMPORT(subtexel, watch_shared) void __subtexel_watch_shared(bool watching);
IMPORT(device, race) void __subtexel_race(uint32_t site, uint32_t use, uint32_t otherSite, uint32_t otherUse, uint32_t otherThread);

namespace __subtexel {

// These are the `AccessFlags` of a read and a write, and the least of an atomic's. Only different uses conflict,
// because threads that all write one flag are common and harmless.
enum Use : uint32_t { READ, WRITE, ATOMIC, USES };

struct Access {
  uint32_t time;
  uint16_t thread, site;
};

struct History {
  uint32_t address;
  Access byUse[USES];
};

// A direct-mapped cache of addresses. A collision can hide a race, and cannot invent one.
constexpr uint32_t HISTORIES = 8192;
PER_WORKER History histories[HISTORIES];
PER_WORKER Order order;

// The bytes of a word get entries that are far apart, so that arrays of words and of bytes both fit.
static History &historyOf(uint32_t address) {
  History &history = histories[(address / 4 + address % 4 * (HISTORIES / 4)) % HISTORIES];
  if (history.address != address) history = {address};
  return history;
}

// Whether `thread` has not synchronised with the thread of an earlier access since then.
static bool isUnordered(const Access &earlier, uint32_t thread) {
  return earlier.time > order.block && (earlier.thread / 32 != thread / 32 || earlier.time > order.warps[thread / 32]);
}

static bool isBlock(uint32_t x, uint32_t y, uint32_t z) { return blockIdx.x == x && blockIdx.y == y && blockIdx.z == z; }

// A race comes from the kernel's code and seldom from its data, so three blocks of a launch stand for all of them.
void watchForRaces() {
  const auto [x, y, z] = gridDim;
  __subtexel_watch_shared(isBlock(0, 0, 0) || isBlock(x / 2, y / 2, z / 2) || isBlock(x - 1, y - 1, z - 1));
  if (order.now >> 31) {
    order = {};
    __builtin_memset(histories, 0, sizeof(histories));
  }
  orderBlock();
}

EXPORT(note_shared_access) void __subtexel_note_shared_access(uint32_t address, uint32_t flags, uint32_t site) {
  const uint32_t use = flags < ATOMIC ? flags : ATOMIC;
  const uint32_t thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  Access(&byUse)[USES] = historyOf(address).byUse;
  // Threads that all store one value and read it back do not depend on each other.
  if (use == READ && byUse[WRITE].thread == thread && byUse[WRITE].time > order.block) return;
  for (uint32_t otherUse = 0; otherUse < USES; otherUse++) {
    const Access &other = byUse[otherUse];
    if (otherUse == use || other.thread == thread || !isUnordered(other, thread)) continue;
    __subtexel_race(site, use, other.site, otherUse, other.thread);
    // The first race of a block stands for those that follow from it, and the rest of the block runs at full speed.
    return __subtexel_watch_shared(false);
  }
  // The first reader is kept, since the last may be the very thread that goes on to write.
  if (use == WRITE || !isUnordered(byUse[use], thread)) byUse[use] = {order.now, uint16_t(thread), uint16_t(site)};
}

extern "C" void __subtexel_order_block() { orderBlock(); }

}  // namespace __subtexel

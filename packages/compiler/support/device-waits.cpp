// The ways in which a thread waits: at a barrier, in a warp's exchange, in lock step, or spinning on memory.
#include "device-races.h"
#include "device-scheduler.h"

IMPORT(device, divergent_barrier) void __subtexel_divergent_barrier(uint32_t otherSite);
IMPORT(device, lane_not_in_mask) void __subtexel_lane_not_in_mask(uint32_t lane, uint32_t mask);
IMPORT(device, inactive_source) void __subtexel_inactive_source(uint32_t source);

namespace __subtexel {

// A thread that reads the same one or two volatile addresses this often in a row is taken to be spinning.
constexpr uint32_t POLLS_BEFORE_SPINNING = 16;

static Thread &self() { return current.warp->threads[current.lane]; }

[[gnu::always_inline]] static void wait() {
  self().site = __subtexel_site();
  __subtexel_suspend();
}

[[gnu::always_inline]] static void waitAmong(uint32_t &lanes) {
  lanes |= 1u << current.lane;
  wait();
}

[[gnu::always_inline]] static void exchange(uint32_t mask, uint64_t bits) {
  if (!(mask >> current.lane & 1)) __subtexel_lane_not_in_mask(current.lane, mask);
  self().mask = mask;
  current.warp->sent[current.lane] = bits;
  waitAmong(current.warp->exchanging);
}

// Notes an access, and returns whether it is to one of the thread's last two addresses.
static bool pollsAgain(const volatile void *address) {
  auto &polled = self().polled;
  if (address == polled[0] || address == polled[1]) return true;
  polled[1] = polled[0];
  polled[0] = address;
  return false;
}

static uint32_t lanesThatSent(uint64_t bits) {
  uint32_t lanes = 0;
  FOR_EACH_LANE(lane, self().mask) lanes |= uint32_t(current.warp->received[lane] == bits) << lane;
  return lanes;
}

extern "C" {

int __subtexel_barrier(int predicate) {
  if (barrier.arrived++ == 0) barrier.site = __subtexel_site();
  else if (barrier.site != __subtexel_site()) __subtexel_divergent_barrier(barrier.site);
  barrier.count += predicate != 0;
  self().polls = 0;
  wait();
  return barrier.result;
}

uint32_t __subtexel_exchange(uint32_t mask, uint64_t bits) {
  exchange(mask, bits);
  return self().mask;
}

uint64_t __subtexel_received(uint32_t lane) { return current.warp->received[lane]; }

uint64_t __subtexel_shuffle(uint32_t mask, uint64_t bits, uint32_t source) {
  exchange(mask, bits);
  if (self().mask >> source & 1) return current.warp->received[source];
  __subtexel_inactive_source(source);
  return 0;
}

uint32_t __subtexel_ballot(uint32_t mask, int predicate) {
  exchange(mask, predicate != 0);
  return self().ballot;
}

uint32_t __subtexel_match_any(uint32_t mask, uint64_t bits) {
  exchange(mask, bits);
  return lanesThatSent(bits);
}

int __subtexel_match_all(uint32_t mask, uint64_t bits) {
  exchange(mask, bits);
  return lanesThatSent(bits) == self().mask;
}

uint32_t __subtexel_converge() {
  waitAmong(current.warp->converging);
  return self().mask;
}

// Lets other threads run while this one waits for `address` to change. Without an address it only pauses.
void __subtexel_yield(const volatile void *address) {
  waitAmong(address && pollsAgain(address) ? current.warp->spinning : current.warp->converging);
  orderBlock();
}

// Code from before Volta leaves out barriers within a warp, marks its shared memory volatile, and
// relies on the lanes running in lock step. So the lanes make each volatile access together.
[[gnu::noinline]] void __subtexel_volatile_access(const volatile void *address, bool isRead) {
  Thread &thread = self();
  const bool isLocal = uintptr_t(address) - uintptr_t(thread.context.limit) < launch->stackBytes;
  if (isLocal) return;
  // The count stops rising, because a wait is recognised by the thread's variables staying the same.
  thread.polls = pollsAgain(address) && isRead ? thread.polls + (thread.polls < POLLS_BEFORE_SPINNING) : 0;
  waitAmong(thread.polls < POLLS_BEFORE_SPINNING ? current.warp->converging : current.warp->spinning);
  // A volatile variable may also be a flag by which one warp waits for another.
  orderBlock();
}

// WebAssembly does not mark volatile accesses. They are found by compiling with ThreadSanitizer's
// instrumentation, which calls one of these hooks before every access.
#define ACCESS_HOOKS(prefix, bytes)                                                                          \
  void prefix##read##bytes(void *) {}                                                                        \
  void prefix##write##bytes(void *) {}                                                                       \
  void prefix##volatile_read##bytes(void *address) { __subtexel_volatile_access(address, true); }            \
  void prefix##volatile_write##bytes(void *address) { __subtexel_volatile_access(address, false); }
#define ALL_ACCESS_HOOKS(bytes) ACCESS_HOOKS(__tsan_, bytes) ACCESS_HOOKS(__tsan_unaligned_, bytes)

ALL_ACCESS_HOOKS(1)
ALL_ACCESS_HOOKS(2)
ALL_ACCESS_HOOKS(4)
ALL_ACCESS_HOOKS(8)
ALL_ACCESS_HOOKS(16)
void __tsan_init() {}
void __tsan_vptr_read(void *) {}
void __tsan_vptr_update(void *, void *) {}

}  // extern "C"

}  // namespace __subtexel

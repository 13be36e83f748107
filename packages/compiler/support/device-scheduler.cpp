// Runs blocks, one thread at a time. A thread runs until it ends or has to wait for others.
#include "device-scheduler.h"

#include "device-races.h"

PER_WORKER __subtexel::Index threadIdx, blockIdx, blockDim, gridDim;

// Ends the launch: the current thread waits for one that itself waits at `otherSite`.
IMPORT(device, deadlock) [[noreturn]] void __subtexel_deadlock(uint32_t otherSite);
// Tells JavaScript that the block has done nothing but spin, which ends the launch if it lasts.
IMPORT(device, stalled) void __subtexel_stalled(int again);

namespace __subtexel {

PER_WORKER Launch *launch;
PER_WORKER Current current;
PER_WORKER Barrier barrier;

// A warp lets the next one run after this many rounds, in case it is waiting for it.
constexpr int ROUNDS_PER_TURN = 256;
constexpr uint32_t IDLE_TURNS_PER_CHECK = 1024;

static void advance(Index &index, const Index &size) {
  if (++index.x < size.x) return;
  index.x = 0;
  if (++index.y < size.y) return;
  index.y = 0;
  index.z++;
}

// Makes a thread the one that the built-in variables and the findings speak of.
static Thread &select(Warp &warp, uint32_t lane) {
  Thread &thread = warp.threads[lane];
  current = {&warp, lane};
  threadIdx = thread.index;
  __subtexel_set_site(thread.site);
  return thread;
}

static void runReadyLanes(Warp &warp) {
  launch->round++;
  FOR_EACH_LANE(lane, warp.ready) {
    Thread &thread = select(warp, lane);
    if (!__subtexel_resume(launch->kernel, launch->arguments, &thread.context)) warp.live &= ~(1u << lane);
  }
  warp.ready = 0;
}

// Completes each exchange whose live lanes have all arrived with the same mask, and returns those lanes.
static uint32_t releaseExchanges(Warp &warp) {
  uint32_t released = 0;
  for (uint32_t unseen = warp.exchanging; unseen;) {
    const uint32_t wanted = warp.threads[__builtin_ctz(unseen)].mask & warp.live;
    uint32_t group = 0, ballot = 0;
    FOR_EACH_LANE(lane, unseen) group |= uint32_t((warp.threads[lane].mask & warp.live) == wanted) << lane;
    unseen &= ~group;
    if (wanted & ~group) continue;
    FOR_EACH_LANE(lane, group) ballot |= uint32_t((warp.received[lane] = warp.sent[lane]) != 0) << lane;
    FOR_EACH_LANE(lane, group) warp.threads[lane].mask = group, warp.threads[lane].ballot = ballot;
    released |= group;
  }
  warp.exchanging &= ~released;
  return released;
}

// Releases the converging lanes at the earliest line. The lanes that skipped a branch or left a loop
// thus wait for the others, which is how a GPU reconverges a warp.
static uint32_t releaseEarliest(Warp &warp) {
  uint32_t earliest = UINT32_MAX, group = 0;
  FOR_EACH_LANE(lane, warp.converging) {
    const uint32_t site = warp.threads[lane].site;
    if (site < earliest) earliest = site, group = 0;
    if (site == earliest) group |= 1u << lane;
  }
  FOR_EACH_LANE(lane, group) warp.threads[lane].mask = group;
  warp.converging &= ~group;
  return group;
}

// Gives a warp its turn, and returns whether it did more than spin.
static bool runTurn(Warp &warp) {
  const uint32_t spinning = warp.spinning;
  bool progressed = warp.ready;
  warp.ready |= spinning;
  warp.spinning = 0;
  for (int round = 0; warp.ready && round < ROUNDS_PER_TURN; round++) {
    runReadyLanes(warp);
    warp.ready = releaseExchanges(warp);
    if (!warp.ready) warp.ready = releaseEarliest(warp);
    if (warp.ready) orderWarp(&warp - static_cast<Warp *>(launch->tables));
    progressed |= warp.ready != 0;
  }
  return progressed || warp.spinning != spinning;
}

static Warp *startWarps(Warp *warps, uint32_t threads) {
  Index index = {};
  char *stack = launch->stacks;
  for (uint32_t at = 0; at < threads; at++, advance(index, blockDim)) {
    Warp &warp = warps[at / 32];
    if (at % 32 == 0) warp.live = warp.exchanging = warp.converging = warp.spinning = 0;
    warp.ready = warp.live |= 1u << at % 32;
    Thread &thread = warp.threads[at % 32];
    thread.context = {stack + launch->stackBytes, stack, nullptr};
    thread.index = index;
    thread.site = thread.polls = 0;
    thread.polled[0] = thread.polled[1] = nullptr;
    stack += launch->stackBytes;
  }
  return warps + (threads + 31) / 32;
}

// No thread can run, and the first exchanging lane waits for a lane that is at a barrier or in another exchange.
[[noreturn]] static void reportDeadlock(Warp &warp) {
  const Thread &thread = select(warp, __builtin_ctz(warp.exchanging));
  uint32_t otherSite = thread.site;
  FOR_EACH_LANE(lane, thread.mask & warp.live) {
    const Thread &other = warp.threads[lane];
    if (!(warp.exchanging >> lane & 1) || other.mask != thread.mask) otherSite = other.site;
  }
  __subtexel_deadlock(otherSite);
}

static void runSuspendingBlock(uint32_t threads) {
  Warp *const warps = static_cast<Warp *>(launch->tables), *const end = startWarps(warps, threads);
  barrier = {};
  for (uint32_t idleTurns = 0;;) {
    bool progressed = false, runnable = false;
    for (Warp *warp = warps; warp < end; warp++) {
      progressed |= runTurn(*warp);
      runnable |= warp->ready || warp->spinning;
    }
    if (progressed) idleTurns = 0;
    else if (++idleTurns % IDLE_TURNS_PER_CHECK == 0) __subtexel_stalled(idleTurns > IDLE_TURNS_PER_CHECK);
    if (runnable) continue;

    // Every thread has now exited or is at the barrier, unless some are stuck in an exchange.
    for (Warp *warp = warps; warp < end; warp++) {
      if (warp->exchanging) reportDeadlock(*warp);
      warp->ready = warp->live;
    }
    if (!barrier.arrived) return;
    barrier = {.result = barrier.count};
    orderBlock();
  }
}

static void runPlainBlock(uint32_t threads) {
  Launch &running = *launch;
  threadIdx = {};
  for (uint32_t at = 0; at < threads; at++, advance(threadIdx, blockDim)) {
    if (at % 32 == 0) running.round++;
    Context context = {running.stacks + running.stackBytes, running.stacks, nullptr};
    __subtexel_resume(running.kernel, running.arguments, &context);
  }
}

// Runs `count` blocks from the one at (x, y, z), with x varying fastest.
EXPORT(run_blocks) void __subtexel_run_blocks(Launch *running, uint32_t x, uint32_t y, uint32_t z, uint32_t count) {
  launch = running;
  running->blockIdx = &blockIdx;
  running->threadIdx = &threadIdx;
  gridDim = running->gridDim;
  blockDim = running->blockDim;
  const uint32_t threads = blockDim.x * blockDim.y * blockDim.z;
  for (blockIdx = {x, y, z}; count--; advance(blockIdx, gridDim)) {
    watchForRaces();
    if (running->suspends) runSuspendingBlock(threads);
    else runPlainBlock(threads);
  }
}

}  // namespace __subtexel

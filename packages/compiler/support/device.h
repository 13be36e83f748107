// What the support code of a device module shares. The structs are mirrored by
// executor/launch-record.ts in @subtexel/workers.
#pragma once

#include <stdint.h>

#define IMPORT(module, name) extern "C" __attribute__((import_module(#module), import_name(#name)))
#define EXPORT(name) extern "C" __attribute__((export_name(#name)))

// A variable with this tag has a copy for each worker, like a __shared__ variable.
#define PER_WORKER __attribute__((abi_tag("shared")))

// Memory accesses are not checked in functions that have this namespace in their name.
namespace __subtexel {

struct Index {
  uint32_t x, y, z;
};

// A texture or a surface that has passed its checks for one function and one type argument.
struct Slot {
  uint64_t handle;
  // Zero while the slot is empty.
  uint32_t access;
  // The texture's description or the surface's first byte. Zero if there is nothing to read.
  uint32_t address;
  union {
    struct {
      uint32_t fetchFlags, channels;
      // A fetch goes to JavaScript for a warning if it has one of these status flags, or an index in this range.
      uint32_t watchedStatus, firstSuspect, suspects;
    } texture;
    struct {
      uint32_t columns, rows, slices, pitch, slicePitch;
    } surface;
  };
};

constexpr uint32_t SLOTS = 256;

// One worker's view of the running launch. JavaScript fills it in.
struct Launch {
  Index gridDim, blockDim;
  uint32_t kernel, suspends;
  const void *arguments;
  // One stack, or one for each thread if the kernel can suspend.
  char *stacks;
  uint32_t stackBytes;
  // Room for the scheduler's tables.
  void *tables;
  // The sampling engine's workspace, and three places in it.
  uint32_t workspace;
  float *gradients;
  const uint32_t *result;
  const uint32_t *status;
  // The scheduler writes these three for JavaScript. Lanes that run in one round are in step with each other.
  const Index *blockIdx, *threadIdx;
  uint32_t round;
  Slot slots[SLOTS];
};

static_assert(sizeof(Slot) == 40 && __builtin_offsetof(Launch, slots) == 80, "keep launch-record.ts in step");

extern PER_WORKER Launch *launch;

}  // namespace __subtexel

// The built-in variables of device_launch_parameters.h.
extern PER_WORKER __subtexel::Index threadIdx, blockIdx, blockDim, gridDim;

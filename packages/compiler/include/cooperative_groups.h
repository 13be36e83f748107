// Cooperative groups within a thread block: the block itself and its tiles of up to a warp.
#pragma once

#ifdef __CUDACC__
#include "cuda_runtime.h"

namespace __subtexel {

__SUBTEXEL_DEVICE unsigned volume(dim3 size) { return size.x * size.y * size.z; }
__SUBTEXEL_DEVICE unsigned linearIndex(dim3 index, dim3 size) { return (index.z * size.y + index.y) * size.x + index.x; }
__SUBTEXEL_DEVICE unsigned rankInBlock() { return linearIndex(threadIdx, blockDim); }

// The lanes of the calling thread's tile. A block's last warp may be incomplete.
__SUBTEXEL_DEVICE unsigned tileMask(unsigned size) {
  unsigned first = rankInBlock() / size * size;
  return ~0u >> (32 - min(size, volume(blockDim) - first)) << first % 32;
}

// Applies a 32-bit shuffle to each word of a value of any type.
template <class T, class Shuffle> __SUBTEXEL_DEVICE T shuffleWords(T value, Shuffle shuffle) {
  unsigned words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(words, &value, sizeof(T));
  for (unsigned &word : words) word = shuffle(word);
  __builtin_memcpy(&value, words, sizeof(T));
  return value;
}

} // namespace __subtexel

namespace cooperative_groups {

// A block or a tile, for code that learns which only at run time.
class thread_group {
  // Zero stands for the whole block.
  unsigned tileSize;

public:
  __device__ explicit thread_group(unsigned tileSize) : tileSize(tileSize) {}
  __device__ unsigned long long num_threads() const { return tileSize ? tileSize : __subtexel::volume(blockDim); }
  __device__ unsigned long long size() const { return num_threads(); }
  __device__ unsigned long long thread_rank() const { return __subtexel::rankInBlock() % (unsigned)num_threads(); }
  __device__ __forceinline__ void sync() const {
    if (tileSize) __syncwarp(__subtexel::tileMask(tileSize));
    else __syncthreads();
  }
};

class thread_block : public thread_group {
public:
  __device__ thread_block() : thread_group(0) {}
  static __device__ unsigned num_threads() { return __subtexel::volume(blockDim); }
  static __device__ unsigned size() { return num_threads(); }
  static __device__ unsigned thread_rank() { return __subtexel::rankInBlock(); }
  static __device__ dim3 group_index() { return blockIdx; }
  static __device__ dim3 thread_index() { return threadIdx; }
  static __device__ dim3 dim_threads() { return blockDim; }
  static __device__ dim3 group_dim() { return blockDim; }
  __SUBTEXEL_DEVICE void sync() { __syncthreads(); }
};

template <unsigned Size, class Parent = void> class thread_block_tile;

template <unsigned Size> class thread_block_tile<Size, void> : public thread_group {
  static_assert(Size <= 32, "subtexel does not support tiles of more than 32 threads");
  static_assert(Size != 0 && (Size & (Size - 1)) == 0, "a tile's size must be a power of two");

  unsigned parentSize;

  static __device__ unsigned mask() { return __subtexel::tileMask(Size); }
  static __device__ unsigned firstLane() { return __subtexel::rankInBlock() % 32 / Size * Size; }

public:
  __device__ explicit thread_block_tile(unsigned parentSize) : thread_group(Size), parentSize(parentSize) {}
  static __device__ constexpr unsigned num_threads() { return Size; }
  static __device__ constexpr unsigned size() { return Size; }
  static __device__ unsigned thread_rank() { return __subtexel::rankInBlock() % Size; }
  __device__ unsigned meta_group_size() const { return (parentSize + Size - 1) / Size; }
  __device__ unsigned meta_group_rank() const { return __subtexel::rankInBlock() % parentSize / Size; }
  __SUBTEXEL_DEVICE void sync() { __syncwarp(mask()); }

#define __SUBTEXEL_SHUFFLE(name, Lane)                                                                                 \
  template <class T> __SUBTEXEL_DEVICE T name(T value, Lane lane) {                                                    \
    return __subtexel::shuffleWords(value, [=](unsigned word) __attribute__((always_inline)) {                         \
      return __##name##_sync(mask(), word, lane, Size);                                                                \
    });                                                                                                                \
  }
  __SUBTEXEL_SHUFFLE(shfl, int)
  __SUBTEXEL_SHUFFLE(shfl_up, unsigned)
  __SUBTEXEL_SHUFFLE(shfl_down, unsigned)
  __SUBTEXEL_SHUFFLE(shfl_xor, unsigned)
#undef __SUBTEXEL_SHUFFLE

  __SUBTEXEL_DEVICE int any(int predicate) { return __any_sync(mask(), predicate); }
  __SUBTEXEL_DEVICE int all(int predicate) { return __all_sync(mask(), predicate); }
  __SUBTEXEL_DEVICE unsigned ballot(int predicate) { return (__ballot_sync(mask(), predicate) & mask()) >> firstLane(); }
  template <class T> __SUBTEXEL_DEVICE unsigned match_any(T value) { return __match_any_sync(mask(), value) >> firstLane(); }
  template <class T> __SUBTEXEL_DEVICE unsigned match_all(T value, int &same) {
    return __match_all_sync(mask(), value, &same) >> firstLane();
  }
};

template <unsigned Size, class Parent> class thread_block_tile : public thread_block_tile<Size, void> {
public:
  __device__ explicit thread_block_tile(unsigned parentSize) : thread_block_tile<Size, void>(parentSize) {}
};

// The grid's ranks and sizes. Blocks run one after another, so they cannot wait for each other.
class grid_group {
public:
  static __device__ dim3 dim_blocks() { return gridDim; }
  static __device__ dim3 group_dim() { return gridDim; }
  static __device__ dim3 block_index() { return blockIdx; }
  static __device__ unsigned long long num_blocks() { return (unsigned long long)gridDim.x * gridDim.y * gridDim.z; }
  static __device__ unsigned long long block_rank() {
    return ((unsigned long long)blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  }
  static __device__ unsigned long long num_threads() { return num_blocks() * thread_block::size(); }
  static __device__ unsigned long long size() { return num_threads(); }
  static __device__ unsigned long long thread_rank() { return block_rank() * thread_block::size() + thread_block::thread_rank(); }
  static __device__ void sync()
      __attribute__((unavailable("subtexel does not support synchronising a grid; split the kernel into two launches")));
};

__SUBTEXEL_DEVICE thread_block this_thread_block() { return {}; }
__SUBTEXEL_DEVICE grid_group this_grid() { return {}; }
__SUBTEXEL_DEVICE thread_block_tile<1> this_thread() { return thread_block_tile<1>(thread_block::size()); }
__device__ thread_group coalesced_threads()
    __attribute__((unavailable("subtexel does not support coalesced groups; use tiled_partition")));

template <unsigned Size, class Parent> __SUBTEXEL_DEVICE thread_block_tile<Size, Parent> tiled_partition(const Parent &parent) {
  return thread_block_tile<Size, Parent>(parent.size());
}
__SUBTEXEL_DEVICE thread_group tiled_partition(const thread_group &, unsigned size) { return thread_group(size); }

template <class Group> __SUBTEXEL_DEVICE void sync(const Group &group) { group.sync(); }
template <class Group> __SUBTEXEL_DEVICE void synchronize(const Group &group) { group.sync(); }
template <class Group> __SUBTEXEL_DEVICE auto thread_rank(const Group &group) -> decltype(group.thread_rank()) { return group.thread_rank(); }
template <class Group> __SUBTEXEL_DEVICE auto group_size(const Group &group) -> decltype(group.size()) { return group.size(); }

} // namespace cooperative_groups
#endif

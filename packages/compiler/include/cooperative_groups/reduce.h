// Reductions over a tile.
#pragma once

#include "../cooperative_groups.h"

#ifdef __CUDACC__
namespace cooperative_groups {

// Unlike their namesakes in std, `less` and `greater` return an operand.
template <class T> struct plus { __device__ T operator()(T a, T b) const { return a + b; } };
template <class T> struct less { __device__ T operator()(T a, T b) const { return b < a ? b : a; } };
template <class T> struct greater { __device__ T operator()(T a, T b) const { return a < b ? b : a; } };
template <class T> struct bit_and { __device__ T operator()(T a, T b) const { return a & b; } };
template <class T> struct bit_or { __device__ T operator()(T a, T b) const { return a | b; } };
template <class T> struct bit_xor { __device__ T operator()(T a, T b) const { return a ^ b; } };

// A butterfly from the widest exchange down, which is the order in which a GPU rounds a sum of floats.
template <class Tile, class T, class Operation> __SUBTEXEL_DEVICE T reduce(const Tile &tile, T value, Operation operation) {
  for (unsigned step = Tile::size() / 2; step > 0; step /= 2) value = operation(value, tile.shfl_xor(value, step));
  return value;
}

} // namespace cooperative_groups
#endif

// Prefix sums over a tile.
#pragma once

#include "reduce.h"

#ifdef __CUDACC__
namespace cooperative_groups {

// Hillis and Steele's scan.
template <class Tile, class T, class Operation = plus<T>>
__SUBTEXEL_DEVICE T inclusive_scan(const Tile &tile, T value, Operation operation = {}) {
  for (unsigned step = 1; step < Tile::size(); step *= 2) {
    T earlier = tile.shfl_up(value, step);
    if (tile.thread_rank() >= step) value = operation(value, earlier);
  }
  return value;
}

template <class Tile, class T, class Operation = plus<T>>
__SUBTEXEL_DEVICE T exclusive_scan(const Tile &tile, T value, Operation operation = {}) {
  T earlier = tile.shfl_up(inclusive_scan(tile, value, operation), 1);
  return tile.thread_rank() == 0 ? T{} : earlier;
}

} // namespace cooperative_groups
#endif

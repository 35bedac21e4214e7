#pragma once

#include "exercises/rats/rules/plague.hpp"

namespace tapet::rats {

/// Calls `stopsAt(cell, tick)` for each cell where the rat can eat or be caught, in order, until that returns true.
/// Returns whether it did. `flatten` inlines the visitor, since a call for each move would slow the planner.
template <typename Visitor>
[[gnu::flatten]] bool followRoute(const Rat& rat, StartCell startCell, Visitor stopsAt) {
  Cell cell = rat.start;
  for (Tick tick = startCell == StartCell::Counts ? 0 : 1; tick <= rat.moves.size(); ++tick) {
    cell = tick == 0 ? cell : step(cell, rat.moves[tick - 1]);
    if (stopsAt(cell, tick)) {
      return true;
    }
  }
  return false;
}

}  // namespace tapet::rats

// Up to 32 moves of a route, packed so that the cell after any of them is found at once.
#pragma once

#include <bit>
#include <cstdint>

#include "exercises/rats/rules/plague.hpp"

namespace tapet::rats::screen {

/// Two bits tell the four moves apart. Counting each kind of bit among the first moves is then
/// enough to know how far the rat has gone along both axes.
struct PackedMoves {
  static constexpr Tick length = 32;

  Cell from;
  std::uint32_t rightOrDown = 0;
  std::uint32_t rightOrUp = 0;

  void set(Tick position, Move move) {
    const Cell way = step(Cell{}, move);
    rightOrDown |= static_cast<std::uint32_t>(way.x + way.y > 0) << position;
    rightOrUp |= static_cast<std::uint32_t>(way.x - way.y > 0) << position;
  }

  /// `moves` is below `length`.
  [[nodiscard]] Cell after(Tick moves) const {
    const std::uint32_t made = (std::uint32_t{1} << moves) - 1;
    const int a = std::popcount(rightOrDown & made);
    const int b = std::popcount(rightOrUp & made);
    return {.x = from.x + a + b - static_cast<int>(moves), .y = from.y + a - b};
  }
};

}  // namespace tapet::rats::screen

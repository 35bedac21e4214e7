// Points and rectangles on the factory floor.
#pragma once

#include <algorithm>
#include <cstdint>

#include "exercises/rats/rules/factory.hpp"

namespace tapet::rats::screen {

/// A place on the factory floor. Cells have their centres at whole numbers.
struct Spot {
  double x = 0;
  double y = 0;

  [[nodiscard]] static Spot of(Cell cell) { return {static_cast<double>(cell.x), static_cast<double>(cell.y)}; }
};

/// The cells from `first` to `last`, both included.
struct CellRange {
  Cell first;
  Cell last;

  void include(Cell cell) {
    first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
    last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
  }
  [[nodiscard]] bool contains(Cell cell) const {
    // As an unsigned number, a value before `first` becomes very large, so one comparison checks both ends.
    const auto past = [](std::int32_t value, std::int32_t origin) {
      return static_cast<std::uint32_t>(value) - static_cast<std::uint32_t>(origin);
    };
    return past(cell.x, first.x) <= past(last.x, first.x) && past(cell.y, first.y) <= past(last.y, first.y);
  }
};

}  // namespace tapet::rats::screen

// Which part of the factory floor is in view. It works in doubles: at a coordinate of 10⁹, floats
// move in steps of 64 cells.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "exercises/rats/screen/board/floor.hpp"
#include "ui/draw/geometry.hpp"

namespace tapet::rats::screen {

using namespace ui;

struct Camera {
  Rect view;
  Spot centre;
  /// The side of a cell, in pixels.
  double cell = 1;

  static constexpr double largestCell = 176;

  /// In smaller cells, a drawing could not be recognised.
  static constexpr double smallestDrawnCell = 9;

  [[nodiscard]] bool isFar() const { return cell < smallestDrawnCell; }

  /// Distant places are clamped to just outside the view, where floats are still exact enough.
  [[nodiscard]] Point project(Spot spot) const {
    constexpr double beyond = 10'000;
    return view.centre() + Point(toFloat(std::clamp((spot.x - centre.x) * cell, -beyond, beyond)),
                                 toFloat(std::clamp((spot.y - centre.y) * cell, -beyond, beyond)));
  }
  [[nodiscard]] Spot unproject(Point point) const {
    return {centre.x + (point.x - view.centre().x) / cell, centre.y + (point.y - view.centre().y) / cell};
  }
  /// A square of `side` cells.
  [[nodiscard]] Rect square(Spot spot, float side) const {
    return Rect::around(project(spot), side * toFloat(cell), side * toFloat(cell));
  }
  [[nodiscard]] bool sees(Spot spot) const { return square(spot, 1).inset(-1).overlaps(view); }

  [[nodiscard]] bool seesWhole(Spot spot) const { return square(spot, 0).overlaps(view.inset(toFloat(cell) / 2 - 1)); }

  /// The cell of `floor` nearest to a point, once that is moved by `beyond` cells along both axes.
  [[nodiscard]] Cell nearestCell(Point point, CellRange floor, double beyond = 0) const {
    const Spot spot = unproject(point);
    return {static_cast<int>(std::clamp<double>(std::round(spot.x + beyond), floor.first.x, floor.last.x)),
            static_cast<int>(std::clamp<double>(std::round(spot.y + beyond), floor.first.y, floor.last.y))};
  }
  /// Nothing if the point is off the floor.
  [[nodiscard]] std::optional<Cell> cellAt(Point point, CellRange floor) const {
    const Cell nearest = nearestCell(point, floor);
    const Spot spot = unproject(point);
    return std::max(std::abs(spot.x - nearest.x), std::abs(spot.y - nearest.y)) <= 0.5 ? std::optional(nearest)
                                                                                       : std::nullopt;
  }
  /// The cells of `floor` that are in view, or within `margin` cells of it.
  [[nodiscard]] CellRange cellsInView(CellRange floor, double margin = 0) const {
    return {.first = nearestCell(view.topLeft(), floor, -margin),
            .last = nearestCell(view.bottomRight(), floor, margin)};
  }

  [[nodiscard]] double cellToFit(CellRange floor) const {
    const Spot first = Spot::of(floor.first);
    const Spot last = Spot::of(floor.last);
    return std::min({view.width / (last.x - first.x + 1), view.height / (last.y - first.y + 1), largestCell});
  }
  [[nodiscard]] double smallestCell(CellRange floor) const { return cellToFit(floor) / 2; }
  void fit(CellRange floor) {
    cell = cellToFit(floor);
    centre = {(Spot::of(floor.first).x + floor.last.x) / 2, (Spot::of(floor.first).y + floor.last.y) / 2};
  }
  /// The middle of the view stays over the floor, so that it cannot be lost.
  void pan(Point by, CellRange floor) {
    centre = {std::clamp(centre.x - by.x / cell, floor.first.x - 0.5, floor.last.x + 0.5),
              std::clamp(centre.y - by.y / cell, floor.first.y - 0.5, floor.last.y + 0.5)};
  }
  /// What is under `pivot` stays there.
  void zoom(double factor, Point pivot, CellRange floor) {
    const Spot held = unproject(pivot);
    cell = std::clamp(cell * factor, smallestCell(floor), largestCell * 1.5);
    centre = held;
    pan(pivot - view.centre(), floor);
  }
};

}  // namespace tapet::rats::screen

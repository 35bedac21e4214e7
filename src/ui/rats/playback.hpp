// Where everything stands at one moment of a plague that has already been worked out.
#pragma once

#include <cstddef>
#include <limits>
#include <memory>
#include <vector>

#include "rats/plague.hpp"

namespace tapet::ui {

/// A place on the factory floor. Cells have their centres at whole numbers.
struct Spot {
  double x = 0;
  double y = 0;

  [[nodiscard]] static Spot of(rats::Cell cell) { return {static_cast<double>(cell.x), static_cast<double>(cell.y)}; }
};

/// The cells from `first` to `last`, both included.
struct CellRange {
  rats::Cell first;
  rats::Cell last;
};

class Playback {
 public:
  Playback(std::shared_ptr<const rats::Factory> factory, rats::Plague plague);

  [[nodiscard]] const rats::Factory& factory() const { return *factory_; }
  [[nodiscard]] const rats::Plague& plague() const { return plague_; }
  /// Holds every object and every route.
  [[nodiscard]] CellRange floor() const { return floor_; }
  [[nodiscard]] std::size_t totalMoves() const { return totalMoves_; }

  /// Moves to a moment, which may lie between two ticks. It costs only the ticks that it crosses.
  void seek(double moment);
  [[nodiscard]] double moment() const { return moment_; }

  [[nodiscard]] Spot spotOf(rats::Index rat) const;
  /// The move that the rat is making, or made last.
  [[nodiscard]] rats::Move headingOf(rats::Index rat) const;
  /// How many moves the rat makes before it stops or is caught.
  [[nodiscard]] rats::Tick movesOf(rats::Index rat) const { return walkers_[rat].moves; }
  [[nodiscard]] bool isCaught(rats::Index rat) const { return walkers_[rat].caught && moment_ >= walkers_[rat].moves; }
  [[nodiscard]] bool isEaten(rats::Index cheese) const { return moment_ >= eatenAt_[cheese]; }

  /// How many of the events have happened by the end of `tick`.
  [[nodiscard]] std::size_t eventsBy(rats::Tick tick) const;
  [[nodiscard]] rats::Totals totalsBy(rats::Tick tick) const;

 private:
  static constexpr rats::Tick never = std::numeric_limits<rats::Tick>::max();

  struct Walker {
    rats::Cell cell;
    /// How many moves have brought it to `cell`.
    rats::Tick made = 0;
    rats::Tick moves = 0;
    bool caught = false;
  };

  void measureFloor();

  std::shared_ptr<const rats::Factory> factory_;
  rats::Plague plague_;
  std::vector<Walker> walkers_;
  std::vector<rats::Tick> eatenAt_;
  std::vector<rats::Tick> catchTicks_;
  CellRange floor_;
  std::size_t totalMoves_ = 0;
  double moment_ = 0;
};

}  // namespace tapet::ui

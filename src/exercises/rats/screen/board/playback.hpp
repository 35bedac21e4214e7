// Where everything stands at any moment of a plague that has already been worked out.
#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>
#include <memory>
#include <vector>

#include "base/job.hpp"
#include "exercises/rats/rules/plague.hpp"
#include "exercises/rats/screen/board/floor.hpp"
#include "exercises/rats/screen/board/leg.hpp"

namespace tapet::ui {

class Playback {
 public:
  Playback(std::shared_ptr<const rats::Factory> factory, rats::Plague plague);

  /// Does about `budget` of the preparation. Nothing else may be asked until this is true.
  [[nodiscard]] bool prepare(Work budget) { return job_.advance(budget); }
  [[nodiscard]] double progress() const { return job_.progress(); }

  [[nodiscard]] const rats::Factory& factory() const { return *factory_; }
  [[nodiscard]] const rats::Plague& plague() const { return plague_; }
  /// Holds every object and every route.
  [[nodiscard]] CellRange floor() const { return floor_; }
  [[nodiscard]] std::size_t totalMoves() const { return totalMoves_; }

  /// Moves to a moment, which may lie between two ticks.
  void seek(double moment);
  [[nodiscard]] double moment() const { return moment_; }

  /// The cell that the rat is on, or has just left.
  [[nodiscard]] rats::Cell cellOf(rats::Index rat) const {
    const rats::Tick made = movesMade(rat);
    return legs_[walkers_[rat].firstLeg + made / Leg::length].after(made % Leg::length);
  }
  [[nodiscard]] Spot spotOf(rats::Index rat) const;
  /// The move that the rat is making, or made last.
  [[nodiscard]] rats::Move headingOf(rats::Index rat) const;
  /// How many moves the rat makes before it stops or is caught.
  [[nodiscard]] rats::Tick movesOf(rats::Index rat) const { return walkers_[rat].moves; }
  [[nodiscard]] bool isCaught(rats::Index rat) const { return tick_ >= walkers_[rat].caughtAt; }
  [[nodiscard]] bool isEaten(rats::Index cheese) const { return tick_ >= eatenAt_[cheese]; }

  /// How many of the events have happened by the end of `tick`.
  [[nodiscard]] std::size_t eventsBy(rats::Tick tick) const;
  [[nodiscard]] rats::Totals totalsBy(rats::Tick tick) const;

 private:
  static constexpr rats::Tick never = std::numeric_limits<rats::Tick>::max();

  struct Walker {
    std::uint32_t firstLeg = 0;
    rats::Tick moves = 0;
    rats::Tick caughtAt = never;
  };

  [[nodiscard]] rats::Tick movesMade(rats::Index rat) const { return std::min(tick_, walkers_[rat].moves); }
  void record(const rats::Event& event);
  /// Returns the length of the route.
  std::size_t trace(rats::Index rat);

  std::shared_ptr<const rats::Factory> factory_;
  rats::Plague plague_;
  std::vector<Walker> walkers_;
  std::vector<Leg> legs_;
  std::vector<rats::Tick> eatenAt_;
  std::vector<rats::Tick> catchTicks_;
  CellRange floor_;
  std::size_t totalMoves_ = 0;
  double moment_ = 0;
  rats::Tick tick_ = 0;
  Job job_;
};

}  // namespace tapet::ui

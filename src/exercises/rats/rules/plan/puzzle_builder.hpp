// Follows the rats' routes, and builds the puzzle that puzzle.hpp describes.
#pragma once

#include <cstddef>
#include <limits>
#include <vector>

#include "base/flat_map.hpp"
#include "base/job.hpp"
#include "exercises/rats/rules/plan/puzzle.hpp"

namespace tapet::rats {

class PuzzleBuilder {
 public:
  /// Adds its work to `job`. The factory must outlive it.
  PuzzleBuilder(Job& job, const Factory& factory, Options options, Goal goal);

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  /// Nothing stands there at the start, and a file can hold its coordinates.
  [[nodiscard]] bool isFree(Cell cell) const;

 private:
  static constexpr Index none = std::numeric_limits<Index>::max();

  struct Square {
    std::uint32_t cheeses = 0;
    Index prize = none;
    Index lastRat = none;
    bool taken = false;
    bool guarded = false;
  };
  /// Where a rat is at some tick, and the first of its needs that a catch there would meet.
  struct Visit {
    Cell cell;
    Index need = 0;
  };
  struct Catch {
    Index post = 0;
    Puzzle::Stretch stretch;
  };

  /// Records the rat's needs, and returns its visits until a cat that is already there stops it.
  std::vector<Visit> walk(Index rat);
  void needToSave(Cell cell, Index rat);
  void addNeed(Index prize);
  std::size_t findPosts(Index rat);

  const Factory& factory_;
  Options options_;
  Goal goal_;
  /// The offsets from a cat to the cells that it guards. They are symmetric, so they also lead from a rat to the cells
  /// where a cat would catch it.
  std::vector<Cell> reach_;
  FlatMap<Square> floor_;
  FlatMap<Index> postOn_;
  std::vector<Index> lastRatOfPost_;
  std::vector<Catch> catches_;
  Puzzle puzzle_;
};

}  // namespace tapet::rats

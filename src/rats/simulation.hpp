// Works out a plague, in slices, so that a page can draw between them.
//
// Cats do not move and rats do not block each other, so each route can be walked on its own. A
// cheese only has to remember the earliest visit. Cells are kept in a hash table, which makes the
// distance between them cost nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "rats/plague.hpp"

namespace tapet::rats {

class Simulation {
 public:
  Simulation(std::shared_ptr<const Factory> factory, Options options);

  /// Walks whole routes until about `steps` moves are done. Returns the plague once all are.
  [[nodiscard]] std::optional<Plague> advance(std::size_t steps);
  /// From 0 to 1.
  [[nodiscard]] double progress() const;

 private:
  struct Visit {
    Tick tick = 0;
    Index rat = 0;
  };
  /// A cell with a cheese on it or a cat guarding it.
  struct Spot {
    std::optional<Index> cat;
    std::optional<Visit> firstVisit;
    bool visitedInOtherReading = false;
  };
  struct CellHash {
    std::size_t operator()(Cell cell) const;
  };

  /// Calls `visit(spot, tick)` at each unguarded spot, and returns the catch that ends the route.
  template <typename Visitor>
  std::optional<Event> walk(Index rat, StartCell startCell, Visitor visit);
  void walkBothReadings(Index rat);
  Plague conclude();

  std::shared_ptr<const Factory> factory_;
  std::unordered_map<Cell, Spot, CellHash> spots_;
  Index nextRat_ = 0;
  Plague plague_;
  Totals otherReading_;
};

/// The whole simulation at once.
[[nodiscard]] Plague simulate(std::shared_ptr<const Factory> factory, Options options);

}  // namespace tapet::rats

// The known mistakes in the rat plague, each as the totals that it would give.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/flat_map.hpp"
#include "check/finding.hpp"
#include "exercises/rats/rules/plague.hpp"

namespace tapet::rats {

/// One way of making a mistake, or none.
enum class Bug : std::uint8_t {
  None,
  YFlipped,
  MovesSwapped,
  StartSwapped,
  CheeseStays,
  CheeseOncePerRat,
  WalksOn,
  WalksOnAndCountsAgain,
  CatOnceRatByRat,
  CatOnceTickByTick,
  FourNeighbours,
  EightNeighbours,
  WaitsAtEdge,
  EndsAtEdge,
};

struct KnownBug {
  Bug bug;
  check::Mistake mistake;
};

/// The usual way of making each mistake comes before its other ways.
[[nodiscard]] std::span<const KnownBug> knownBugs();

/// The plague as a student's program with one bug would simulate it: move by move, changing the floor as it goes.
class BuggySimulation {
 public:
  BuggySimulation(const Factory& factory, Options options, Bug bug) : factory_(factory), options_(options), bug_(bug) {}

  /// Does a small step, and returns how much work that was: 0 once it is over.
  std::size_t advance();
  [[nodiscard]] Totals totals() const { return totals_; }

 private:
  struct Square {
    std::uint32_t cats = 0;
    std::uint32_t cheeses = 0;
    /// One more than the index of the last rat to eat here.
    Index lastEater = 0;
  };
  struct MovingRat {
    Index rat = 0;
    Cell cell;
    Tick tick = 0;
    bool caught = false;
  };

  void placeCat(Cell cell);
  [[nodiscard]] MovingRat startOf(Index rat) const;
  /// These two are false once the rat has stopped.
  bool takeTurn(MovingRat& mover);
  bool arrive(MovingRat& mover);

  const Factory& factory_;
  Options options_;
  Bug bug_;
  FlatMap<Square> floor_;
  /// How many of the cheeses, then the cats and then the rats have been set out.
  std::size_t placed_ = 0;
  std::vector<MovingRat> moving_;
  Totals totals_;
};

/// A few small factories, on each of which every known mistake gives totals of its own.
[[nodiscard]] std::vector<Factory> exposingFactories(Seed seed);

}  // namespace tapet::rats

#include "exercises/rats/check/mistakes.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "exercises/rats/rules/generator.hpp"
#include "exercises/rats/rules/reading/factory_reader.hpp"

namespace tapet::rats {
namespace {

using check::Mistake;

constexpr Mistake swapped{"xy_swapped", "mistake.xy_swapped", "hint.xy_swapped"};
constexpr Mistake eatenTwice{"cheese_eaten_twice", "mistake.cheese_eaten_twice", "hint.cheese_eaten_twice"};
constexpr Mistake walksOn{"caught_rat_walks_on", "mistake.caught_rat_walks_on", "hint.caught_rat_walks_on"};
constexpr Mistake catchesOnce{"cat_catches_once", "mistake.cat_catches_once", "hint.cat_catches_once"};
constexpr Mistake neighbours{"cat_reaches_neighbours", "mistake.cat_reaches_neighbours", "hint.cat_reaches_neighbours"};
constexpr Mistake stopsAtEdge{"stops_at_edge", "mistake.stops_at_edge", "hint.stops_at_edge"};

constexpr auto bugs = std::to_array<KnownBug>({
    {Bug::YFlipped, {"y_flipped", "mistake.y_flipped", "hint.y_flipped"}},
    {Bug::CheeseStays, eatenTwice},
    {Bug::WalksOn, walksOn},
    {Bug::MovesSwapped, swapped},
    {Bug::CatOnceRatByRat, catchesOnce},
    {Bug::FourNeighbours, neighbours},
    {Bug::WaitsAtEdge, stopsAtEdge},
    {Bug::WalksOnAndCountsAgain, walksOn},
    {Bug::CatOnceTickByTick, catchesOnce},
    {Bug::EndsAtEdge, stopsAtEdge},
    {Bug::CheeseOncePerRat, eatenTwice},
    {Bug::StartSwapped, swapped},
    {Bug::EightNeighbours, neighbours},
});

Totals totalsOf(const Factory& factory, Options options, Bug bug) {
  BuggySimulation plague(factory, options, bug);
  while (plague.advance() > 0) {
  }
  return plague.totals();
}

/// Whether no two mistakes give the same totals, and none gives the right ones.
bool tellsMistakesApart(const Factory& factory) {
  std::vector<std::pair<Totals, std::string_view>> seen;
  for (const StartCell start : {StartCell::Counts, StartCell::Ignored}) {
    seen.emplace_back(totalsOf(factory, {.startCell = start}, Bug::None), "");
    for (const auto& [bug, mistake] : bugs) {
      seen.emplace_back(totalsOf(factory, {.startCell = start}, bug), mistake.name);
    }
  }
  return std::ranges::all_of(seen, [&](const auto& one) {
    return std::ranges::none_of(
        seen, [&](const auto& other) { return one.first == other.first && one.second != other.second; });
  });
}

}  // namespace

std::span<const KnownBug> knownBugs() {
  return bugs;
}

std::size_t BuggySimulation::advance() {
  const bool together = bug_ == Bug::CatOnceTickByTick;
  const std::size_t things = factory_.cheeses.size() + factory_.cats.size();
  if (placed_ < factory_.cheeses.size()) {
    ++floor_.insert(keyOf(factory_.cheeses[placed_++])).first.cheeses;
  } else if (placed_ < things) {
    placeCat(factory_.cats[placed_++ - factory_.cheeses.size()].cell);
  } else if (placed_ < things + factory_.rats.size() && (together || moving_.empty())) {
    moving_.push_back(startOf(static_cast<Index>(placed_++ - things)));
  } else {
    const std::size_t running = moving_.size();
    std::size_t kept = 0;
    for (MovingRat mover : moving_) {
      if (takeTurn(mover)) {
        moving_[kept++] = mover;
      }
    }
    moving_.resize(kept);
    return running;
  }
  return 1;
}

void BuggySimulation::placeCat(Cell cell) {
  const bool wide = bug_ == Bug::FourNeighbours || bug_ == Bug::EightNeighbours;
  std::vector<Cell> cells = guardedCells(cell, wide ? Reach::Adjacent : options_.reach);
  if (bug_ == Bug::EightNeighbours) {
    cells.insert(
        cells.end(),
        {{cell.x - 1, cell.y - 1}, {cell.x + 1, cell.y - 1}, {cell.x - 1, cell.y + 1}, {cell.x + 1, cell.y + 1}});
  }
  for (const Cell guarded : cells) {
    ++floor_.insert(keyOf(guarded)).first.cats;
  }
}

BuggySimulation::MovingRat BuggySimulation::startOf(Index rat) const {
  const Cell start = factory_.rats[rat].start;
  return {.rat = rat,
          .cell = bug_ == Bug::StartSwapped ? Cell{start.y, start.x} : start,
          .tick = options_.startCell == StartCell::Counts ? 0U : 1U};
}

bool BuggySimulation::takeTurn(MovingRat& mover) {
  const std::vector<Move>& moves = factory_.rats[mover.rat].moves;
  const Tick tick = mover.tick++;
  if (tick > moves.size()) {
    return false;
  }
  Cell way = tick == 0 ? Cell{} : step({}, moves[tick - 1]);
  way = bug_ == Bug::MovesSwapped ? Cell{way.y, way.x} : way;
  way.y = bug_ == Bug::YFlipped ? -way.y : way.y;
  const Cell next{mover.cell.x + way.x, mover.cell.y + way.y};
  const bool pastEdge = (way.x < 0 && next.x < 0) || (way.y < 0 && next.y < 0);
  if (pastEdge && bug_ == Bug::EndsAtEdge) {
    return false;
  }
  mover.cell = pastEdge && bug_ == Bug::WaitsAtEdge ? mover.cell : next;
  return arrive(mover);
}

bool BuggySimulation::arrive(MovingRat& mover) {
  if (const Square& there = floor_[keyOf(mover.cell)]; there.cats == 0 && there.cheeses == 0) {
    return true;
  }
  Square& square = floor_.insert(keyOf(mover.cell)).first;
  if (square.cats > 0) {
    totals_.ratsCaught += !std::exchange(mover.caught, true) || bug_ == Bug::WalksOnAndCountsAgain ? 1U : 0U;
    square.cats -= bug_ == Bug::CatOnceRatByRat || bug_ == Bug::CatOnceTickByTick ? 1U : 0U;
    return bug_ == Bug::WalksOn || bug_ == Bug::WalksOnAndCountsAgain;
  }
  const bool again = std::exchange(square.lastEater, mover.rat + 1) == mover.rat + 1;
  totals_.cheesesEaten += again && bug_ == Bug::CheeseOncePerRat ? 0 : square.cheeses;
  square.cheeses = bug_ == Bug::CheeseStays || bug_ == Bug::CheeseOncePerRat ? square.cheeses : 0;
  return true;
}

std::vector<Factory> exposingFactories(Seed seed) {
  constexpr std::size_t count = 3;
  constexpr Recipe recipe{.rats = 20, .moves = 16, .cats = 7, .cheeses = 60, .side = 13};
  Random random(seed);
  std::vector<Factory> factories;
  while (factories.size() < count) {
    FactoryReader reader;
    generate(recipe, random.next(), [&](std::string_view document) { reader.feed(document).value(); });
    if (Factory factory = reader.finish().value(); tellsMistakesApart(factory)) {
      factories.push_back(std::move(factory));
    }
  }
  return factories;
}

}  // namespace tapet::rats

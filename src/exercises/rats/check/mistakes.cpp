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

constexpr auto slips = std::to_array<KnownSlip>({
    {Slip::YFlipped, {"y_flipped", "mistake.y_flipped", "hint.y_flipped"}},
    {Slip::CheeseStays, eatenTwice},
    {Slip::WalksOn, walksOn},
    {Slip::MovesSwapped, swapped},
    {Slip::CatOnceRatByRat, catchesOnce},
    {Slip::FourNeighbours, neighbours},
    {Slip::WaitsAtEdge, stopsAtEdge},
    {Slip::WalksOnAndCountsAgain, walksOn},
    {Slip::CatOnceTickByTick, catchesOnce},
    {Slip::EndsAtEdge, stopsAtEdge},
    {Slip::CheeseOncePerRat, eatenTwice},
    {Slip::StartSwapped, swapped},
    {Slip::EightNeighbours, neighbours},
});

Totals totalsOf(const Factory& factory, Options options, Slip slip) {
  FlawedPlague plague(factory, options, slip);
  while (plague.advance() > 0) {
  }
  return plague.totals();
}

/// Whether no two mistakes give the same totals, and none gives the right ones.
bool tellsMistakesApart(const Factory& factory) {
  std::vector<std::pair<Totals, std::string_view>> seen;
  for (const StartCell start : {StartCell::Counts, StartCell::Ignored}) {
    seen.emplace_back(totalsOf(factory, {.startCell = start}, Slip::None), "");
    for (const auto& [slip, mistake] : slips) {
      seen.emplace_back(totalsOf(factory, {.startCell = start}, slip), mistake.name);
    }
  }
  return std::ranges::all_of(seen, [&](const auto& one) {
    return std::ranges::none_of(
        seen, [&](const auto& other) { return one.first == other.first && one.second != other.second; });
  });
}

}  // namespace

std::span<const KnownSlip> knownSlips() {
  return slips;
}

std::size_t FlawedPlague::advance() {
  const bool together = slip_ == Slip::CatOnceTickByTick;
  const std::size_t things = factory_.cheeses.size() + factory_.cats.size();
  if (placed_ < factory_.cheeses.size()) {
    ++floor_.insert(keyOf(factory_.cheeses[placed_++])).first.cheeses;
  } else if (placed_ < things) {
    placeCat(factory_.cats[placed_++ - factory_.cheeses.size()].cell);
  } else if (placed_ < things + factory_.rats.size() && (together || runners_.empty())) {
    runners_.push_back(runnerFor(static_cast<Index>(placed_++ - things)));
  } else {
    const std::size_t running = runners_.size();
    std::size_t kept = 0;
    for (Runner runner : runners_) {
      if (takeTurn(runner)) {
        runners_[kept++] = runner;
      }
    }
    runners_.resize(kept);
    return running;
  }
  return 1;
}

void FlawedPlague::placeCat(Cell cell) {
  const bool wide = slip_ == Slip::FourNeighbours || slip_ == Slip::EightNeighbours;
  std::vector<Cell> cells = guardedCells(cell, wide ? Reach::Adjacent : options_.reach);
  if (slip_ == Slip::EightNeighbours) {
    cells.insert(
        cells.end(),
        {{cell.x - 1, cell.y - 1}, {cell.x + 1, cell.y - 1}, {cell.x - 1, cell.y + 1}, {cell.x + 1, cell.y + 1}});
  }
  for (const Cell guarded : cells) {
    ++floor_.insert(keyOf(guarded)).first.cats;
  }
}

FlawedPlague::Runner FlawedPlague::runnerFor(Index rat) const {
  const Cell start = factory_.rats[rat].start;
  return {.rat = rat,
          .cell = slip_ == Slip::StartSwapped ? Cell{start.y, start.x} : start,
          .tick = options_.startCell == StartCell::Counts ? 0U : 1U};
}

bool FlawedPlague::takeTurn(Runner& runner) {
  const std::vector<Move>& moves = factory_.rats[runner.rat].moves;
  const Tick tick = runner.tick++;
  if (tick > moves.size()) {
    return false;
  }
  Cell way = tick == 0 ? Cell{} : step({}, moves[tick - 1]);
  way = slip_ == Slip::MovesSwapped ? Cell{way.y, way.x} : way;
  way.y = slip_ == Slip::YFlipped ? -way.y : way.y;
  const Cell next{runner.cell.x + way.x, runner.cell.y + way.y};
  const bool pastEdge = (way.x < 0 && next.x < 0) || (way.y < 0 && next.y < 0);
  if (pastEdge && slip_ == Slip::EndsAtEdge) {
    return false;
  }
  runner.cell = pastEdge && slip_ == Slip::WaitsAtEdge ? runner.cell : next;
  return arrive(runner);
}

bool FlawedPlague::arrive(Runner& runner) {
  if (const Square& there = floor_[keyOf(runner.cell)]; there.cats == 0 && there.cheeses == 0) {
    return true;
  }
  Square& square = floor_.insert(keyOf(runner.cell)).first;
  if (square.cats > 0) {
    totals_.ratsCaught += !std::exchange(runner.caught, true) || slip_ == Slip::WalksOnAndCountsAgain ? 1U : 0U;
    square.cats -= slip_ == Slip::CatOnceRatByRat || slip_ == Slip::CatOnceTickByTick ? 1U : 0U;
    return slip_ == Slip::WalksOn || slip_ == Slip::WalksOnAndCountsAgain;
  }
  const bool again = std::exchange(square.lastEater, runner.rat + 1) == runner.rat + 1;
  totals_.cheesesEaten += again && slip_ == Slip::CheeseOncePerRat ? 0 : square.cheeses;
  square.cheeses = slip_ == Slip::CheeseStays || slip_ == Slip::CheeseOncePerRat ? square.cheeses : 0;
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

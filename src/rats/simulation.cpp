#include "rats/simulation.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

#include "base/random.hpp"

namespace tapet::rats {

std::size_t Simulation::CellHash::operator()(Cell cell) const {
  const auto packed = (std::uint64_t{static_cast<std::uint32_t>(cell.x)} << 32) | static_cast<std::uint32_t>(cell.y);
  return static_cast<std::size_t>(scramble(packed));
}

Simulation::Simulation(std::shared_ptr<const Factory> factory, Options options)
    : factory_(std::move(factory)), plague_{.options = options} {
  spots_.reserve(factory_->cheeses.size() + factory_->cats.size());
  for (const Cell cheese : factory_->cheeses) {
    spots_.try_emplace(cheese);
  }
  for (Index cat = 0; cat < factory_->cats.size(); ++cat) {
    for (const Cell cell : guardedCells(factory_->cats[cat].cell, options.reach)) {
      std::optional<Index>& guard = spots_[cell].cat;
      guard = guard.value_or(cat);
    }
  }
}

template <typename Visitor>
std::optional<Event> Simulation::walk(Index rat, StartCell startCell, Visitor visit) {
  const std::vector<Move>& moves = factory_->rats[rat].moves;
  Cell cell = factory_->rats[rat].start;
  for (Tick tick = startCell == StartCell::Counts ? 0 : 1; tick <= moves.size(); ++tick) {
    cell = tick == 0 ? cell : step(cell, moves[tick - 1]);
    const auto found = spots_.find(cell);
    if (found == spots_.end()) {
      continue;
    }
    Spot& spot = found->second;
    if (spot.cat) {
      return Event{.kind = Event::Kind::Caught, .tick = tick, .rat = rat, .other = *spot.cat, .cell = cell};
    }
    visit(spot, tick);
  }
  return std::nullopt;
}

void Simulation::walkBothReadings(Index rat) {
  const StartCell chosen = plague_.options.startCell;
  // The readings can differ only for a rat that starts on something.
  const bool readingsAgree = !spots_.contains(factory_->rats[rat].start);

  const auto caught = walk(rat, chosen, [&](Spot& spot, Tick tick) {
    // Rats are walked in the order of the data, so a tie stays with the earlier one.
    if (!spot.firstVisit || tick < spot.firstVisit->tick) {
      spot.firstVisit = Visit{.tick = tick, .rat = rat};
    }
    spot.visitedInOtherReading = spot.visitedInOtherReading || readingsAgree;
  });
  if (caught) {
    plague_.events.push_back(*caught);
  }
  const auto routeLength = static_cast<Tick>(factory_->rats[rat].moves.size());
  plague_.lastTick = std::max(plague_.lastTick, caught ? caught->tick : routeLength);

  const StartCell other = chosen == StartCell::Counts ? StartCell::Ignored : StartCell::Counts;
  const auto caughtInOther =
      readingsAgree ? caught : walk(rat, other, [](Spot& spot, Tick /*tick*/) { spot.visitedInOtherReading = true; });
  otherReading_.ratsCaught += caughtInOther ? 1U : 0U;
}

std::optional<Plague> Simulation::advance(std::size_t steps) {
  for (std::size_t done = 0; nextRat_ < factory_->rats.size(); ++nextRat_) {
    if (done >= steps) {
      return std::nullopt;
    }
    walkBothReadings(nextRat_);
    done += 1 + factory_->rats[nextRat_].moves.size();
  }
  return conclude();
}

double Simulation::progress() const {
  return static_cast<double>(nextRat_) / static_cast<double>(std::max<std::size_t>(factory_->rats.size(), 1));
}

Plague Simulation::conclude() {
  plague_.totals.ratsCaught = plague_.events.size();
  std::vector<std::size_t> catches(factory_->cats.size());
  for (const Event& event : plague_.events) {
    ++catches[event.other];
  }

  std::vector<std::size_t> meals(factory_->rats.size());
  for (Index cheese = 0; cheese < factory_->cheeses.size(); ++cheese) {
    const Cell cell = factory_->cheeses[cheese];
    const Spot& spot = spots_.at(cell);
    otherReading_.cheesesEaten += spot.visitedInOtherReading ? 1U : 0U;
    if (const auto visit = spot.firstVisit) {
      ++plague_.totals.cheesesEaten;
      ++meals[visit->rat];
      plague_.events.push_back(
          {.kind = Event::Kind::Eats, .tick = visit->tick, .rat = visit->rat, .other = cheese, .cell = cell});
    }
  }

  std::ranges::sort(plague_.events, {},
                    [](const Event& event) { return std::tuple(event.tick, event.rat, event.other); });
  plague_.bestCats = topFive(catches);
  plague_.bestRats = topFive(meals);
  if (otherReading_ != plague_.totals) {
    plague_.otherStartCell = otherReading_;
  }
  return std::move(plague_);
}

Plague simulate(std::shared_ptr<const Factory> factory, Options options) {
  Simulation simulation(std::move(factory), options);
  while (true) {
    if (auto plague = simulation.advance(std::numeric_limits<std::size_t>::max())) {
      return std::move(*plague);
    }
  }
}

}  // namespace tapet::rats

#include "ui/rats/playback.hpp"

#include <algorithm>
#include <utility>

namespace tapet::ui {

using rats::Cell;
using rats::Index;
using rats::Tick;

Playback::Playback(std::shared_ptr<const rats::Factory> factory, rats::Plague plague)
    : factory_(std::move(factory)), plague_(std::move(plague)), eatenAt_(factory_->cheeses.size(), never) {
  for (const rats::Rat& rat : factory_->rats) {
    walkers_.push_back({.cell = rat.start, .moves = static_cast<Tick>(rat.moves.size())});
  }
  for (const rats::Event& event : plague_.events) {
    if (event.kind == rats::Event::Kind::Eats) {
      eatenAt_[event.other] = event.tick;
    } else {
      walkers_[event.rat].moves = event.tick;
      walkers_[event.rat].caught = true;
      catchTicks_.push_back(event.tick);
    }
  }
  measureFloor();
}

void Playback::measureFloor() {
  using Limits = std::numeric_limits<std::int32_t>;
  floor_ = {.first = {Limits::max(), Limits::max()}, .last = {Limits::min(), Limits::min()}};
  const auto include = [this](Cell cell) {
    floor_.first = {std::min(floor_.first.x, cell.x), std::min(floor_.first.y, cell.y)};
    floor_.last = {std::max(floor_.last.x, cell.x), std::max(floor_.last.y, cell.y)};
  };
  std::ranges::for_each(factory_->cheeses, include);
  std::ranges::for_each(factory_->cats, include, &rats::Cat::cell);
  for (const rats::Rat& rat : factory_->rats) {
    Cell cell = rat.start;
    include(cell);
    for (const rats::Move move : rat.moves) {
      cell = step(cell, move);
      include(cell);
    }
    totalMoves_ += rat.moves.size();
  }
}

void Playback::seek(double moment) {
  const auto tick = static_cast<Tick>(moment);
  const bool sameTick = tick == static_cast<Tick>(std::exchange(moment_, moment));
  for (Index rat = 0; rat < walkers_.size() && !sameTick; ++rat) {
    Walker& walker = walkers_[rat];
    const std::vector<rats::Move>& route = factory_->rats[rat].moves;
    const Tick wanted = std::min(tick, walker.moves);
    while (walker.made < wanted) {
      walker.cell = step(walker.cell, route[walker.made++]);
    }
    while (walker.made > wanted) {
      const Cell forward = step(Cell{}, route[--walker.made]);
      walker.cell = {walker.cell.x - forward.x, walker.cell.y - forward.y};
    }
  }
}

Spot Playback::spotOf(Index rat) const {
  const Walker& walker = walkers_[rat];
  if (walker.made == walker.moves) {
    return Spot::of(walker.cell);
  }
  const Cell forward = step(Cell{}, factory_->rats[rat].moves[walker.made]);
  const double along = moment_ - walker.made;
  return {walker.cell.x + forward.x * along, walker.cell.y + forward.y * along};
}

rats::Move Playback::headingOf(Index rat) const {
  const Walker& walker = walkers_[rat];
  const std::vector<rats::Move>& route = factory_->rats[rat].moves;
  if (route.empty()) {
    return rats::Move::Right;
  }
  const bool underWay = walker.made < walker.moves && moment_ > walker.made;
  return route[underWay || walker.made == 0 ? walker.made : walker.made - 1];
}

std::size_t Playback::eventsBy(Tick tick) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(plague_.events, tick, {}, &rats::Event::tick) -
                                  plague_.events.begin());
}

rats::Totals Playback::totalsBy(Tick tick) const {
  const auto caught = static_cast<std::size_t>(std::ranges::upper_bound(catchTicks_, tick) - catchTicks_.begin());
  return {.ratsCaught = caught, .cheesesEaten = eventsBy(tick) - caught};
}

}  // namespace tapet::ui

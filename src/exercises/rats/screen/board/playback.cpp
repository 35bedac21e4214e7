#include "exercises/rats/screen/board/playback.hpp"

#include <algorithm>
#include <utility>

namespace tapet::rats::screen {

Playback::Playback(std::shared_ptr<const Factory> factory, Plague plague)
    : factory_(std::move(factory)),
      plague_(std::move(plague)),
      walkers_(factory_->rats.size()),
      eatenAt_(factory_->cheeses.size(), never) {
  using Limits = std::numeric_limits<std::int32_t>;
  if (!factory_->isEmpty()) {
    floor_ = {.first = {Limits::max(), Limits::max()}, .last = {Limits::min(), Limits::min()}};
  }
  job_.forEach(plague_.events, [this](Index event) { record(plague_.events[event]); });
  job_.forEach(factory_->cheeses, [this](Index cheese) { floor_.include(factory_->cheeses[cheese]); });
  job_.forEach(factory_->cats, [this](Index cat) { floor_.include(factory_->cats[cat].cell); });
  job_.forEach(factory_->rats, [this](Index rat) { return trace(rat); });
}

void Playback::record(const Event& event) {
  if (event.kind == Event::Kind::Eats) {
    eatenAt_[event.other] = event.tick;
  } else {
    walkers_[event.rat].caughtAt = event.tick;
    catchTicks_.push_back(event.tick);
  }
}

std::size_t Playback::trace(Index rat) {
  const std::vector<Move>& route = factory_->rats[rat].moves;
  Walker& walker = walkers_[rat];
  walker.firstPack = static_cast<std::uint32_t>(packs_.size());
  walker.moves = std::min(walker.caughtAt, static_cast<Tick>(route.size()));
  Cell cell = factory_->rats[rat].start;
  for (Tick made = 0; made <= route.size(); ++made) {
    floor_.include(cell);
    if (made % PackedMoves::length == 0) {
      packs_.push_back({.from = cell});
    }
    if (made < route.size()) {
      packs_.back().set(made % PackedMoves::length, route[made]);
      cell = step(cell, route[made]);
    }
  }
  totalMoves_ += route.size();
  return route.size();
}

void Playback::seek(double moment) {
  moment_ = moment;
  tick_ = static_cast<Tick>(moment);
}

Spot Playback::spotOf(Index rat) const {
  const Cell cell = cellOf(rat);
  if (tick_ >= walkers_[rat].moves) {
    return Spot::of(cell);
  }
  const Cell forward = step(Cell{}, factory_->rats[rat].moves[tick_]);
  const double along = moment_ - tick_;
  return {cell.x + forward.x * along, cell.y + forward.y * along};
}

Move Playback::headingOf(Index rat) const {
  const std::vector<Move>& route = factory_->rats[rat].moves;
  if (route.empty()) {
    return Move::Right;
  }
  const Tick made = movesMade(rat);
  const bool underWay = made < walkers_[rat].moves && moment_ > made;
  return route[underWay || made == 0 ? made : made - 1];
}

std::size_t Playback::eventsBy(Tick tick) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(plague_.events, tick, {}, &Event::tick) -
                                  plague_.events.begin());
}

Totals Playback::totalsBy(Tick tick) const {
  const auto caught = static_cast<std::size_t>(std::ranges::upper_bound(catchTicks_, tick) - catchTicks_.begin());
  return {.ratsCaught = caught, .cheesesEaten = eventsBy(tick) - caught};
}

}  // namespace tapet::rats::screen

#include "exercises/rats/rules/plan/puzzle_builder.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "exercises/rats/rules/route.hpp"

namespace tapet::rats {

PuzzleBuilder::PuzzleBuilder(Job& job, const Factory& factory, Options options, Goal goal)
    : factory_(factory), options_(options), goal_(goal), reach_(guardedCells({}, options.reach)) {
  const auto take = [this](Cell cell) -> Square& {
    Square& square = floor_.insert(keyOf(cell)).first;
    square.taken = true;
    return square;
  };
  job.forEach(factory.cheeses, [this, take](Index cheese) { ++take(factory_.cheeses[cheese]).cheeses; });
  job.forEach(factory.rats, [this, take](Index rat) { take(factory_.rats[rat].start); });
  job.forEach(factory.cats, [this, take](Index cat) {
    take(factory_.cats[cat].cell);
    for (const Cell cell : guardedCells(factory_.cats[cat].cell, options_.reach)) {
      floor_.insert(keyOf(cell)).first.guarded = true;
    }
  });
  job.forEach(factory.rats, [this](Index rat) { return findPosts(rat); });

  // A counting sort brings each post's stretches together.
  job.forEach(puzzle_.posts, [this, next = Index{0}](Index post) mutable {
    puzzle_.posts[post].firstStretch = next;
    next += std::exchange(puzzle_.posts[post].stretches, 0);
  });
  job.then([this] { puzzle_.stretches.resize(catches_.size()); });
  job.forEach(catches_, [this](Index i) {
    Puzzle::Post& post = puzzle_.posts[catches_[i].post];
    puzzle_.stretches[post.firstStretch + post.stretches++] = catches_[i].stretch;
  });
  job.then([this] { catches_ = std::vector<Catch>(); });
}

bool PuzzleBuilder::isFree(Cell cell) const {
  return !floor_[keyOf(cell)].taken && std::max(std::abs(cell.x), std::abs(cell.y)) <= farthestCoordinate;
}

void PuzzleBuilder::addNeed(Index prize) {
  puzzle_.prizeOfNeed.push_back(prize);
  ++puzzle_.prizes[prize].needs;
}

void PuzzleBuilder::needToSave(Cell cell, Index rat) {
  Square& square = floor_.insert(keyOf(cell)).first;
  if (square.prize == none) {
    square.prize = static_cast<Index>(puzzle_.prizes.size());
    puzzle_.prizes.push_back({.worth = square.cheeses});
  }
  // Only its first visit matters: a rat that is stopped before that one makes no other.
  if (std::exchange(square.lastRat, rat) != rat) {
    addNeed(square.prize);
  }
}

std::vector<PuzzleBuilder::Visit> PuzzleBuilder::walk(Index rat) {
  std::vector<Visit> visits;
  const bool caught = followRoute(factory_.rats[rat], options_.startCell, [&](Cell cell, Tick /*tick*/) {
    const Square square = floor_[keyOf(cell)];
    if (square.guarded) {
      return true;
    }
    visits.push_back({.cell = cell, .need = static_cast<Index>(puzzle_.prizeOfNeed.size())});
    if (goal_ == Goal::Cheese && square.cheeses > 0) {
      needToSave(cell, rat);
    }
    return false;
  });
  if (goal_ == Goal::Rats && !caught) {
    puzzle_.prizes.push_back({.worth = 1});
    addNeed(static_cast<Index>(puzzle_.prizes.size() - 1));
  }
  return visits;
}

std::size_t PuzzleBuilder::findPosts(Index rat) {
  const auto first = static_cast<Index>(puzzle_.prizeOfNeed.size());
  const std::vector<Visit> visits = walk(rat);
  const auto end = static_cast<Index>(puzzle_.prizeOfNeed.size());
  Index earliestMet = end;
  for (const Visit& visit : visits) {
    for (const Cell way : reach_) {
      const Cell cell{visit.cell.x + way.x, visit.cell.y + way.y};
      if (visit.need == end || !isFree(cell)) {
        continue;
      }
      const auto [post, isNew] = postOn_.insert(keyOf(cell));
      if (isNew) {
        post = static_cast<Index>(puzzle_.posts.size());
        puzzle_.posts.push_back({.cell = cell});
        lastRatOfPost_.push_back(none);
      }
      if (std::exchange(lastRatOfPost_[post], rat) != rat) {
        catches_.push_back({.post = post, .stretch = {.first = visit.need, .end = end}});
        ++puzzle_.posts[post].stretches;
        earliestMet = std::min(earliestMet, visit.need);
      }
    }
  }
  for (Index need = first; need < earliestMet; ++need) {
    puzzle_.prizes[puzzle_.prizeOfNeed[need]].worth = 0;
  }
  return 4 * visits.size() * reach_.size();
}

}  // namespace tapet::rats

#include "exercises/rats/rules/plan/branch_and_bound.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

namespace tapet::rats {

BranchAndBound::BranchAndBound(const Puzzle& puzzle, std::span<const Index> posts, std::size_t cats, Choice best)
    : cover_(puzzle), cats_(cats), best_(std::move(best)) {
  candidates_.reserve(posts.size());
  for (const Index post : posts) {
    candidates_.push_back({.post = post});
  }
}

bool BranchAndBound::step() {
  if (!placingLast_) {
    if (taken_.size() == cats_ || !canBeatBest(std::span(candidates_).subspan(open_))) {
      return backtrack();
    }
    placingLast_ = taken_.size() + 1 == cats_;
    if (!placingLast_) {
      take(open_++);
      return true;
    }
  }
  const auto couldWin = [&](Candidate candidate) { return cover_.won() + candidate.credit / Cover::parts > best_.won; };
  while (open_ < candidates_.size() && !couldWin(candidates_[open_])) {
    ++open_;
  }
  if (open_ == candidates_.size()) {
    placingLast_ = false;
  } else {
    take(open_);
  }
  return backtrack();
}

bool BranchAndBound::canBeatBest(std::span<Candidate> open) {
  cover_.shareOut();
  credits_.clear();
  for (Candidate& candidate : open) {
    candidate.credit = cover_.creditOf(candidate.post);
    credits_.push_back(candidate.credit);
  }
  const auto usable = credits_.begin() + static_cast<std::ptrdiff_t>(std::min(open.size(), cats_ - taken_.size()));
  std::ranges::nth_element(credits_, usable, std::greater{});
  cover_.countSteps(2 * open.size());
  if (cover_.won() + std::reduce(credits_.begin(), usable, std::int64_t{0}) / Cover::parts <= best_.won) {
    return false;
  }
  std::swap(open.front(), *std::ranges::max_element(open, {}, &Candidate::credit));
  return true;
}

void BranchAndBound::take(std::size_t position) {
  taken_.push_back(position);
  cover_.add(candidates_[position].post);
  if (cover_.won() > best_.won) {
    best_ = {.won = cover_.won()};
    for (const std::size_t taken : taken_) {
      best_.posts.push_back(candidates_[taken].post);
    }
  }
}

bool BranchAndBound::backtrack() {
  if (taken_.empty()) {
    return false;
  }
  cover_.remove(candidates_[taken_.back()].post);
  open_ = taken_.back() + 1;
  taken_.pop_back();
  return true;
}

}  // namespace tapet::rats

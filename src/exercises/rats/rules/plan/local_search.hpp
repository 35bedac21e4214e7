// Finds a good plan quickly: each cat in turn moves to its best post, given where the others are.
#pragma once

#include <cstddef>
#include <span>

#include "exercises/rats/rules/plan/cover.hpp"

namespace tapet::rats {

class LocalSearch {
 public:
  /// `posts` has the most promising first, and must outlive it.
  LocalSearch(const Puzzle& puzzle, std::span<const Index> posts, std::size_t cats);

  /// Tries one post. False once moving a single cat cannot improve the plan.
  bool step();

  [[nodiscard]] const Choice& best() const { return best_; }
  [[nodiscard]] Work steps() const { return cover_.steps(); }

 private:
  bool nextCat();

  Cover cover_;
  std::span<const Index> posts_;
  Choice best_;
  /// How many of the posts are tried. It grows when they give no more improvement.
  std::size_t shortlist_;
  std::size_t cat_ = 0;
  std::size_t next_ = 0;
  std::size_t catsUnmoved_ = 0;
};

}  // namespace tapet::rats

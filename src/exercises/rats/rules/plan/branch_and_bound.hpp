// Finds the best plan and proves it. The post with most credit is either taken or ruled out, and a branch is dropped
// when its remaining credit cannot beat the best plan so far.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "exercises/rats/rules/plan/cover.hpp"

namespace tapet::rats {

class BranchAndBound {
 public:
  BranchAndBound(const Puzzle& puzzle, std::span<const Index> posts, std::size_t cats, Choice best);

  /// Looks at one branch. False once there is none left, and then `best` is the best that there is.
  bool step();

  [[nodiscard]] const Choice& best() const { return best_; }
  [[nodiscard]] Work steps() const { return cover_.steps(); }

 private:
  struct Candidate {
    Index post = 0;
    std::int64_t credit = 0;
  };

  /// Puts the best of the open candidates first. False if they cannot beat the best plan.
  bool canBeatBest(std::span<Candidate> open);
  void take(std::size_t position);
  bool backtrack();

  Cover cover_;
  std::size_t cats_;
  Choice best_;
  /// Those before `open_` have been taken or ruled out in this branch.
  std::vector<Candidate> candidates_;
  std::size_t open_ = 0;
  /// Positions in `candidates_`.
  std::vector<std::size_t> taken_;
  /// With one cat left the credits no longer change, so the candidates are simply tried in turn.
  bool placingLast_ = false;
  std::vector<std::int64_t> credits_;
};

}  // namespace tapet::rats

// What a set of posts wins, kept up to date as posts come and go.
#pragma once

#include <cstdint>
#include <vector>

#include "base/job.hpp"
#include "exercises/rats/rules/plan/puzzle.hpp"

namespace tapet::rats {

class Cover {
 public:
  /// Credit is counted in parts of a prize. Up to 16 needs share this evenly.
  static constexpr std::int64_t parts = 720'720;

  explicit Cover(const Puzzle& puzzle);

  void add(Index post);
  void remove(Index post);
  [[nodiscard]] std::int64_t won() const { return won_; }
  [[nodiscard]] std::int64_t wonWith(Index post);
  [[nodiscard]] bool meetsANewNeed(Index post) const;

  /// Shares each open prize out among its unmet needs. It holds until the next `add` or `remove`.
  void shareOut();
  /// The shares of the needs that the post would meet.
  ///
  /// Two cats may save a cheese that neither saves alone, so adding what each wins alone is not an upper bound. Adding
  /// their credits is, because a prize is won only if all its shares are collected.
  [[nodiscard]] std::int64_t creditOf(Index post);

  /// The work done so far: about one step for each need or stretch looked at.
  [[nodiscard]] Work steps() const { return steps_; }
  void countSteps(std::size_t more) { steps_ += static_cast<Work>(more); }

 private:
  const Puzzle& puzzle_;
  std::vector<Index> postsMeeting_;
  /// With the needs that are still unmet.
  std::vector<Puzzle::Prize> prizes_;
  std::vector<std::int64_t> sharesBefore_;
  std::int64_t won_ = 0;
  Work steps_ = 0;
};

/// Some posts, and what they win.
struct Choice {
  std::vector<Index> posts;
  std::int64_t won = 0;
};

}  // namespace tapet::rats

// Makes a failing case smaller, for as long as the program still fails on it in the same way.
// It tries to leave out half of the pieces, then a quarter, and so on down to one.
#pragma once

#include <cstddef>
#include <optional>

#include "check/test_case.hpp"

namespace tapet::check {

class Shrinker {
 public:
  /// The limit is in runs and not in seconds, so that a seed always gives the same result.
  static constexpr int mostRuns = 250;

  Shrinker(TestCase failing, Finding finding);

  /// The case to run next. Nothing once there is no more to try.
  [[nodiscard]] const std::optional<TestCase>& candidate() const { return candidate_; }
  /// Takes the finding for `candidate()`.
  void take(Finding found);
  /// The smallest failing case so far.
  [[nodiscard]] RunResult result() const { return {finding_, failing_.file}; }

 private:
  void findCandidate();

  TestCase failing_;
  Finding finding_;
  std::optional<TestCase> candidate_;
  /// The pieces that the candidate leaves out. The count is 0 while the tiny case is tried.
  std::size_t first_ = 0;
  std::size_t count_ = 0;
  int runs_ = 0;
};

}  // namespace tapet::check

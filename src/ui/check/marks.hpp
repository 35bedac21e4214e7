// The findings for what the checker holds. They are worked out again whenever that or the data changes.
#pragma once

#include <span>
#include <vector>

#include "check/report.hpp"
#include "ui/check/state.hpp"
#include "ui/workspace/open_exercise.hpp"

namespace tapet::ui::checker {

class Marks {
 public:
  /// Does a slice of the marking. False if there is nothing to do, or no data yet.
  bool work(const std::shared_ptr<const Submitted>& submitted, const OpenExercise& open);

  [[nodiscard]] bool done() const { return marked_.size() == rows_.size(); }
  [[nodiscard]] std::span<const check::Marked> marked() const { return marked_; }
  /// Null for typed totals.
  [[nodiscard]] const Submission* submissionOf(std::size_t row) const { return rows_.at(row); }

 private:
  void listRows(const Submitted& submitted);
  [[nodiscard]] check::Marked mark(const Submission* row) const;

  std::shared_ptr<const Submitted> submitted_;
  std::shared_ptr<check::Examiner> examiner_;
  std::vector<const Submission*> rows_;
  /// A program that comes with one output is that output's source, and has no row of its own.
  const Submission* source_ = nullptr;
  std::vector<check::Marked> marked_;
};

}  // namespace tapet::ui::checker

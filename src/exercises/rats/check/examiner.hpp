// Checks the two totals that a student's program printed.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "check/examiner.hpp"
#include "exercises/rats/check/mistakes.hpp"

namespace tapet::rats {

class Examiner final : public check::Examiner {
 public:
  Examiner(std::shared_ptr<const Factory> factory, Reach reach);

  [[nodiscard]] bool prepare(Work budget) override;
  [[nodiscard]] std::vector<check::Part> parts() const override;
  /// The cheeses eaten, and then the rats caught.
  [[nodiscard]] check::Finding examineTotals(std::span<const std::int64_t> totals) const override;

 private:
  /// The totals of a program with one bug or none, which counts or ignores the starting cell.
  struct Case {
    Bug bug = Bug::None;
    StartCell start = StartCell::Counts;
    std::optional<check::Mistake> mistake;
    Totals totals;
  };

  [[nodiscard]] check::Finding judge(std::string_view text) const override;
  [[nodiscard]] check::Finding judgeTotals(Totals printed) const;

  std::shared_ptr<const Factory> factory_;
  Reach reach_;
  /// The two right ones come first.
  std::vector<Case> cases_;
  std::size_t prepared_ = 0;
  std::optional<BuggySimulation> playing_;
};

}  // namespace tapet::rats

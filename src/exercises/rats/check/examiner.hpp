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

 private:
  /// What a program gives, with a slip or none, in one reading of the starting cell.
  struct Case {
    Slip slip = Slip::None;
    StartCell start = StartCell::Counts;
    std::optional<check::Mistake> mistake;
    Totals totals;
  };

  [[nodiscard]] check::Finding judge(std::string_view text) const override;
  void judgeTotals(Totals printed, check::Finding& finding) const;

  std::shared_ptr<const Factory> factory_;
  Reach reach_;
  /// The two right ones come first.
  std::vector<Case> cases_;
  std::size_t prepared_ = 0;
  std::optional<FlawedPlague> playing_;
};

}  // namespace tapet::rats

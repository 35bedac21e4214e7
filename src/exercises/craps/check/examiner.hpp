// Checks the rounds that a student's program printed against the rules.
#pragma once

#include <span>

#include "check/examiner.hpp"
#include "exercises/craps/check/printed_rounds.hpp"

namespace tapet::craps {

class Examiner final : public check::Examiner {
 public:
  [[nodiscard]] std::vector<check::Part> parts() const override;
  [[nodiscard]] check::SourceRules sourceRules() const override;

  /// For rounds gathered over many runs.
  [[nodiscard]] check::Finding judgeRounds(std::span<const PrintedRound> rounds) const;

 private:
  [[nodiscard]] check::Finding judge(std::string_view text) const override { return judgeRounds(findRounds(text)); }
};

}  // namespace tapet::craps

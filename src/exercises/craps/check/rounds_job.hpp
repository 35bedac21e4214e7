#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "check/run_job.hpp"
#include "exercises/craps/check/printed_rounds.hpp"

namespace tapet::craps {

/// Runs a program again and again, until it has played enough rounds or one that is not right.
class RoundsJob final : public check::RunJob {
 public:
  RoundsJob(std::size_t rounds, Seed seed) : rounds_(rounds), random_(seed) {}

  [[nodiscard]] std::optional<check::RunRequest> request() const override;
  void take(const check::RunReply& reply) override;
  [[nodiscard]] check::RunResult result() const override;

 private:
  std::size_t rounds_;
  Random random_;
  Seed nextSeed_ = random_.below(freshSeeds);
  std::vector<PrintedRound> played_;
  /// All the dice of the last run.
  std::vector<int> lastDice_;
  /// Those of the first run that had any, such as PHP's warnings.
  std::vector<Message> remarks_;
  std::optional<check::RunResult> failure_;
};

}  // namespace tapet::craps

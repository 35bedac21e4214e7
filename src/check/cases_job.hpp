#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "check/shrinker.hpp"

namespace tapet::check {

/// Runs a program on each case until it fails on one. With `shrinks`, it then makes that case smaller.
class CasesJob final : public RunJob {
 public:
  CasesJob(std::vector<TestCase> cases, bool shrinks) : cases_(std::move(cases)), shrinks_(shrinks) {}

  [[nodiscard]] std::optional<RunRequest> request() const override;
  void take(const RunReply& reply) override;
  [[nodiscard]] bool isShrinking() const override { return shrinker_.has_value(); }
  [[nodiscard]] RunResult result() const override { return shrinker_ ? shrinker_->result() : result_; }

 private:
  std::vector<TestCase> cases_;
  bool shrinks_;
  std::size_t passed_ = 0;
  RunResult result_;
  std::optional<Shrinker> shrinker_;
};

}  // namespace tapet::check

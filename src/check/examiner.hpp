// Judges what a student's program printed. Each exercise that can be checked has an examiner.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "base/job.hpp"
#include "check/finding.hpp"
#include "check/output.hpp"

namespace tapet::check {

struct SourceRules {
  /// The functions that the statement asks for.
  std::span<const std::string_view> functions;
  bool bansArrayFunctions = false;
};

/// It holds the data that the program was run on.
class Examiner {
 public:
  virtual ~Examiner() = default;

  /// Does about `budget` of any work that comes before the first `examine`. True once there is none left.
  [[nodiscard]] virtual bool prepare(Work /*budget*/) { return true; }

  [[nodiscard]] Finding examine(const Output& output) const;
  /// Judges numbers that the user typed, one for each of `parts()`. Unreadable unless the exercise's results are
  /// totals.
  [[nodiscard]] virtual Finding examineTotals(std::span<const std::int64_t> /*totals*/) const {
    return {.parts = parts()};
  }

  /// The parts that every finding has, with no verdict yet.
  [[nodiscard]] virtual std::vector<Part> parts() const = 0;
  [[nodiscard]] virtual SourceRules sourceRules() const { return {}; }

 private:
  [[nodiscard]] virtual Finding judge(std::string_view text) const = 0;
};

/// A file that a student handed in: an output, or the PHP program itself, which is read but not run.
[[nodiscard]] Finding examineFile(const Examiner& examiner, std::string_view bytes);

}  // namespace tapet::check

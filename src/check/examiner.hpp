// What each exercise offers in order to have its programs checked.
#pragma once

#include <span>
#include <string_view>

#include "base/job.hpp"
#include "check/finding.hpp"
#include "check/output.hpp"

namespace tapet::check {

struct SourceRules {
  std::span<const std::string_view> functions;
  bool bansArrayFunctions = false;
};

/// It holds the data that the outputs should be for.
class Examiner {
 public:
  virtual ~Examiner() = default;

  /// Does about `budget` of any work that comes before the first `examine`. True once there is none left.
  [[nodiscard]] virtual bool prepare(Work /*budget*/) { return true; }

  [[nodiscard]] Finding examine(const Output& output) const;

  /// The parts that every finding has, with no verdict yet.
  [[nodiscard]] virtual std::vector<Part> parts() const = 0;
  [[nodiscard]] virtual SourceRules sourceRules() const { return {}; }

 private:
  [[nodiscard]] virtual Finding judge(std::string_view text) const = 0;
};

/// A file that a student handed in: an output, or else the PHP itself, of which only the source can be checked.
[[nodiscard]] Finding examineFile(const Examiner& examiner, std::string_view bytes);

}  // namespace tapet::check

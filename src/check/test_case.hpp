#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>

#include "check/examiner.hpp"
#include "check/run_job.hpp"

namespace tapet::check {

/// One input for a student's program, with the examiner for its output and the ways to make it smaller.
struct TestCase {
  File file;
  /// Already prepared.
  std::shared_ptr<const Examiner> examiner;
  /// How many pieces it has that could be left out.
  std::size_t pieces = 0;
  /// The same case without `count` pieces from `first` on. Nothing if too little would be left.
  std::function<std::optional<TestCase>(std::size_t first, std::size_t count)> without;
  /// If set, a very small case to try first, since leaving pieces out hides some mistakes.
  std::function<TestCase()> tiny;
};

}  // namespace tapet::check

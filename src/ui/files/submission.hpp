// Tells a program's output or its source from an exercise's data, so that either may be dropped anywhere.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "check/output.hpp"

namespace tapet::ui {

struct Submission {
  std::string bytes;
  /// The screen that its content points to, as in `?screen=`; empty if it points to none.
  std::string_view screen;
};

/// If the start of a file is that of a submission, its screen. With `expected`, all is one that is not plainly data.
[[nodiscard]] std::optional<std::string_view> recogniseSubmission(std::string_view head, bool expected);

class SubmissionReader {
 public:
  explicit SubmissionReader(std::string_view screen) : screen_(screen) {}

  [[nodiscard]] Result<> feed(std::string_view bytes) { return file_.feed(bytes); }
  [[nodiscard]] Result<Submission> finish() {
    return file_.finish().transform([this](std::string bytes) { return Submission{std::move(bytes), screen_}; });
  }

 private:
  check::WholeFile file_;
  std::string_view screen_;
};

}  // namespace tapet::ui

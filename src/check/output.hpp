// What a student's program printed, as plain text.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace tapet::check {

inline constexpr std::size_t largestOutputMiB = 16;
inline constexpr std::size_t largestOutput = largestOutputMiB << 20;

struct Output {
  /// Without tags, a terminal's colours, CGI's headers and PHP's warnings.
  std::string text;
  std::vector<Message> remarks;
  /// PHP stopped with an error.
  bool fatal = false;
};

[[nodiscard]] Output readOutput(std::string_view bytes);

/// Gathers a saved output, or a program's source, up to the limit.
class WholeFile {
 public:
  [[nodiscard]] Result<> feed(std::string_view bytes);
  [[nodiscard]] Result<std::string> finish();

 private:
  std::string bytes_;
};

}  // namespace tapet::check

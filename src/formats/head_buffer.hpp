#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace tapet::formats {

/// The head of a file is its first bytes, up to this many. They decide how the file is read.
inline constexpr std::size_t headBytes = 16384;

/// Holds back the first chunks of a file until its whole head has come.
class HeadBuffer {
 public:
  /// Until the head is whole, this empties `chunk`. Then it returns the head, once, and sets `chunk` to all it held.
  [[nodiscard]] std::optional<std::string_view> gather(std::string_view& chunk, bool last) {
    if (released_) {
      return std::nullopt;
    }
    held_ += chunk;
    released_ = held_.size() >= headBytes || last;
    chunk = released_ ? held_ : std::string_view();
    return released_ ? std::optional(chunk.substr(0, headBytes)) : std::nullopt;
  }

 private:
  std::string held_;
  bool released_ = false;
};

}  // namespace tapet::formats

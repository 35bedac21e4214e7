// What a file holds. Its first bytes decide, never its name.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace tapet::formats {

enum class Content : std::uint8_t { Numbers, Documents, Unknown };

/// How many bytes decide, if the file has them.
inline constexpr std::size_t headBytes = 16384;

/// Refuses what no reader could take: a compressed file, a spreadsheet's own format, a picture.
[[nodiscard]] Result<Content> recognise(std::string_view head);

/// Whether the start of a text is the exercise's PHP data file.
[[nodiscard]] bool isPhp(std::string_view head);

/// Holds back the start of a stream until there is enough of it to tell its form.
class HeadBuffer {
 public:
  /// Returns the head, once. Until then it empties `chunk`, and then makes it all that was held.
  [[nodiscard]] std::optional<std::string_view> gather(std::string_view& chunk, bool last);

 private:
  std::string held_;
  bool released_ = false;
};

}  // namespace tapet::formats

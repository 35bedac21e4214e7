// Data that was copied from a chat or a README comes with Markdown's marks around it.
#pragma once

#include <string>
#include <string_view>

namespace tapet::formats {

/// Empties the lines that are a fence, such as ```csv, or the rule under a table's header, such as |---|---|.
/// Their ends stay, so every other line keeps its number.
class MarkdownFilter {
 public:
  /// Takes text in chunks of any size. The view lasts until the next call.
  [[nodiscard]] std::string_view feed(std::string_view text, bool last);

 private:
  /// The start of a line that may yet turn out to be a mark.
  std::string waiting_;
  std::string text_;
  /// The start of this line has been passed on already.
  bool inLongLine_ = false;
};

}  // namespace tapet::formats

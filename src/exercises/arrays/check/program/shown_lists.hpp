// Finds lists in an output by their # signs, so titles may be in any language.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tapet::arrays {

/// Each run of numbers joined by #, or number that stands alone. A # with no number on one side gives an empty value.
[[nodiscard]] std::vector<std::vector<std::string>> shownLists(std::string_view text);

/// Whether an output is `title` and then, on another line, `values` joined by #.
[[nodiscard]] bool showsListing(std::string_view output, std::string_view title,
                                const std::vector<std::string>& values);

/// An output's text on one line, with ⏎ for its line ends.
[[nodiscard]] std::string onOneLine(std::string_view output);

}  // namespace tapet::arrays

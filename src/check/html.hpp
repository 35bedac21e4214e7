#pragma once

#include <string>
#include <string_view>

namespace tapet::check {

/// What comes before a picture's file name, in the text of a page.
inline constexpr std::string_view pictureSign = "\uFFFC";

/// The text that a browser would show, near enough: blocks end lines, and a picture is its file's
/// name. Plain text passes through as it is. Programs print scraps of HTML, so it builds no tree.
[[nodiscard]] std::string textOfHtml(std::string_view html);

}  // namespace tapet::check

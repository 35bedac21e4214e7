#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace tapet::cli {

/// A placeholder such as `{}`, and the text that takes its place.
using Filling = std::pair<std::string_view, std::string>;

/// The user's command with each placeholder filled in as one quoted word, even within the user's own quotes.
[[nodiscard]] std::string fillCommand(std::string_view command, std::span<const Filling> fillings);

}  // namespace tapet::cli

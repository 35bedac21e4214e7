// Reads the site's settings from data/settings.json.
#pragma once

#include <string_view>
#include <vector>

#include "ui/exercise.hpp"
#include "ui/shell/notices.hpp"

namespace tapet::ui {

/// The exercises whose answers are hidden. `hide_answers` is true, false, or a list of them. A file that cannot be
/// read gets a notice and hides them all, since hiding is the only reason to change it.
[[nodiscard]] std::vector<std::string_view> readHiddenAnswers(Host& host, Exercises exercises, Notices& notices);

}  // namespace tapet::ui

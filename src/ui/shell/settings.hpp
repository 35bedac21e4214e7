// What whoever hosts the site has set, in data/settings.json.
#pragma once

#include "ui/host.hpp"
#include "ui/shell/notices.hpp"

namespace tapet::ui {

/// Whose pseudocode and answers are hidden. The two games have none.
struct Settings {
  bool hidesArrays = false;
  bool hidesRats = false;
};

/// `hide_answers` is true, false, or a list of exercises. A file that cannot be read gets a notice,
/// and hides everything, since that is the only reason to have touched it.
[[nodiscard]] Settings readSettings(Host& host, Notices& notices);

}  // namespace tapet::ui

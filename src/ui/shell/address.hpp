// What the page's address asks for: ?screen=, &lang=, &seed=, &dice=, &deck= and &filename=.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "report/catalogue.hpp"
#include "ui/host.hpp"
#include "ui/shell/notices.hpp"

namespace tapet::ui {

struct Address {
  std::optional<std::string> screen;
  report::Language language = report::Language::English;
  Seed seed = 0;
  std::vector<int> dice;
  /// As written, for the field in which a hand is staged.
  std::string deck;
  std::optional<std::string> filename;
};

/// A bad parameter gets a notice, and the page opens as if it were not there.
[[nodiscard]] Address readAddress(Host& host, Notices& notices);

}  // namespace tapet::ui

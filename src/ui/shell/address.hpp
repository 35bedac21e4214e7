// What the page's address asks for: ?screen=, &lang=, &seed=, &dice=, &deck= and &filename=.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/report/catalogue.hpp"
#include "ui/host.hpp"
#include "ui/shell/notices.hpp"

namespace tapet::ui {

struct Address {
  std::optional<std::string> screen;
  Language language = Language::English;
  Seed seed = 0;
  /// Otherwise the seed is a fresh one.
  bool seeded = false;
  std::vector<int> dice;
  /// As written, for the field in which a hand is staged.
  std::string deck;
  std::optional<std::string> filename;
};

/// A bad parameter gets a notice, and the page opens as if it were not there. `lastLanguage` is the
/// code of the one that the user once picked, or empty.
[[nodiscard]] Address readAddress(Host& host, const std::string& lastLanguage, Notices& notices);

}  // namespace tapet::ui

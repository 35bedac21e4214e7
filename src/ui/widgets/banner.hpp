// A message across the top of the page, which stays until it is closed or answered.
#pragma once

#include <string>
#include <vector>

#include "ui/widgets/controls.hpp"

namespace tapet::ui {

struct Banner {
  std::string id;
  std::string text;
  bool isError = false;
  std::vector<Button> offers;
  std::string closerId;
};

/// Cuts the room that it needs off the top of `area`. Returns the id of the button that was pressed, if any.
[[nodiscard]] std::string drawBanner(Ui& ui, Rect& area, const Banner& banner);

}  // namespace tapet::ui

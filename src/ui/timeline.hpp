#pragma once

#include <cstddef>

namespace tapet::ui {

/// Where the user is in a sequence of steps. As an intent, it is where they want to be.
struct Timeline {
  std::size_t position = 0;
  bool playing = false;

  bool operator==(const Timeline&) const = default;
};

}  // namespace tapet::ui

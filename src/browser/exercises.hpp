#pragma once

#include "ui/exercise.hpp"

namespace tapet::browser {

/// In the order of their tabs.
[[nodiscard]] ui::Exercises exercises();

}  // namespace tapet::browser

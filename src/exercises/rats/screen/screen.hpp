#pragma once

#include "ui/exercise.hpp"

namespace tapet::rats::screen {

[[nodiscard]] ui::Exercise exercise();

}  // namespace tapet::rats::screen

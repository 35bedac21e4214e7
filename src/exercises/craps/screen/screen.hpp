#pragma once

#include "ui/exercise.hpp"

namespace tapet::craps::screen {

[[nodiscard]] ui::Exercise exercise();

}  // namespace tapet::craps::screen

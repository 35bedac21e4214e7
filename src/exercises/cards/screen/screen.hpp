#pragma once

#include "ui/exercise.hpp"

namespace tapet::cards::screen {

[[nodiscard]] ui::Exercise exercise();

}  // namespace tapet::cards::screen

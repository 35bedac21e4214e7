#pragma once

#include "ui/exercise.hpp"

namespace tapet::arrays::screen {

[[nodiscard]] ui::Exercise exercise();

}  // namespace tapet::arrays::screen

// The rats, cats and cheeses on the floor: as drawings, or as dots when they are too small or too many.
#pragma once

#include <optional>

#include "ui/rats/camera.hpp"
#include "ui/ui.hpp"

namespace tapet::ui {

/// The rat that is `followed` has its name shown.
void drawObjects(Ui& ui, const Camera& camera, const Playback& playback, std::optional<rats::Index> followed);

}  // namespace tapet::ui

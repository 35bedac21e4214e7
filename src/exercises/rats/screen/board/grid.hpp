// The cells of the factory floor, and their coordinates.
#pragma once

#include "exercises/rats/screen/board/camera.hpp"
#include "ui/ui.hpp"

namespace tapet::rats::screen {

using namespace ui;

void drawTiles(Painter& paint, const Camera& camera, CellRange floor, bool cellByCell);

/// Just outside the camera's view.
void drawAxes(Painter& paint, const Camera& camera, CellRange floor);

}  // namespace tapet::rats::screen

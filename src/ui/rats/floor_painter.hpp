// Draws the factory floor and everything on it.
#pragma once

#include <optional>

#include "ui/rats/camera.hpp"
#include "ui/rats/playback.hpp"
#include "ui/ui.hpp"

namespace tapet::ui {

[[nodiscard]] Colour colourOfRat(rats::Index rat);

/// The coordinates, just outside the camera's view.
void drawAxes(Painter& paint, const Camera& camera, CellRange floor);

/// With a rat `followed`, the other routes are dimmed.
void drawFloor(Ui& ui, const Camera& camera, const Playback& playback, std::optional<rats::Index> followed);

}  // namespace tapet::ui

// The rats' routes, each in its own colour.
#pragma once

#include <optional>

#include "exercises/rats/screen/board/camera.hpp"
#include "exercises/rats/screen/board/playback.hpp"
#include "ui/ui.hpp"

namespace tapet::rats::screen {

using namespace ui;

[[nodiscard]] Colour colourOfRat(Index rat);

/// Routes run side by side in lanes, so that one does not hide another.
[[nodiscard]] Spot inLane(Spot spot, Index rat);

/// With a rat `followed`, the other routes are dimmed.
void drawRoutes(Painter& paint, const Camera& camera, const Playback& playback, std::optional<Index> followed);

}  // namespace tapet::rats::screen

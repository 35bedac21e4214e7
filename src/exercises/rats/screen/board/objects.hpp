// The rats, the cats and the cheeses, as drawings.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "exercises/rats/screen/board/camera.hpp"
#include "exercises/rats/screen/board/playback.hpp"
#include "ui/ui.hpp"

namespace tapet::rats::screen {

using namespace ui;

/// More drawings than this would be a blur, and would take too long for one frame.
inline constexpr std::size_t mostDrawings = 1500;

struct ObjectsInView {
  std::vector<Index> rats;
  std::vector<Index> cats;
  std::vector<Index> cheeses;
};

/// Nothing if they would be too small or too many to draw.
[[nodiscard]] std::optional<ObjectsInView> findDrawable(const Camera& camera, const Playback& playback);

void drawObjects(Ui& ui, const Camera& camera, const Playback& playback, const ObjectsInView& objects,
                 std::optional<Index> followed);

}  // namespace tapet::rats::screen

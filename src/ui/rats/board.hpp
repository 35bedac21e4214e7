// The rats stage: the floor seen through a camera that the user drags and zooms.
#pragma once

#include <optional>

#include "ui/rats/camera.hpp"
#include "ui/ui.hpp"

namespace tapet::ui {

class Board {
 public:
  /// `tally` is how things stand, for the foot of the stage.
  void draw(Ui& ui, Rect stage, const Playback& playback, const std::string& tally);

  [[nodiscard]] static float tallyWidth(Rect stage) { return stage.width - zoomButtonsWidth - 20; }

 private:
  static constexpr float zoomButtonsWidth = 64 + 2 * controlHeight;

  void followGestures(Ui& ui, const Playback& playback);
  void drawZoomButtons(Ui& ui, Rect& foot, CellRange floor);
  void zoom(double factor, Point pivot, CellRange floor);

  Camera camera_;
  /// Until the user moves it, the camera keeps the whole floor in view.
  bool fitted_ = true;
  std::optional<rats::Index> followed_;
};

}  // namespace tapet::ui

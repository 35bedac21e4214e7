// The rats stage: the floor seen through a camera that the user drags and zooms.
#pragma once

#include <optional>
#include <span>

#include "exercises/rats/screen/board/camera.hpp"
#include "exercises/rats/screen/board/playback.hpp"
#include "exercises/rats/screen/editor.hpp"
#include "ui/ui.hpp"

namespace tapet::ui {

struct BoardView {
  const Playback& playback;
  /// How things stand, for the foot of the stage.
  std::string tally;
  /// These cats get a ring.
  std::span<const rats::Cell> newCats;
  /// Null unless the factory is being edited.
  Editor* editor = nullptr;
};

class Board {
 public:
  static constexpr const char* mapId = "floor";

  /// True if Edit was pressed.
  [[nodiscard]] bool draw(Ui& ui, Rect stage, const BoardView& view);

  [[nodiscard]] static float tallyWidth(Rect stage) { return stage.width - buttonsWidth - 20; }

 private:
  static constexpr float buttonsWidth = 2 * 56 + 2 * controlHeight;

  void drawFloor(Ui& ui, const BoardView& view, Rect legend);
  void followPointer(Ui& ui, const BoardView& view);
  void followKeys(Ui& ui, const BoardView& view);
  [[nodiscard]] bool drawButtons(Ui& ui, Rect& foot, bool editing);
  void zoom(double factor, Point pivot);
  void pan(Point by);

  Camera camera_;
  CellRange floor_;
  /// Until the user moves it, the camera keeps the whole floor in view.
  bool fitted_ = true;
  std::optional<rats::Index> followed_;
  /// Where the pointer is, while it drags an object.
  std::optional<Point> dragging_;
};

}  // namespace tapet::ui

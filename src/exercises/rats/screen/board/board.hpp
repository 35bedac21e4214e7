// The rats stage: the floor seen through a camera that the user drags and zooms.
#pragma once

#include <optional>

#include "exercises/rats/screen/board/camera.hpp"
#include "exercises/rats/screen/board/playback.hpp"
#include "exercises/rats/screen/state.hpp"
#include "ui/ui.hpp"

namespace tapet::rats::screen {

using namespace ui;

struct BoardView {
  const Playback& playback;
  const State& state;
  /// The totals so far, shown at the bottom of the stage.
  std::string tally;
  std::vector<Intent>& intents;
};

class Board {
 public:
  void draw(Ui& ui, Rect stage, const BoardView& view);

  [[nodiscard]] static float tallyWidth(Rect stage) { return stage.width - buttonsWidth - 20; }

 private:
  static constexpr float buttonsWidth = 2 * 56 + 2 * controlHeight;

  void layOutFloor(const BoardView& view);
  void drawFloor(Ui& ui, const BoardView& view, Rect legend);
  void followPointer(Ui& ui, const BoardView& view);
  void followKeys(Ui& ui, const BoardView& view);
  void followEditorKey(std::string_view key, const Editor& editor, std::vector<Intent>& intents);
  void drawButtons(Ui& ui, Rect& foot, const BoardView& view);
  void zoom(double factor, Point pivot);
  void pan(Point by);

  Camera camera_;
  CellRange floor_;
  bool wasEditing_ = false;
  /// Until the user moves it, the camera keeps the whole floor in view.
  bool fitted_ = true;
  std::optional<Index> followed_;
  /// Where the pointer is, while it drags an object.
  std::optional<Point> dragging_;
};

}  // namespace tapet::rats::screen

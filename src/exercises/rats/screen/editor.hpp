// Editing the factory on its grid, by pointer or by keyboard.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "exercises/rats/screen/board/camera.hpp"
#include "exercises/rats/screen/draft.hpp"
#include "exercises/rats/screen/object_form.hpp"

namespace tapet::ui {

/// The way that an arrow key points.
[[nodiscard]] std::optional<rats::Move> moveOfKey(std::string_view key);

class Editor {
 public:
  /// The first three add an object, in the order of `rats::Kind`.
  enum class Tool : std::uint8_t { Rat, Cat, Cheese, Select, Remove };

  explicit Editor(Draft& draft) : draft_(draft) {}

  /// The cells on offer: the factory's, and some around them. They never shrink under the pointer.
  [[nodiscard]] CellRange floorAround(CellRange used);
  [[nodiscard]] std::optional<rats::Index> selectedRat() const;
  [[nodiscard]] rats::Cell cursor() const { return cursor_; }

  void tap(rats::Cell cell);
  /// False if there is nothing on the cell to drag.
  bool grab(rats::Cell cell);
  void dragTo(rats::Cell cell);
  void pressKey(std::string_view key);

  void drawCursor(Ui& ui, const Camera& camera) const;
  /// What is under the cursor, in words.
  [[nodiscard]] std::string describeCursor(const Ui& ui) const;
  /// True when the user is done.
  [[nodiscard]] bool drawTools(Ui& ui, Rect row);
  void drawPanel(Ui& ui, Column& column);

 private:
  void select(std::optional<rats::Handle> handle);
  void selectNextAtCursor();
  void moveSelected(rats::Cell cell, std::string_view gesture);
  void removeSelected();
  void travel(void (Draft::*way)());

  Draft& draft_;
  Tool tool_ = Tool::Select;
  std::optional<CellRange> floor_;
  rats::Cell cursor_;
  std::optional<rats::Handle> selected_;
  ObjectForm form_;
};

}  // namespace tapet::ui

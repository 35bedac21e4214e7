// An area that scrolls up and down. The browser does the scrolling, with its own wheel, swipe, keys
// and scroll bar, and the drawing follows.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "ui/ui.hpp"

namespace tapet::ui {

class Scroller {
 public:
  explicit Scroller(std::string id) : id_(std::move(id)) {}

  /// `content` takes its rows from the column. `backdrop` is the colour that cut-off content fades into.
  void draw(Ui& ui, Rect rect, const std::string& label, Colour backdrop, const std::function<void(Column&)>& content);

  /// Draws only the rows in view, however many there are.
  void drawRows(Ui& ui, Rect rect, const std::string& label, std::size_t count, float rowHeight,
                const std::function<void(Rect, std::size_t)>& row);

  void jumpTo(float offset) { jump_ = offset; }
  void jumpToEnd();
  /// For `drawRows`: brings a row to the middle.
  void showRow(std::size_t row) { rowToShow_ = row; }

 private:
  void follow(Ui& ui);

  std::string id_;
  float offset_ = 0;
  bool drawn_ = false;
  std::optional<float> jump_;
  std::optional<std::size_t> rowToShow_;
};

}  // namespace tapet::ui

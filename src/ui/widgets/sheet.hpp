// A sheet is a dialog over the dimmed page. Its element is a real modal dialog, so the browser keeps the focus
// inside it and gives it back afterwards.
#pragma once

#include <functional>
#include <string>

#include "ui/widgets/scroller.hpp"

namespace tapet::ui {

class Sheet {
 public:
  void open();
  void scrollToTop() { scroller_.jumpTo(0); }
  [[nodiscard]] bool isOpen() const { return open_; }
  void close() { open_ = false; }

  /// Does nothing while the sheet is closed.
  void draw(Ui& ui, const std::string& title, const std::function<void(Column&)>& content);

 private:
  bool open_ = false;
  /// As measured in the last frame.
  float contentHeight_ = 0;
  Scroller scroller_{"sheet-content"};
};

}  // namespace tapet::ui

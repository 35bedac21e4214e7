// Share: copies a link to the screen as it is, or offers a file when its data would not fit in one.
#pragma once

#include <string>

#include "ui/screen.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/sheet.hpp"

namespace tapet::ui {

class ShareButton {
 public:
  void draw(Ui& ui, Rect rect, const Screen& screen);
  void drawSheet(Ui& ui, const Screen& screen);
  void close() { sheet_.close(); }

  /// The browser refused a copy. If it was this button's, the link is shown instead, and this is true.
  bool showLinkInstead(std::string_view refused);

 private:
  void share(Ui& ui, const saved::State& state);

  Sheet sheet_;
  /// Empty if the state was too large.
  std::string link_;
  Time copiedAt_ = longAgo;
};

}  // namespace tapet::ui

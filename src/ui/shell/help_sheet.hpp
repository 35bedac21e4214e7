// What can be read about a screen: its rules, and the keys.
#pragma once

#include "ui/screen.hpp"
#include "ui/widgets/sheet.hpp"

namespace tapet::ui {

class HelpSheet {
 public:
  void openRules() { open(false); }
  void openKeys() { open(true); }
  void close() { sheet_.close(); }

  void draw(Ui& ui, const Screen::Names& names);

 private:
  void open(bool keys);

  Sheet sheet_;
  bool showsKeys_ = false;
};

}  // namespace tapet::ui

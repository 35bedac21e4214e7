// What can be read about a screen: its rules, and the keys.
#pragma once

#include "ui/exercise.hpp"
#include "ui/widgets/sheet.hpp"

namespace tapet::ui {

class HelpSheet {
 public:
  void openRules() { open(false); }
  void openKeys() { open(true); }
  void close() { sheet_.close(); }

  void draw(Ui& ui, const Exercise& exercise);

 private:
  void open(bool keys);

  Sheet sheet_;
  bool showsKeys_ = false;
};

}  // namespace tapet::ui

// A browser cannot reach MongoDB, so this shows the command that makes a file it can open.
#pragma once

#include "ui/widgets/sheet.hpp"

namespace tapet::rats::screen {

using namespace ui;

class ExportHelp {
 public:
  void drawButton(Ui& ui, Column& column);
  void drawSheet(Ui& ui);

 private:
  Sheet sheet_;
  bool copied_ = false;
};

}  // namespace tapet::rats::screen

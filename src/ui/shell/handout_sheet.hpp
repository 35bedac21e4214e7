// "Set the exercise": a teacher's handout and its answer key, from a seed.
#pragma once

#include "ui/widgets/field.hpp"
#include "ui/widgets/sheet.hpp"

namespace tapet::ui {

class HandoutSheet {
 public:
  void drawButton(Ui& ui, Column& column);
  void drawSheet(Ui& ui);
  void close() { sheet_.close(); }

 private:
  Sheet sheet_;
  Entry seed_;
};

}  // namespace tapet::ui

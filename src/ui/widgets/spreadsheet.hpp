#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "ui/ui.hpp"

namespace tapet::ui {

/// Saves the CSV that `write` makes, with the separator that the reader's spreadsheet expects.
inline void saveSpreadsheet(Ui& ui, std::string_view name, const std::function<std::string(char)>& write) {
  // Excel needs the mark to read UTF-8, and semicolons where the comma is a decimal one.
  ui.host.saveFile(name, "\uFEFF" + write(ui.say.decimalMark() == ',' ? ';' : ','));
}

}  // namespace tapet::ui

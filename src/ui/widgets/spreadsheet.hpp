#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "ui/ui.hpp"

namespace tapet::ui {

/// Saves the CSV that `write` makes, with the separator that the reader's spreadsheet expects.
inline void saveSpreadsheet(Ui& ui, std::string_view name, const std::function<std::string(char)>& write) {
  // Excel needs a byte order mark to read UTF-8, and semicolons in languages that use a decimal comma.
  ui.host.saveFile(name, "\uFEFF" + write(ui.say.decimalMark() == ',' ? ';' : ','));
}

}  // namespace tapet::ui

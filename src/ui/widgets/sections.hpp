#pragma once

#include "base/report/section.hpp"
#include "ui/ui.hpp"

namespace tapet::ui {

/// The paragraphs and the table. The title is left to the caller, since a sheet may have it already.
void drawSection(Ui& ui, Column& column, const Section& section);

}  // namespace tapet::ui

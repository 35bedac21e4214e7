#pragma once

#include "check/finding.hpp"
#include "ui/ui.hpp"

namespace tapet::ui {

[[nodiscard]] Colour colourOf(check::Verdict verdict);

/// The verdict, the mistakes with their hints, each part, and the remarks.
void drawFinding(Ui& ui, Column& column, const check::Finding& finding);

}  // namespace tapet::ui

#pragma once

#include "exercises/arrays/screen/view.hpp"
#include "ui/ui.hpp"

namespace tapet::arrays::screen {

using namespace ui;

/// The pseudocode of the listing that is stepped through, with its variables. Returns the step in words.
std::string drawStep(Ui& ui, Column& column, const View& view, const View::Stepping& stepping);

}  // namespace tapet::arrays::screen

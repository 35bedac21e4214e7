// A simulation against the exact values. With no simulation, the charts show those alone.
#pragma once

#include <optional>

#include "exercises/craps/rules/trace.hpp"
#include "ui/ui.hpp"

namespace tapet::craps::screen {

using namespace ui;

/// The axis goes as far as `rounds`.
void drawRateChart(Ui& ui, Rect rect, const std::optional<Trace>& trace, std::int64_t rounds);
void drawLengthChart(Ui& ui, Rect rect, const std::optional<Trace>& trace);

}  // namespace tapet::craps::screen

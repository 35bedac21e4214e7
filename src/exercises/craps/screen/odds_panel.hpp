// The part of the craps panel that is about many rounds: the exact odds, and the simulator.
#pragma once

#include <optional>
#include <vector>

#include "exercises/craps/rules/trace.hpp"
#include "exercises/craps/screen/state.hpp"
#include "ui/widgets/sheet.hpp"

namespace tapet::craps::screen {

using namespace ui;

/// Its button opens `working`.
void drawOdds(Ui& ui, Column& column, const Table& table, Sheet& working);
void drawWorking(Ui& ui, Sheet& working);

/// `trace` is the state's simulation, as far as it has run.
void drawSimulator(Ui& ui, Column& column, const State& state, const std::optional<Trace>& trace,
                   std::vector<Intent>& intents);

}  // namespace tapet::craps::screen

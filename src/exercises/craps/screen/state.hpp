// The craps screen's state, and what the user can ask of it.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "exercises/craps/rules/simulator.hpp"
#include "exercises/craps/rules/table.hpp"
#include "ui/entry.hpp"
#include "ui/saving/state.hpp"

namespace tapet::craps::screen {

/// After a reload, a longer simulation waits until the user asks for it.
inline constexpr std::int64_t longestRepeated = 100'000'000;

struct State {
  /// With the table's seed, these two give the table.
  std::vector<int> staged;
  std::vector<Move> moves;
  Table table;
  bool flatTable = false;
  ui::Entry dice;

  /// The first simulation has the page's seed, so that the command line can repeat it.
  Seed nextSeed = 0;
  std::int64_t rounds = longestRepeated;
  std::optional<Simulation> simulation;
  bool simulationWaits = false;
};

/// A table that starts with these dice, as the address asks.
struct OpenTable {
  std::vector<int> staged;
};
struct TypeDice {
  std::string text;
};
struct StageTypedDice {};
struct ToggleFlatTable {};
struct ChooseRounds {
  std::int64_t rounds = 0;
};
struct Simulate {};
struct StopSimulation {
  std::int64_t played = 0;
};
struct RepeatSimulation {};
using Intent = std::variant<OpenTable, RollOnce, RollToEnd, TypeDice, StageTypedDice, ToggleFlatTable, ChooseRounds,
                            Simulate, StopSimulation, RepeatSimulation>;

[[nodiscard]] State startState(Seed seed);
[[nodiscard]] State update(State state, const Intent& intent);

void writeState(const State& state, ui::Json& json, ui::Saving what);
void readState(const ui::Json& json, State& state);
[[nodiscard]] std::optional<ui::WorkSummary> summaryOf(const State& state);

}  // namespace tapet::craps::screen

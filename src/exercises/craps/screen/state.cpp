#include "exercises/craps/screen/state.hpp"

#include "base/numbers/whole_numbers.hpp"

namespace tapet::craps::screen {
namespace {

void change(State& state, const OpenTable& open) {
  state.staged = open.staged;
  state.moves.clear();
  state.table = openTable(state.table.seed, open.staged);
}

void change(State& state, const Move& move) {
  state.table = play(std::move(state.table), move);
  state.moves.push_back(move);
}

void change(State& state, const TypeDice& typed) {
  state.dice = {typed.text};
}

void change(State& state, StageTypedDice /*intent*/) {
  if (auto faces = state.dice.accept(parseFaces(state.dice.text, sides))) {
    change(state, Move(StageDice{std::move(*faces)}));
  }
}

void change(State& state, ToggleFlatTable /*intent*/) {
  state.flatTable = !state.flatTable;
}

void change(State& state, ChooseRounds choice) {
  state.rounds = choice.rounds;
}

void change(State& state, Simulate /*intent*/) {
  state.simulation = {.seed = state.nextSeed, .rounds = state.rounds};
  state.simulationWaits = false;
  state.nextSeed = Random(state.nextSeed).below(freshSeeds);
}

void change(State& state, StopSimulation stop) {
  state.simulation.value().rounds = stop.played;
}

void change(State& state, RepeatSimulation /*intent*/) {
  state.simulationWaits = false;
}

}  // namespace

State startState(Seed seed) {
  return {.table = openTable(seed), .nextSeed = seed};
}

State update(State state, const Intent& intent) {
  std::visit([&](const auto& asked) { change(state, asked); }, intent);
  return state;
}

}  // namespace tapet::craps::screen

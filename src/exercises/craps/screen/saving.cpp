#include "base/numbers/whole_numbers.hpp"
#include "exercises/craps/screen/state.hpp"
#include "ui/saving/fields.hpp"

namespace tapet::craps::screen {

using namespace ui;

namespace {

std::string spellMove(const Move& move) {
  if (const auto* stage = std::get_if<StageDice>(&move)) {
    return 's' + withCommas(stage->faces);
  }
  return std::holds_alternative<RollOnce>(move) ? "r" : "e";
}

std::vector<int> diceIn(std::string_view text) {
  return text.empty() ? std::vector<int>() : valid(parseFaces(text, sides));
}

Move readMove(std::string_view word) {
  if (word.starts_with('s')) {
    return StageDice{diceIn(word.substr(1))};
  }
  require(word == "r" || word == "e");
  return word == "r" ? Move(RollOnce{}) : RollToEnd{};
}

}  // namespace

void writeState(const State& state, Json& json, Saving what) {
  json["seed"] = state.table.seed;
  json["dice"] = withCommas(state.staged);
  json["moves"] = joined(state.moves, ' ', spellMove);
  if (what == Saving::WorkOnly) {
    return;
  }
  json["flat"] = state.flatTable;
  json["next_seed"] = state.nextSeed;
  json["rounds"] = state.rounds;
  if (const auto& simulation = state.simulation) {
    Json& last = json[simulation->rounds <= longestRepeated ? "simulated" : "long_simulated"];
    last["seed"] = simulation->seed;
    last["rounds"] = simulation->rounds;
  }
}

void readState(const Json& json, State& state) {
  state.staged = diceIn(textIn(json.at("dice")));
  state.moves = wordsIn(json.at("moves"), readMove);
  state.table = openTable(seedIn(json.at("seed")), state.staged);
  for (const Move& move : state.moves) {
    state.table = play(std::move(state.table), move);
  }
  state.flatTable = json.at("flat").get<bool>();
  state.nextSeed = seedIn(json.at("next_seed"));
  state.rounds = wholeIn<std::int64_t>(json.at("rounds"), 1, mostRounds);
  state.simulationWaits = json.contains("long_simulated");
  if (state.simulationWaits || json.contains("simulated")) {
    const Json& last = json.at(state.simulationWaits ? "long_simulated" : "simulated");
    const std::int64_t most = state.simulationWaits ? mostRounds : longestRepeated;
    state.simulation = {.seed = seedIn(last.at("seed")), .rounds = wholeIn<std::int64_t>(last.at("rounds"), 1, most)};
  }
}

std::optional<WorkSummary> summaryOf(const State& state) {
  if (state.moves.empty()) {
    return std::nullopt;
  }
  return WorkSummary{.name = std::to_string(state.table.seed),
                     .count = std::ssize(state.table.finished) + (state.table.roundOver() ? 0 : 1)};
}

}  // namespace tapet::craps::screen

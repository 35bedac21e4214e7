#include "exercises/craps/rules/table.hpp"

#include <utility>

namespace tapet::craps {
namespace {

void startRound(Table& table) {
  table.round = playRound(table.dice);
  table.shown = 1;
}

Table recordIfOver(Table table) {
  if (table.roundOver()) {
    table.finished.push_back(table.round);
  }
  return table;
}

}  // namespace

Table openTable(Seed seed, std::vector<int> staged) {
  Table table{.seed = seed, .dice = Dice(seed, std::move(staged))};
  startRound(table);
  return recordIfOver(std::move(table));
}

Table play(Table table, const Move& move) {
  if (const auto* stage = std::get_if<StageDice>(&move)) {
    // The seed starts over, so that the round is the one that `--seed` and `--dice` give.
    table.dice = Dice(table.seed, stage->faces);
    startRound(table);
  } else if (table.roundOver()) {
    startRound(table);
  } else {
    ++table.shown;
  }
  if (std::holds_alternative<RollToEnd>(move)) {
    table.shown = table.round.rolls();
  }
  return recordIfOver(std::move(table));
}

}  // namespace tapet::craps

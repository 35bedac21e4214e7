#include "exercises/craps/rules/trace.hpp"

namespace tapet::craps {

void Trace::advance(Work budget) {
  constexpr Work roundsPerUnit = 4;
  while (budget > 0 && !done()) {
    const Block block = simulation_.blockAfter(tally_.rounds);
    tally_ += play(block);
    budget -= 1 + block.rounds / roundsPerUnit;
    if (marks_.empty() || tally_.rounds > marks_.back().rounds + marks_.back().rounds / 20 || done()) {
      marks_.push_back({.rounds = tally_.rounds, .winRate = tally_.perRound(tally_.wins)});
    }
  }
}

}  // namespace tapet::craps

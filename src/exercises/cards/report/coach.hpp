// The coach's advice and the strategy table, in words.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/report/catalogue.hpp"
#include "base/report/section.hpp"
#include "exercises/cards/rules/coach.hpp"
#include "exercises/cards/rules/strategy.hpp"

namespace tapet::cards {

struct Chance {
  std::string name;
  Fraction share;
};
/// Win, tie and lose.
[[nodiscard]] std::array<Chance, 3> chancesOf(const Catalogue& say, const Ways& ways);

struct Choice {
  std::string name;
  Fraction worth;
  bool advised = false;
};
[[nodiscard]] std::vector<Choice> choicesOf(const Catalogue& say, const Advice& advice);

/// Why to fold or go on, in one sentence.
[[nodiscard]] std::string reasonFor(const Catalogue& say, const Advice& advice);
/// What the suggested raise means; empty if there is no amount to choose.
[[nodiscard]] std::string aboutTheRaise(const Catalogue& say, const Advice& advice);

[[nodiscard]] Section strategyTable(const Catalogue& say, const Strategy& strategy);

}  // namespace tapet::cards

// The coach's advice and the strategy table, in words.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "cards/coach.hpp"
#include "cards/strategy.hpp"
#include "report/catalogue.hpp"
#include "report/section.hpp"

namespace tapet::report {

struct Chance {
  std::string name;
  Fraction share;
};
/// Win, tie and lose.
[[nodiscard]] std::array<Chance, 3> chancesOf(const Catalogue& say, const cards::Ways& ways);

struct Choice {
  std::string name;
  Fraction worth;
  bool advised = false;
};
[[nodiscard]] std::vector<Choice> choicesOf(const Catalogue& say, const cards::Advice& advice);

/// Why to fold or go on, in one sentence.
[[nodiscard]] std::string reasonFor(const Catalogue& say, const cards::Advice& advice);
/// What the suggested raise means; empty if there is no amount to choose.
[[nodiscard]] std::string aboutTheRaise(const Catalogue& say, const cards::Advice& advice);

[[nodiscard]] Section strategyTable(const Catalogue& say, const cards::Strategy& strategy);

}  // namespace tapet::report

#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/report/catalogue.hpp"
#include "base/report/section.hpp"
#include "exercises/craps/rules/odds.hpp"
#include "exercises/craps/rules/tally.hpp"

namespace tapet::craps {

/// The exact odds, with the working.
[[nodiscard]] std::vector<Section> working(const Catalogue& say, const Odds& odds);

/// The name of a group of `Odds::lengths`: "1" to "15", and "16+".
[[nodiscard]] std::string lengthName(std::size_t group);

/// The win rate and its interval, with as many decimals as the number of rounds justifies.
[[nodiscard]] std::string winRate(const Catalogue& say, const Tally& tally);
[[nodiscard]] std::string winInterval(const Catalogue& say, const Tally& tally);
/// Both, in a sentence.
[[nodiscard]] std::string summary(const Catalogue& say, const Tally& tally);
/// Whether the interval holds the exact chance, and what that means.
[[nodiscard]] std::string intervalVerdict(const Catalogue& say, const Tally& tally);

/// A simulation's results beside the exact values.
[[nodiscard]] std::vector<Section> comparison(const Catalogue& say, const Tally& tally);

}  // namespace tapet::craps

// Chances and averages, rounded for reading.
#pragma once

#include <string>

#include "base/numbers/fraction.hpp"
#include "base/report/catalogue.hpp"

namespace tapet {

[[nodiscard]] std::string rounded(const Catalogue& say, double number, int places);
/// Only the impossible shows as 0%, and only the certain as 100%.
[[nodiscard]] std::string percent(const Catalogue& say, double chance, int places);
/// Expected money, with its sign: +3.06.
[[nodiscard]] std::string worth(const Catalogue& say, Fraction money, int places = 2);
/// Expected money with no sign: what a mistake cost.
[[nodiscard]] std::string cost(const Catalogue& say, Fraction money);

/// Money won or lost, for a narrow row: +8, or +444M for millions and -1.5G for thousands of them.
[[nodiscard]] std::string shortChange(const Catalogue& say, std::int64_t money);

/// "244/495 ≈ 49.29%", or "2/5 = 40%".
[[nodiscard]] std::string exactChance(const Catalogue& say, Fraction chance);
/// "557/165 ≈ 3.376", or "-2".
[[nodiscard]] std::string exactNumber(const Catalogue& say, Fraction number);

}  // namespace tapet

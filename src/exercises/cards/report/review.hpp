// The review of a game of high card, in words and as CSV.
#pragma once

#include <string>

#include "base/report/catalogue.hpp"
#include "exercises/cards/rules/review.hpp"

namespace tapet::cards {

/// What was done: "Folded with 24".
[[nodiscard]] std::string describe(const Catalogue& say, const Mistake& mistake);
/// What was done, what each move was worth, and the difference.
[[nodiscard]] std::string explain(const Catalogue& say, const Mistake& mistake);

/// How many mistakes there were, and what they cost in all.
[[nodiscard]] std::string mistakesMessage(const Catalogue& say, const Review& review);

/// A row for each hand. With semicolons between the cells, the decimal mark is a comma.
[[nodiscard]] std::string toCsv(const std::string& name, const Review& review, char separator);

}  // namespace tapet::cards

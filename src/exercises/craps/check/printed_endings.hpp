// What a line of a craps program's output says about who has won.
#pragma once

#include <optional>
#include <vector>

#include "check/words.hpp"

namespace tapet::craps {

[[nodiscard]] bool isOutcome(const check::Word& word);

/// Whether a line says that the player has won, or lost. "Roll a 6 to win" says neither.
[[nodiscard]] std::optional<bool> outcomeOf(check::Words line);

/// The outcome that a line only suggests, as "Congratulations" and "Too bad" do.
[[nodiscard]] std::optional<bool> moodOf(check::Words line);

/// Whether a message leaves no doubt about who won or lost. In "Alex wins", Alex may be the house.
[[nodiscard]] bool saysWho(check::Words message);

/// Whether every word is a usual one for showing a roll or a result. Any other may end a round, or explain a rule.
[[nodiscard]] bool isPlain(check::Words words);

[[nodiscard]] bool givesReason(check::Words words);

/// The sums that a message says were rolled, as in "you rolled a 7".
[[nodiscard]] std::vector<int> citedIn(check::Words message);

}  // namespace tapet::craps

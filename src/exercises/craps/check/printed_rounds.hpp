// Finds rounds of craps in what a program printed: the dice, as pictures or as text, and the message.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "exercises/craps/check/printed_lines.hpp"
#include "exercises/craps/rules/round.hpp"

namespace tapet::craps {

struct PrintedRound {
  /// From the first roll on. A picture's name may give any digit.
  Series rolls;
  /// Nothing if no message closes the round.
  std::optional<bool> won;
  /// The sums that the message gives as its reason.
  std::vector<int> cited;
  /// Some line had numbers that were not understood, and may have been a roll.
  bool doubtful = false;
  std::optional<WrongTotal> wrongTotal;
  /// If it breaks the rules, that may be because its words were misread.
  bool ambiguous = false;
  /// The message, or a line beside it, says why the round ended.
  bool hasReason = false;
  /// It comes from a run that rolled the same dice as the run before.
  bool repeated = false;
};

/// Rolls that are shown only as sums give doubtful rounds with no dice.
[[nodiscard]] std::vector<PrintedRound> findRounds(std::string_view text);

[[nodiscard]] bool looksLikeOutput(std::string_view text);

}  // namespace tapet::craps

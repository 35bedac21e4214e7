// Judges the closing messages of a program, in any language, by comparing those of known wins and known losses.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "exercises/craps/rules/round.hpp"

namespace tapet::craps {

struct ShownRound {
  const Round* round = nullptr;
  /// Without tags.
  std::string text;
};

struct Wording {
  enum class Kind : std::uint8_t {
    /// Words that Tapet knows confirm it.
    Right,
    /// Wins and losses have messages of their own, and Tapet cannot tell which says which.
    Consistent,
    /// Words that it does not know are shared by a win and a loss.
    Doubtful,
    Wrong,
  };

  Kind kind = Kind::Right;
  /// The rounds whose message is wrong or doubtful.
  std::vector<std::size_t> faulty;
  /// A win and a loss whose words Tapet does not know.
  std::size_t unknownWin = 0;
  std::size_t unknownLoss = 0;
  /// For each round.
  std::vector<std::string> messages;
};

/// The rounds must include every way to end, and each series must have a twin that differs only in the last roll.
[[nodiscard]] Wording judgeWording(std::span<const ShownRound> rounds);

}  // namespace tapet::craps

// Makes up a factory from a seed. The order of its draws is a promise: a seed gives the same file
// in every release.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "base/numbers/random.hpp"
#include "exercises/rats/rules/factory.hpp"

namespace tapet::rats {

struct Recipe {
  static constexpr std::int64_t mostOfAKind = 10'000'000;
  /// A route this long still fits in one of MongoDB's documents.
  static constexpr std::int64_t mostMoves = 1'000'000;

  std::int64_t rats = 8;
  std::int64_t moves = 12;
  std::int64_t cats = 4;
  std::int64_t cheeses = 20;
  /// Everything starts within a square of this side. By default, about a third of it is taken.
  std::optional<std::int64_t> side;
  /// Whether objects may share a cell, which makes the starting cell matter.
  bool ties = false;
};

/// Why the recipe cannot be followed, if it cannot.
[[nodiscard]] Result<> check(const Recipe& recipe);

/// Calls `write` with each document, as one line of JSON: the rats, the cats and then the cheeses.
void generate(const Recipe& recipe, Seed seed, const std::function<void(std::string_view)>& write);

}  // namespace tapet::rats

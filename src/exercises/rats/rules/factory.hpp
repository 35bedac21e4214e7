// A cheese factory: its rats with their routes, its cats and its cheeses, in the order of the data.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/text/text.hpp"

namespace tapet::rats {

inline constexpr std::int64_t farthestCoordinate = 1'000'000'000;

struct Cell {
  std::int32_t x = 0;
  std::int32_t y = 0;

  bool operator==(const Cell&) const = default;
};

/// For a hash table.
[[nodiscard]] constexpr std::uint64_t keyOf(Cell cell) {
  return (std::uint64_t{static_cast<std::uint32_t>(cell.x)} << 32) | static_cast<std::uint32_t>(cell.y);
}

enum class Kind : std::uint8_t { Rat, Cat, Cheese };
/// As the data's `objecte` names them.
inline constexpr std::array<std::string_view, 3> kindNames{"rata", "gat", "formatge"};

[[nodiscard]] constexpr std::string_view nameOf(Kind kind) {
  return kindNames.at(static_cast<std::size_t>(kind));
}

enum class Move : char { Up = '^', Down = 'v', Left = '<', Right = '>' };
inline constexpr std::array allMoves{Move::Up, Move::Down, Move::Left, Move::Right};

/// A document holds at most 16 Mi moves, so a route cannot leave the range of 32 bits.
[[nodiscard]] constexpr Cell step(Cell cell, Move move) {
  // Sums are faster than a switch here, since the processor cannot predict the next move.
  const auto is = [move](Move which) { return static_cast<std::int32_t>(move == which); };
  return {.x = cell.x + is(Move::Right) - is(Move::Left), .y = cell.y + is(Move::Down) - is(Move::Up)};
}

/// How the data calls a rat or a cat. Either of the texts may be empty.
struct Label {
  std::string name;
  std::string id;
  std::int64_t document = 0;

  /// What stands for a missing name: the id, or else the document's number.
  [[nodiscard]] std::string reference() const { return id.empty() ? "#" + std::to_string(document) : excerpt(id); }
};

struct Rat {
  Label label;
  Cell start;
  std::vector<Move> moves;
};

struct Cat {
  Label label;
  Cell cell;
};

struct Factory {
  std::vector<Rat> rats;
  std::vector<Cat> cats;
  std::vector<Cell> cheeses;
  /// Unusual things in the file that were not errors.
  std::vector<Message> notes;

  [[nodiscard]] bool isEmpty() const { return rats.empty() && cats.empty() && cheeses.empty(); }
};

}  // namespace tapet::rats

// A cheese factory: its rats with their routes, its cats and its cheeses, in the order of the data.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/text.hpp"

namespace tapet::rats {

inline constexpr std::int64_t farthestCoordinate = 1'000'000'000;

struct Cell {
  std::int32_t x = 0;
  std::int32_t y = 0;

  bool operator==(const Cell&) const = default;
};

enum class Move : char { Up = '^', Down = 'v', Left = '<', Right = '>' };

/// A document holds at most 16 Mi moves, so a route cannot leave the range of 32 bits.
[[nodiscard]] constexpr Cell step(Cell cell, Move move) {
  switch (move) {
    case Move::Up: return {.x = cell.x, .y = cell.y - 1};
    case Move::Down: return {.x = cell.x, .y = cell.y + 1};
    case Move::Left: return {.x = cell.x - 1, .y = cell.y};
    case Move::Right: return {.x = cell.x + 1, .y = cell.y};
  }
  return cell;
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
  /// What the reader noticed but had no reason to refuse.
  std::vector<Message> notes;
};

}  // namespace tapet::rats

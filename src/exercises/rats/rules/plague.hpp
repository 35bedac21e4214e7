// The rat plague's rules and its result.
//
// All rats take one step a tick. A cat catches every rat that comes within its reach, and the rat
// stops there. A cheese goes to the first rat to reach it, unless a cat guards it. Ties go to
// whoever comes first in the data.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "exercises/rats/rules/factory.hpp"

namespace tapet::rats {

using Tick = std::uint32_t;
/// A position in one of the factory's lists.
using Index = std::uint32_t;

enum class Reach : std::uint8_t { Cell, Adjacent };
/// Whether anything happens at tick 0, where the rats stand before they move.
enum class StartCell : std::uint8_t { Counts, Ignored };

[[nodiscard]] constexpr StartCell otherThan(StartCell reading) {
  return reading == StartCell::Counts ? StartCell::Ignored : StartCell::Counts;
}

struct Options {
  Reach reach = Reach::Cell;
  StartCell startCell = StartCell::Counts;

  bool operator==(const Options&) const = default;
};

struct Event {
  enum class Kind : std::uint8_t { Eats, Caught };
  Kind kind = Kind::Eats;
  Tick tick = 0;
  Index rat = 0;
  /// The cheese, or the cat.
  Index other = 0;
  Cell cell;
};

struct Totals {
  std::size_t ratsCaught = 0;
  std::size_t cheesesEaten = 0;

  bool operator==(const Totals&) const = default;
};

struct Score {
  Index who = 0;
  std::size_t count = 0;
};

struct Plague {
  Options options;
  Totals totals;
  /// The totals with the other `StartCell` option, if they differ.
  std::optional<Totals> otherStartCell;
  /// By tick, and within a tick in the order of the data.
  std::vector<Event> events;
  /// When the last rat stops.
  Tick lastTick = 0;
  std::vector<Score> bestCats;
  std::vector<Score> bestRats;
};

/// The exercise's two answers, out of their totals.
struct Answer {
  std::size_t rats = 0;
  std::size_t cats = 0;
  std::size_t cheeses = 0;
  Totals totals;
  std::vector<Message> notes;
};

/// Its notes are the factory's, and one more if the `StartCell` option changes the totals.
[[nodiscard]] Answer answerOf(const Factory& factory, const Plague& plague);

/// Gives the totals with the option that was not `chosen`.
[[nodiscard]] Message noteOnStart(StartCell chosen, Totals other);

/// The five highest of `counts`, without zeros. Ties keep their order.
[[nodiscard]] std::vector<Score> topFive(std::span<const std::size_t> counts);

/// The cells that a cat on `cell` guards.
[[nodiscard]] std::vector<Cell> guardedCells(Cell cell, Reach reach);

}  // namespace tapet::rats

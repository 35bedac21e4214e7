// Changes to a factory, each of which can be undone.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "exercises/rats/rules/plague.hpp"

namespace tapet::rats {

inline constexpr std::array allKinds{Kind::Rat, Kind::Cat, Kind::Cheese};

/// Which object of a factory.
struct Handle {
  Kind kind = Kind::Rat;
  Index index = 0;

  bool operator==(const Handle&) const = default;
};

/// An object of any kind. A cheese has no label, and only a rat has moves.
struct Object {
  Label label;
  Cell cell;
  std::vector<Move> moves;
};

/// With nothing `before`, it adds an object, and with nothing `after`, it removes one.
struct Change {
  Handle handle;
  std::optional<Object> before;
  std::optional<Object> after;
};
using Edit = std::vector<Change>;

[[nodiscard]] std::size_t countOf(const Factory& factory, Kind kind);
[[nodiscard]] Object objectAt(const Factory& factory, Handle handle);
/// What starts on the cell: rats first, then cats and cheeses, and the latest of each first.
[[nodiscard]] std::vector<Handle> objectsOn(const Factory& factory, Cell cell);

/// Rats and cats get ids that are not in use.
[[nodiscard]] Edit adding(const Factory& factory, Kind kind, std::span<const Cell> cells);
[[nodiscard]] Edit clearing(const Factory& factory);
[[nodiscard]] Edit undoing(Edit edit);
[[nodiscard]] Factory edited(Factory factory, const Edit& edit);
/// Makes edits that were saved, and fills in what was there before each. Nothing if one does not fit.
[[nodiscard]] std::optional<Factory> redone(Factory factory, std::span<Edit> edits);

/// The id as a number, if it is one that every JSON reader keeps as it is.
[[nodiscard]] std::optional<std::int64_t> numberOf(const Label& label);
/// Above every id that is a number, and above the count of documents.
[[nodiscard]] std::int64_t firstFreeId(const Factory& factory);

/// Reads `^>vv`, arrows, or a list pasted from a document.
[[nodiscard]] Result<std::vector<Move>> parseRoute(std::string_view text);
[[nodiscard]] std::string textOf(std::span<const Move> route);

}  // namespace tapet::rats

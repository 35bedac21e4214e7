#include "exercises/rats/rules/editing.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "base/numbers/whole_numbers.hpp"

namespace tapet::rats {
namespace {

Cell cellOf(const Factory& factory, Handle handle) {
  switch (handle.kind) {
    case Kind::Rat: return factory.rats[handle.index].start;
    case Kind::Cat: return factory.cats[handle.index].cell;
    case Kind::Cheese: return factory.cheeses[handle.index];
  }
  std::unreachable();
}

template <typename Item>
void apply(std::vector<Item>& items, const Change& change, Item after) {
  const auto place = items.begin() + static_cast<std::ptrdiff_t>(change.handle.index);
  if (!change.after) {
    items.erase(place);
  } else if (!change.before) {
    items.insert(place, std::move(after));
  } else {
    *place = std::move(after);
  }
}

}  // namespace

std::size_t countOf(const Factory& factory, Kind kind) {
  return std::array{factory.rats.size(), factory.cats.size(), factory.cheeses.size()}.at(
      static_cast<std::size_t>(kind));
}

Object objectAt(const Factory& factory, Handle handle) {
  Object object{.cell = cellOf(factory, handle)};
  if (handle.kind == Kind::Rat) {
    object.label = factory.rats[handle.index].label;
    object.moves = factory.rats[handle.index].moves;
  } else if (handle.kind == Kind::Cat) {
    object.label = factory.cats[handle.index].label;
  }
  return object;
}

std::vector<Handle> objectsOn(const Factory& factory, Cell cell) {
  std::vector<Handle> found;
  for (const Kind kind : allKinds) {
    for (auto index = static_cast<Index>(countOf(factory, kind)); index-- > 0;) {
      if (cellOf(factory, {kind, index}) == cell) {
        found.push_back({kind, index});
      }
    }
  }
  return found;
}

Edit adding(const Factory& factory, Kind kind, std::span<const Cell> cells) {
  Edit edit;
  std::int64_t id = firstFreeId(factory);
  for (auto index = static_cast<Index>(countOf(factory, kind)); const Cell cell : cells) {
    const std::string number = std::to_string(id++);
    const Label label{.name = kind == Kind::Rat ? "Rata" + number : "", .id = number};
    edit.push_back({.handle = {kind, index++}, .after = Object{.label = label, .cell = cell}});
  }
  return edit;
}

Edit clearing(const Factory& factory) {
  Edit edit;
  for (const Kind kind : allKinds) {
    for (auto index = static_cast<Index>(countOf(factory, kind)); index-- > 0;) {
      edit.push_back({.handle = {kind, index}, .before = objectAt(factory, {kind, index})});
    }
  }
  return edit;
}

Edit undoing(Edit edit) {
  std::ranges::reverse(edit);
  for (Change& change : edit) {
    std::swap(change.before, change.after);
  }
  return edit;
}

Factory edited(Factory factory, const Edit& edit) {
  for (const Change& change : edit) {
    Object after = change.after.value_or(Object{});
    switch (change.handle.kind) {
      case Kind::Rat: apply(factory.rats, change, {std::move(after.label), after.cell, std::move(after.moves)}); break;
      case Kind::Cat: apply(factory.cats, change, {std::move(after.label), after.cell}); break;
      case Kind::Cheese: apply(factory.cheeses, change, after.cell); break;
    }
  }
  // The notes were about the file before it was edited.
  factory.notes.clear();
  return factory;
}

std::optional<Factory> redone(Factory factory, std::span<Edit> edits) {
  for (Change& change : edits | std::views::join) {
    if (change.handle.index >= countOf(factory, change.handle.kind) + (change.before ? 0U : 1U)) {
      return std::nullopt;
    }
    if (change.before) {
      change.before = objectAt(factory, change.handle);
    }
    factory = edited(std::move(factory), {change});
  }
  return factory;
}

std::optional<std::int64_t> numberOf(const Label& label) {
  const auto number = parseWhole(label.id, -largestSeed, largestSeed);
  return number && std::to_string(*number) == label.id ? std::optional(*number) : std::nullopt;
}

std::int64_t firstFreeId(const Factory& factory) {
  auto last = static_cast<std::int64_t>(factory.rats.size() + factory.cats.size() + factory.cheeses.size());
  for (const Rat& rat : factory.rats) {
    last = std::max(last, numberOf(rat.label).value_or(0));
  }
  for (const Cat& cat : factory.cats) {
    last = std::max(last, numberOf(cat.label).value_or(0));
  }
  return last + 1;
}

Result<std::vector<Move>> parseRoute(std::string_view text) {
  // Each has the four moves in the order of `allMoves`. Some keyboards give ˆ for the dead key.
  constexpr std::u32string_view moves = U"^v<>ˆV<>↑↓←→";
  constexpr std::u32string_view separators = U" \t\r\n\u00A0,;[]\"'“”‘’";
  std::vector<Move> route;
  while (!text.empty()) {
    const char32_t character = takeCharacter(text);
    if (const std::size_t found = moves.find(character); found != std::u32string_view::npos) {
      route.push_back(allMoves.at(found % allMoves.size()));
    } else if (!separators.contains(character)) {
      std::string quoted;
      appendCharacter(quoted, character);
      return failure("edit.bad_move", {{"position", route.size() + 1}, {"text", quoted}});
    }
  }
  return route;
}

std::string textOf(std::span<const Move> route) {
  std::string text(route.size(), ' ');
  std::ranges::transform(route, text.begin(), [](Move move) { return static_cast<char>(move); });
  return text;
}

}  // namespace tapet::rats

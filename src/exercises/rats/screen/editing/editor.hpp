// The editor's part of the rats screen's state, and what the user can ask of it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>

#include "exercises/rats/screen/editing/draft.hpp"
#include "ui/entry.hpp"

namespace tapet::rats::screen {

/// The first three add an object, in the order of `Kind`.
enum class Tool : std::uint8_t { Rat, Cat, Cheese, Select, Remove };

/// A browser's text field is slow with longer texts.
inline constexpr std::size_t longestTypedRoute = 10'000;

struct Editor {
  Tool tool = Tool::Select;
  Cell cursor;
  std::optional<Handle> selected;
  /// The fields of the selected object.
  std::array<ui::Entry, 2> coordinates;
  ui::Entry name;
  ui::Entry route;
};

struct PlaceCursor {
  Cell cell;
};
/// Moves the cursor, and selects what is there.
struct SelectAt {
  Cell cell;
};
struct UseTool {
  Cell cell;
};
/// Moves the cursor, and the selected object with it.
struct Carry {
  Cell cell;
};
struct RemoveSelected {};
struct RemoveAll {};
struct Undo {};
struct Redo {};
struct TypeCoordinate {
  std::size_t axis = 0;
  std::string text;
  bool submitted = false;
};
struct TypeName {
  std::string text;
};
struct TypeRoute {
  std::string text;
};
using EditorIntent = std::variant<Tool, PlaceCursor, SelectAt, UseTool, Carry, RemoveSelected, RemoveAll, Undo, Redo,
                                  TypeCoordinate, TypeName, TypeRoute>;

/// The part of `update` for these intents.
void edit(Editor& editor, Draft& draft, const EditorIntent& intent);

}  // namespace tapet::rats::screen

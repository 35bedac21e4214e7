#include "exercises/rats/screen/editing/editor.hpp"

#include <algorithm>
#include <functional>

#include "base/numbers/whole_numbers.hpp"

namespace tapet::rats::screen {
namespace {

void fillFields(Editor& editor, const Object& object) {
  editor.coordinates = {{{std::to_string(object.cell.x)}, {std::to_string(object.cell.y)}}};
  editor.name = {object.label.name};
  editor.route = {object.moves.size() <= longestTypedRoute ? textOf(object.moves) : ""};
}

void select(Editor& editor, Draft& draft, std::optional<Handle> handle) {
  editor.selected = handle;
  draft.endGesture();
  if (handle) {
    fillFields(editor, objectAt(*draft.factory(), *handle));
  }
}

/// Gives one member of the selected object a new value.
template <typename Member>
void amend(Editor& editor, Draft& draft, Gesture gesture, Member member, const auto& value) {
  if (!editor.selected) {
    return;
  }
  if (Object object = objectAt(*draft.factory(), *editor.selected); std::exchange(member(object), value) != value) {
    editor.cursor = object.cell;
    draft.replace(*editor.selected, std::move(object), gesture);
  }
}

void change(Editor& editor, Draft& /*draft*/, Tool tool) {
  editor.tool = tool;
}

void change(Editor& editor, Draft& /*draft*/, PlaceCursor place) {
  constexpr std::int32_t limit = farthestCoordinate;
  editor.cursor = {std::clamp(place.cell.x, -limit, limit), std::clamp(place.cell.y, -limit, limit)};
}

void change(Editor& editor, Draft& draft, SelectAt at) {
  change(editor, draft, PlaceCursor{at.cell});
  const std::vector<Handle> here = objectsOn(*draft.factory(), editor.cursor);
  const auto first = here.empty() ? std::nullopt : std::optional(here.front());
  select(editor, draft, std::ranges::contains(here, editor.selected) ? editor.selected : first);
}

void change(Editor& editor, Draft& draft, RemoveSelected /*intent*/) {
  if (editor.selected) {
    draft.apply({{.handle = *editor.selected, .before = objectAt(*draft.factory(), *editor.selected)}});
    select(editor, draft, std::nullopt);
  }
}

void change(Editor& editor, Draft& draft, UseTool use) {
  change(editor, draft, PlaceCursor{use.cell});
  if (editor.tool == Tool::Select) {
    // Choosing a cell again selects the next object on it.
    const std::vector<Handle> here = objectsOn(*draft.factory(), editor.cursor);
    const auto current = std::ranges::find(here, editor.selected);
    const auto next = current == here.end() || current + 1 == here.end() ? here.begin() : current + 1;
    select(editor, draft, here.empty() ? std::nullopt : std::optional(*next));
  } else if (editor.tool == Tool::Remove) {
    change(editor, draft, SelectAt{use.cell});
    change(editor, draft, RemoveSelected{});
  } else {
    Edit added = adding(*draft.factory(), static_cast<Kind>(editor.tool), std::array{editor.cursor});
    const Handle handle = added.front().handle;
    draft.apply(std::move(added));
    select(editor, draft, handle);
  }
}

void change(Editor& editor, Draft& draft, Carry carry) {
  change(editor, draft, PlaceCursor{carry.cell});
  amend(editor, draft, Gesture::Carry, std::mem_fn(&Object::cell), editor.cursor);
  if (editor.selected) {
    fillFields(editor, objectAt(*draft.factory(), *editor.selected));
  }
}

void change(Editor& editor, Draft& draft, RemoveAll /*intent*/) {
  select(editor, draft, std::nullopt);
  draft.apply(clearing(*draft.factory()));
}

void change(Editor& editor, Draft& draft, Undo /*intent*/) {
  draft.undo();
  change(editor, draft, SelectAt{editor.cursor});
}

void change(Editor& editor, Draft& draft, Redo /*intent*/) {
  draft.redo();
  change(editor, draft, SelectAt{editor.cursor});
}

void change(Editor& editor, Draft& draft, const TypeCoordinate& typed) {
  ui::Entry& entry = editor.coordinates.at(typed.axis) = {typed.text};
  const bool halfTyped = !typed.submitted && (trim(typed.text).empty() || trim(typed.text) == "-");
  if (halfTyped) {
    return;
  }
  if (const auto value = entry.accept(parseWhole(typed.text, -farthestCoordinate, farthestCoordinate))) {
    const auto coordinate = [&](Object& object) -> std::int32_t& {
      return typed.axis == 0 ? object.cell.x : object.cell.y;
    };
    amend(editor, draft, Gesture::TypeCell, coordinate, static_cast<std::int32_t>(*value));
  }
}

void change(Editor& editor, Draft& draft, const TypeName& typed) {
  editor.name = {typed.text};
  amend(
      editor, draft, Gesture::TypeName, [](Object& object) -> std::string& { return object.label.name; },
      trim(typed.text));
}

void change(Editor& editor, Draft& draft, const TypeRoute& typed) {
  auto route = parseRoute(typed.text);
  if (route && route->size() > longestTypedRoute) {
    route = failure("edit.route_too_long", {{"limit", longestTypedRoute}});
  }
  editor.route = {typed.text};
  if (const auto moves = editor.route.accept(std::move(route))) {
    amend(editor, draft, Gesture::TypeRoute, std::mem_fn(&Object::moves), *moves);
  }
}

}  // namespace

void edit(Editor& editor, Draft& draft, const EditorIntent& intent) {
  std::visit([&](const auto& asked) { change(editor, draft, asked); }, intent);
}

}  // namespace tapet::rats::screen

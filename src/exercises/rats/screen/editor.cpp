#include "exercises/rats/screen/editor.hpp"

#include <algorithm>
#include <array>

#include "exercises/rats/report/sentences.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {
namespace {

using rats::Cell;
using Tool = Editor::Tool;

struct ToolLook {
  Tool tool;
  std::string_view id;
  std::string_view nameKey;
  std::string_view hintKey;
  std::string_view texture;
  Icon icon = Icon::None;
};

constexpr std::array<ToolLook, 5> tools{{
    {Tool::Select, "tool-select", "edit.select", "edit.hint_select", "", Icon::Pointer},
    {Tool::Rat, "tool-rat", "edit.rat", "edit.hint_add", "rat"},
    {Tool::Cat, "tool-cat", "edit.cat", "edit.hint_add", "cat"},
    {Tool::Cheese, "tool-cheese", "edit.cheese", "edit.hint_add", "cheese"},
    {Tool::Remove, "tool-remove", "edit.remove", "edit.hint_remove", "", Icon::Bin},
}};

Cell within(Cell cell, CellRange range) {
  return {std::clamp(cell.x, range.first.x, range.last.x), std::clamp(cell.y, range.first.y, range.last.y)};
}

Cell withinLimits(Cell cell) {
  constexpr std::int32_t limit = rats::farthestCoordinate;
  return within(cell, {{-limit, -limit}, {limit, limit}});
}

bool drawTool(Ui& ui, Rect rect, const ToolLook& look, bool on) {
  const std::string name = ui.say(look.nameKey);
  ui.paint.fill(rect, on ? faded(colour::gold, 0.2F) : colour::control, controlRadius);
  if (on) {
    ui.paint.outline(rect, colour::gold, controlRadius, 2);
  }
  Rect rest = rect;
  const Point centre = rest.cutLeft(controlHeight).centre();
  if (!look.texture.empty()) {
    ui.paint.texture(look.texture, Rect::around(centre, 30, 30));
  }
  drawIcon(ui.paint, look.icon, centre, colour::text);
  if (rest.width > 0) {
    ui.paint.text(rest, name, style::strong);
  }
  const std::string id(look.id);
  ui.mirror.add({.id = id, .role = Role::Toggle, .rect = rect, .label = name, .on = on});
  return ui.mirror.take(id, Action::Kind::Press).has_value();
}

}  // namespace

std::optional<rats::Move> moveOfKey(std::string_view key) {
  constexpr std::array<std::string_view, 4> arrows{"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"};
  const auto found = static_cast<std::size_t>(std::ranges::find(arrows, key) - arrows.begin());
  return found < arrows.size() ? std::optional(rats::allMoves.at(found)) : std::nullopt;
}

CellRange Editor::floorAround(CellRange used) {
  const std::int32_t margin = floor_ || used.first != used.last ? 1 : 3;
  CellRange floor{{used.first.x - margin, used.first.y - margin}, {used.last.x + margin, used.last.y + margin}};
  if (floor_) {
    floor.include(floor_->first);
    floor.include(floor_->last);
  } else {
    cursor_ = withinLimits(used.first);
  }
  floor_ = floor;
  return floor;
}

std::optional<rats::Index> Editor::selectedRat() const {
  return selected_ && selected_->kind == rats::Kind::Rat ? std::optional(selected_->index) : std::nullopt;
}

void Editor::select(std::optional<rats::Handle> handle) {
  selected_ = handle;
  draft_.endGesture();
  if (handle) {
    form_.show(objectAt(*draft_.factory(), *handle));
  }
}

void Editor::selectNextAtCursor() {
  const std::vector<rats::Handle> here = objectsOn(*draft_.factory(), cursor_);
  const auto current = std::ranges::find(here, selected_);
  const bool wraps = current == here.end() || current + 1 == here.end();
  select(here.empty() ? std::nullopt : std::optional(wraps ? here.front() : current[1]));
}

void Editor::tap(Cell cell) {
  cursor_ = withinLimits(cell);
  if (tool_ == Tool::Select) {
    selectNextAtCursor();
  } else if (tool_ == Tool::Remove) {
    grab(cursor_);
    removeSelected();
  } else {
    rats::Edit edit = adding(*draft_.factory(), static_cast<rats::Kind>(tool_), std::array{cursor_});
    const rats::Handle added = edit.front().handle;
    draft_.apply(std::move(edit));
    select(added);
  }
}

bool Editor::grab(Cell cell) {
  const std::vector<rats::Handle> here = objectsOn(*draft_.factory(), cell);
  if (here.empty()) {
    select(std::nullopt);
    return false;
  }
  cursor_ = cell;
  select(std::ranges::contains(here, selected_) ? selected_ : here.front());
  return true;
}

void Editor::dragTo(Cell cell) {
  moveSelected(cell, "drag");
}

void Editor::moveSelected(Cell cell, std::string_view gesture) {
  cursor_ = withinLimits(cell);
  if (!selected_) {
    return;
  }
  if (rats::Object object = objectAt(*draft_.factory(), *selected_); object.cell != cursor_) {
    object.cell = cursor_;
    form_.show(object);
    draft_.replace(*selected_, std::move(object), gesture);
  }
}

void Editor::removeSelected() {
  if (selected_) {
    draft_.apply({{.handle = *selected_, .before = objectAt(*draft_.factory(), *selected_)}});
    select(std::nullopt);
  }
}

void Editor::travel(void (Draft::*way)()) {
  (draft_.*way)();
  grab(cursor_);
}

void Editor::pressKey(std::string_view key) {
  const bool carries = key.starts_with("Shift+");
  if (const auto move = moveOfKey(key.substr(carries ? 6 : 0))) {
    const Cell next = within(step(cursor_, *move), floor_.value_or(CellRange{cursor_, cursor_}));
    if (carries) {
      moveSelected(next, "keys");
    } else {
      cursor_ = withinLimits(next);
      grab(cursor_);
    }
  } else if (key == "Enter" || key == " ") {
    tap(cursor_);
  } else if (key == "Delete" || key == "Backspace") {
    removeSelected();
  } else if (key == "Control+z") {
    travel(&Draft::undo);
  } else if (key == "Control+y" || key == "Control+Shift+z") {
    travel(&Draft::redo);
  }
}

void Editor::drawCursor(Ui& ui, const Camera& camera) const {
  const Rect square = camera.square(Spot::of(cursor_), 1);
  ui.paint.outline(square.resized(std::max(square.width - 2, 8.0F), std::max(square.height - 2, 8.0F)),
                   selected_ ? colour::gold : colour::muted, camera.cell > 32 ? 6 : 0, 2);
}

std::string Editor::describeCursor(const Ui& ui) const {
  const std::string what = selected_ ? nameOf(ui.say, *draft_.factory(), *selected_) : ui.say("edit.nothing");
  return nameOf(cursor_) + ": " + what;
}

bool Editor::drawTools(Ui& ui, Rect row) {
  const auto widthOf = [&](const ToolLook& look) {
    return controlHeight + std::ceil(ui.paint.measure(ui.say(look.nameKey), style::strong)) + 14;
  };
  const float gap = row.width < 400 ? std::max(0.0F, (row.width - 7 * controlHeight) / 6) : 8;
  Button done = primary(ui.say("edit.done"));
  done.icon = row.width < 480 ? Icon::Tick : Icon::None;
  const Rect doneRect = row.cutRight(row.width < 480 ? controlHeight : 96, gap);
  const Rect undoRect = row.cutRight(controlHeight, gap);
  float needed = 0;
  for (const ToolLook& look : tools) {
    needed += widthOf(look) + gap;
  }
  const bool named = needed <= row.width;
  for (const ToolLook& look : tools) {
    if (drawTool(ui, row.cutLeft(named ? widthOf(look) : controlHeight, gap), look, look.tool == tool_)) {
      tool_ = look.tool;
    }
  }
  if (button(ui, undoRect,
             {.id = "undo", .label = ui.say("edit.undo"), .icon = Icon::Undo, .enabled = draft_.canUndo()})) {
    travel(&Draft::undo);
  }
  return button(ui, doneRect, done);
}

void Editor::drawPanel(Ui& ui, Column& column) {
  section(ui, column, selected_ ? nameOf(ui.say, *draft_.factory(), *selected_) : ui.say("edit.title"));
  if (selected_) {
    rats::Object object = objectAt(*draft_.factory(), *selected_);
    if (const auto field = form_.draw(ui, column, selected_->kind, object)) {
      cursor_ = object.cell;
      draft_.replace(*selected_, std::move(object), *field);
    }
  }
  const ToolLook& look = *std::ranges::find(tools, tool_, &ToolLook::tool);
  paragraph(ui, column, ui.say(look.hintKey), style::hint);

  const auto [left, right] = column.take(controlHeight, 8).halves(8);
  if (button(ui, left, {.id = "redo", .label = ui.say("edit.redo"), .enabled = draft_.canRedo()})) {
    travel(&Draft::redo);
  }
  const rats::Factory& factory = *draft_.factory();
  if (button(ui, right, {.id = "clear", .label = ui.say("edit.clear"), .enabled = !factory.isEmpty()})) {
    select(std::nullopt);
    draft_.apply(clearing(factory));
  }
}

}  // namespace tapet::ui

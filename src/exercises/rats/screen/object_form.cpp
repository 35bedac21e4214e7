#include "exercises/rats/screen/object_form.hpp"

#include "base/numbers/whole_numbers.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {
namespace {

/// A browser's field slows down on more.
constexpr std::size_t longestRoute = 10'000;

}  // namespace

void ObjectForm::show(const rats::Object& object) {
  coordinates_ = {{{std::to_string(object.cell.x)}, {std::to_string(object.cell.y)}}};
  name_ = {object.label.name};
  route_ = {object.moves.size() <= longestRoute ? rats::textOf(object.moves) : ""};
}

std::optional<std::string_view> ObjectForm::draw(Ui& ui, Column& column, rats::Kind kind, rats::Object& object) {
  std::optional<std::string_view> changed;
  if (kind == rats::Kind::Rat && drawRoute(ui, column, object.moves)) {
    changed = "route";
  }
  if (drawCell(ui, column, object.cell)) {
    changed = "cell";
  }
  if (kind == rats::Kind::Rat &&
      labelledField(ui, column, {.id = "rat-name", .label = ui.say("cards.name")}, name_).changed) {
    object.label.name = trim(name_.text);
    changed = "name";
  }
  return changed;
}

bool ObjectForm::drawCell(Ui& ui, Column& column, rats::Cell& cell) {
  // Not `digits`: a phone's number pad has no minus sign.
  const std::array<Field, 2> fields{{{.id = "x", .label = "x"}, {.id = "y", .label = "y"}}};
  const std::array targets{&cell.x, &cell.y};
  bool changed = false;
  fieldRow(ui, column, fields, coordinates_, [&](std::size_t i, Edit edit) {
    Entry& entry = coordinates_.at(i);
    const bool halfTyped = !edit.submitted && (trim(entry.text).empty() || trim(entry.text) == "-");
    if (halfTyped) {
      return;
    }
    if (const auto value = entry.accept(parseWhole(entry.text, -rats::farthestCoordinate, rats::farthestCoordinate))) {
      changed = std::exchange(*targets.at(i), static_cast<std::int32_t>(*value)) != *value || changed;
    }
  });
  return changed;
}

bool ObjectForm::drawRoute(Ui& ui, Column& column, std::vector<rats::Move>& route) {
  if (route.size() > longestRoute) {
    paragraph(ui, column, ui.say("edit.route_too_long", {{"limit", longestRoute}}), style::hint);
    return false;
  }
  const Field box{
      .id = "route", .label = ui.say("edit.route"), .example = ui.say("page.for_example", {{"text", "^>vv<"}})};
  bool changed = labelledField(ui, column, box, route_).changed;
  fieldError(ui, column, box.id, route_);

  // On many keyboards ^ is a dead key, and on a phone all four are hard to find.
  const std::array<Button, 4> arrows{{{.id = "add-up", .label = ui.say("edit.up"), .shortLabel = "↑"},
                                      {.id = "add-down", .label = ui.say("edit.down"), .shortLabel = "↓"},
                                      {.id = "add-left", .label = ui.say("edit.left"), .shortLabel = "←"},
                                      {.id = "add-right", .label = ui.say("edit.right"), .shortLabel = "→"}}};
  Rect row = column.take(controlHeight, 8);
  const float width = (row.width - 4 * 6) / 5;
  for (std::size_t i = 0; i < arrows.size(); ++i) {
    if (button(ui, row.cutLeft(width, 6), arrows.at(i))) {
      route_.text += static_cast<char>(rats::allMoves.at(i));
      changed = true;
    }
  }
  if (button(
          ui, row,
          {.id = "drop-move", .label = ui.say("edit.drop_move"), .icon = Icon::Backspace, .enabled = !route.empty()})) {
    route_.text = rats::textOf(std::span(route).first(route.size() - 1));
    changed = true;
  }

  const auto withinLimit = [](std::vector<rats::Move> moves) -> Result<std::vector<rats::Move>> {
    if (moves.size() > longestRoute) {
      return failure("edit.route_too_long", {{"limit", longestRoute}});
    }
    return moves;
  };
  auto typed = changed ? route_.accept(rats::parseRoute(route_.text).and_then(withinLimit)) : std::nullopt;
  if (!typed || *typed == route) {
    return false;
  }
  route = std::move(*typed);
  return true;
}

}  // namespace tapet::ui

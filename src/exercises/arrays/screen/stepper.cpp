#include "exercises/arrays/screen/stepper.hpp"

#include <cmath>

#include "base/numbers/whole_numbers.hpp"
#include "base/text/text.hpp"
#include "exercises/arrays/report/sentences.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {
namespace {

void drawPseudocode(Ui& ui, Column& column, const std::string& code, std::size_t current) {
  constexpr float indentWidth = 7;
  for (std::size_t number = 0; const std::string_view line : linesOf(code)) {
    const bool here = number++ == current;
    const std::string text(trim(line));
    Rect row = column.take(ui.phone ? 17 : 21);
    Node node{.rect = row, .label = here ? ui.say("step.current_line", {{"line", text}}) : text};
    if (here) {
      ui.paint.fill(row.inset(-8, 0), faded(colour::gold, 0.2F), 4);
      ui.paint.fill(row.inset(-8, 0).cutLeft(3), colour::gold, 1.5F);
    }
    row.cutLeft(indentWidth * toFloat(line.find_first_not_of(' ')));
    node.cut = !ui.paint.text(row, text, style::hint.in(here ? colour::text : colour::muted));
    ui.mirror.add(std::move(node));
  }
}

/// Side by side, in as many rows as they need.
void drawVariables(Ui& ui, Column& column, const std::vector<arrays::Variable>& variables) {
  constexpr float height = 24;
  constexpr float padding = 7;
  const TextStyle valueStyle = style::strong.sized(13);
  Rect row;
  for (const auto& [name, value] : variables) {
    const float nameWidth = std::ceil(ui.paint.measure(name, style::hint));
    const float width =
        std::min(column.width, nameWidth + 6 + std::ceil(ui.paint.measure(value, valueStyle)) + 2 * padding);
    row = row.width < width ? column.take(height, 4) : row;
    const Rect chip = row.cutLeft(width, 4);
    ui.paint.fill(chip, colour::control, 6);
    Rect inner = chip.inset(padding, 0);
    ui.paint.text(inner.cutLeft(nameWidth, 6), name, style::hint);
    ui.paint.text(inner, value, valueStyle);
    ui.mirror.add({.rect = chip, .label = std::string(name).append(" = ").append(value)});
  }
}

}  // namespace

void Stepper::start(std::size_t listing, std::size_t step) {
  on_ = true;
  listing_ = listing;
  timeline_.jumpTo(step);
}

void Stepper::stop() {
  on_ = false;
  timeline_.jumpTo(0);
}

void Stepper::advance(Ui& ui, const arrays::Steps& steps) {
  timeline_.advance(ui.clock, steps.count() - 1);
}

void Stepper::drawControls(Ui& ui, Rect row, const arrays::Steps& steps) {
  timeline_.drawControls(ui, row, steps.count() - 1);
  on_ = on_ || timeline_.playing() || timeline_.position() > 0;
}

void Stepper::drawCode(Ui& ui, Column& column, const arrays::Listings& listings,
                       const arrays::Operation& operation) const {
  const arrays::Steps steps(listings, operation);
  const arrays::Step step = steps.at(position());
  drawPseudocode(ui, column, ui.say(steps.pseudocodeKey()), step.line);

  // Both keep their room, so that what is under them does not jump from step to step.
  const TextStyle style = style::detail.in(colour::gold);
  const std::string sentence = describe(ui.say, listings, step);
  column.take(8);
  Column words =
      Column::in(column.take(std::max(2 * style.lineHeight(), paragraphHeight(ui, sentence, style, column.width)), 6));
  const Rect rect = words.take(paragraphHeight(ui, sentence, style, column.width));
  drawParagraph(ui, rect, sentence, style);
  // Speaking every step of a play would bury a screen reader.
  ui.spoken = timeline_.playing() ? "" : sentence;
  const float least = column.y + 56;
  drawVariables(ui, column, arrays::variablesOf(ui.say, listings, operation, step));
  column.y = std::max(column.y, least);
}

void Stepper::drawJump(Ui& ui, Column& column, const arrays::Steps& steps) {
  const Field box{
      .id = "step", .label = ui.say("step.go_to"), .example = std::to_string(position() + 1), .digits = true};
  const Edit edit = labelledField(ui, column, box, jump_);
  if ((edit.changed || edit.submitted) && !trim(jump_.text).empty()) {
    if (const auto number = jump_.accept(parseWhole(jump_.text, 1, static_cast<std::int64_t>(steps.count())))) {
      timeline_.jumpTo(static_cast<std::size_t>(*number - 1));
      jump_.text = edit.submitted ? "" : jump_.text;
    }
  }
  fieldError(ui, column, box.id, jump_);
}

}  // namespace tapet::ui

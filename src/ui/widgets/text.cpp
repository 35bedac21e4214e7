#include "ui/widgets/text.hpp"

#include "base/text/text.hpp"

namespace tapet::ui {
namespace {

constexpr TextStyle valueStyle = style::strong.sized(style::detail.size);

/// Enough for the three languages: their lower-case letters are all 32 above the capitals.
std::string inCapitals(std::string_view text) {
  std::string capitals;
  while (!text.empty()) {
    const char32_t character = takeCharacter(text);
    const bool lower = (character >= 'a' && character <= 'z') || (character >= U'à' && character <= U'ü');
    appendCharacter(capitals, lower ? character - 32 : character);
  }
  return capitals;
}

}  // namespace

void label(Ui& ui, Rect rect, const std::string& text, TextStyle style, Align align, Role role) {
  const bool fits = ui.paint.text(rect, text, style, align);
  ui.mirror.add({.role = role, .rect = rect, .label = text, .cut = !fits});
}

float paragraphHeight(const Ui& ui, std::string_view text, TextStyle style, float width) {
  return toFloat(ui.paint.wrap(text, style, width).size()) * style.lineHeight();
}

void drawParagraph(Ui& ui, Rect rect, std::string_view text, TextStyle style, Align align) {
  const auto lines = ui.paint.wrap(text, style, rect.width);
  rect = rect.resized(rect.width, toFloat(lines.size()) * style.lineHeight());
  for (const std::string_view line : lines) {
    ui.paint.text(rect.cutTop(style.lineHeight()), line, style, align);
  }
}

void paragraph(Ui& ui, Column& column, const std::string& text, TextStyle style) {
  const Rect rect = column.take(paragraphHeight(ui, text, style, column.width), 8);
  drawParagraph(ui, rect, text, style);
  ui.mirror.add({.rect = rect, .label = text});
}

void section(Ui& ui, Column& column, const std::string& title) {
  column.take(12);
  const Rect rect = column.take(20, 6);
  const bool fits = ui.paint.text(rect, inCapitals(title), style::section);
  ui.mirror.add({.role = Role::Heading, .rect = rect, .label = title, .cut = !fits});
}

void fact(Ui& ui, Column& column, const std::string& name, const std::string& value, Colour colour) {
  // A name may shrink a little. Past that, the value goes on a line of its own.
  const float needed = 0.88F * ui.paint.measure(name, style::detail) + 8 + ui.paint.measure(value, valueStyle);
  fact(ui, column.take(needed > column.width ? 2 * factHeight - 6 : factHeight), name, value, colour);
}

void fact(Ui& ui, Rect row, const std::string& name, const std::string& value, Colour colour) {
  Rect rest = row;
  const Rect valueRect = row.height > factHeight
                             ? rest.cutBottom(row.height / 2)
                             : rest.cutRight(std::min(ui.paint.measure(value, valueStyle), row.width * 0.7F), 8);
  const bool nameFits = ui.paint.text(rest, name, style::detail);
  const bool valueFits = ui.paint.text(valueRect, value, valueStyle.in(colour), Align::Right);
  ui.mirror.add({.rect = row, .label = name + ": " + value, .cut = !nameFits || !valueFits});
}

void note(Ui& ui, Column& column, const std::string& text) {
  constexpr float indent = 12;
  column.take(4);
  Column inner{column.x + indent, column.y, column.width - indent};
  paragraph(ui, inner, text, style::hint.in(colour::text));
  ui.paint.fill({column.x, column.y, 3, inner.y - column.y - 8}, colour::data, 1.5F);
  column.y = inner.y;
}

void announce(Ui& ui, Rect rect, const std::string& text, const std::string& id) {
  ui.mirror.add({.id = id, .role = Role::Status, .rect = rect, .label = text});
}

}  // namespace tapet::ui

#include "ui/widgets/sections.hpp"

#include <numeric>
#include <ranges>

#include "ui/widgets/text.hpp"

namespace tapet::ui {
namespace {

using Row = std::vector<std::string>;

constexpr float padding = 4;

/// Each column gets what its cells need, and an equal share of the rest. Headers may wrap.
std::vector<float> widthsOf(const Ui& ui, const std::vector<Row>& table, TextStyle style, float room) {
  std::vector<float> widths;
  for (std::size_t i = 0; i < table.front().size(); ++i) {
    float width = 0;
    for (const auto word : std::views::split(table.front()[i], ' ')) {
      width = std::max(width, ui.paint.measure(std::string_view(word), style));
    }
    for (const Row& row : table | std::views::drop(1)) {
      width = std::max(width, ui.paint.measure(row[i], style));
    }
    widths.push_back(width + 2 * padding + 1);
  }
  const float spare = (room - std::reduce(widths.begin(), widths.end())) / toFloat(widths.size());
  for (float& width : widths) {
    width += spare;
  }
  return widths;
}

void drawTable(Ui& ui, Column& column, const std::vector<Row>& table) {
  const TextStyle style = style::detail.sized(column.width < 400 ? 12 : 14);
  const std::vector<float> widths = widthsOf(ui, table, style, column.width);
  const Row& header = table.front();
  const auto alignOf = [](std::size_t i) { return i == 0 ? Align::Left : Align::Right; };

  float height = 0;
  for (std::size_t i = 0; i < header.size(); ++i) {
    height = std::max(height, paragraphHeight(ui, header[i], style, widths[i] - 2 * padding));
  }
  Rect rest = column.take(height + 8);
  for (std::size_t i = 0; i < header.size(); ++i) {
    drawParagraph(ui, rest.cutLeft(widths[i]).inset(padding, 0), header[i], style.in(colour::muted), alignOf(i));
  }

  for (std::size_t number = 1; number < table.size(); ++number) {
    Node node{.rect = column.take(26)};
    rest = node.rect;
    ui.paint.fill(rest, faded(colour::control, number % 2 == 1 ? 0.5F : 0), 4);
    for (std::size_t i = 0; const std::string& cell : table[number]) {
      node.cut |= !ui.paint.text(rest.cutLeft(widths[i]).inset(padding, 0), cell, style, alignOf(i));
      node.label += cell.empty() ? "" : (i == 0 ? "" : "; ") + header[i] + ": " + cell;
      ++i;
    }
    ui.mirror.add(std::move(node));
  }
  column.take(8);
}

}  // namespace

void drawSection(Ui& ui, Column& column, const Section& section) {
  for (const std::string& text : section.paragraphs) {
    paragraph(ui, column, text, style::body);
  }
  if (!section.table.empty()) {
    drawTable(ui, column, section.table);
  }
}

}  // namespace tapet::ui

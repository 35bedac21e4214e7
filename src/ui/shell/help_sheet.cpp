#include "ui/shell/help_sheet.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {
namespace {

void drawKey(Ui& ui, Column& column, const std::string& keys, const std::string& meaning) {
  const TextStyle keyStyle = style::strong.sized(14).in(colour::gold);
  const float keysWidth = std::min(190.0F, column.width * 0.38F);
  const float height = std::max(paragraphHeight(ui, keys, keyStyle, keysWidth),
                                paragraphHeight(ui, meaning, style::detail, column.width - keysWidth - 12));
  Rect row = column.take(height, 8);
  ui.mirror.add({.rect = row, .label = keys + ": " + meaning});
  drawParagraph(ui, row.cutLeft(keysWidth, 12), keys, keyStyle);
  drawParagraph(ui, row, meaning, style::detail);
}

/// A line is a paragraph; or after "# ", a heading; or around " | ", a key and what it does.
void drawLines(Ui& ui, Column& column, const std::string& text) {
  for (const std::string_view view : linesOf(text)) {
    const std::string line(view);
    if (line.starts_with("# ")) {
      section(ui, column, line.substr(2));
    } else if (const std::size_t bar = line.find(" | "); bar != std::string::npos) {
      drawKey(ui, column, line.substr(0, bar), line.substr(bar + 3));
    } else {
      paragraph(ui, column, line, style::body);
    }
  }
}

}  // namespace

void HelpSheet::open(bool keys) {
  showsKeys_ = keys;
  sheet_.open();
}

void HelpSheet::draw(Ui& ui, const Exercise& exercise) {
  const std::string title =
      showsKeys_ ? ui.say("page.keys") : ui.say("page.rules_of", {{"exercise", ui.say(exercise.titleKey)}});
  sheet_.draw(ui, title, [&](Column& column) {
    drawLines(ui, column, ui.say(showsKeys_ ? "page.key_list" : exercise.rulesKey));
    if (showsKeys_) {
      return;
    }
    column.take(8);
    const Button keys{.id = "list-keys", .label = ui.say("page.keys")};
    if (button(ui, column.take(controlHeight, 4).cutLeft(buttonWidth(ui, keys.label)), keys)) {
      openKeys();
      ui.mirror.requestFocus("sheet-close");
    }
    link(ui, column.take(controlHeight), "licences", ui.say("page.licences"), "notices.txt");
  });
}

}  // namespace tapet::ui

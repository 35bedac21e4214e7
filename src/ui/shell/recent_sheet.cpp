#include "ui/shell/recent_sheet.hpp"

#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"
#include "ui/workspace/data_menu.hpp"
#include "ui/workspace/workspace.hpp"

namespace tapet::ui {

void RecentSheet::drawButton(Ui& ui, Rect rect) {
  if (button(ui, rect, {.id = "recent", .label = ui.say("recent.open")})) {
    sheet_.open();
  }
}

void RecentSheet::drawSheet(Ui& ui) {
  sheet_.draw(ui, ui.say("recent.title"), [&](Column& column) {
    const OpenExercise& open = ui.workspace.current();
    paragraph(ui, column, ui.say("recent.about", {{"limit", RecentWork::mostEntries}}),
              style::detail.in(colour::muted));
    if (open.recent().entries().empty()) {
      paragraph(ui, column, ui.say("recent.none"), style::body);
    }
    drawEntries(ui, column);
    column.take(8);
    if (const auto& removed = open.recent().lastRemoved()) {
      const Button undo{.id = "undo-delete", .label = ui.say("recent.undo")};
      Rect row = column.take(controlHeight, 8);
      const Rect undoRect = row.cutRight(buttonWidth(ui, undo.label), 8);
      label(ui, row, ui.say("recent.deleted"), style::detail, Align::Left, Role::Alert);
      if (button(ui, undoRect, undo)) {
        ui.requests.emplace_back(UndoDelete{});
        ui.mirror.requestFocus("sheet-close");
      }
    }
    const Button again{.id = "start-again", .label = ui.say("recent.start_again")};
    if (button(ui, column.take(controlHeight, 8).cutLeft(buttonWidth(ui, again.label)), again)) {
      ui.requests.emplace_back(StartAgain{});
      sheet_.close();
    }
  });
}

void RecentSheet::drawEntries(Ui& ui, Column& column) {
  const OpenExercise& open = ui.workspace.current();
  for (std::size_t number = 0; const RecentWork::Item& entry : open.recent().entries()) {
    const bool onScreen = entry.id == open.entryId();
    const std::string date = ui.host.dateText(entry.changed, codeOf(ui.say.language()));
    const ListItem item{.id = "recent-" + std::to_string(number++),
                        .name = titleOf(ui.say, open.exercise(), entry.summary),
                        .detail = entry.unstored.empty() ? date : ui.say("recent.unstored"),
                        .value = onScreen ? ui.say("recent.on_screen") : "",
                        .colour = colour::gold};
    Rect row = column.take(controlHeight + 12, 4);
    const Rect binRect = row.cutRight(controlHeight, 4).resized(controlHeight, controlHeight);
    if (listItem(ui, row, item)) {
      sheet_.close();
      if (!onScreen) {
        ui.requests.emplace_back(OpenRecent{entry.id});
      }
    }
    const Button bin{.id = "delete-" + entry.id,
                     .label = ui.say("recent.delete", {{"name", item.name}}),
                     .look = Look::Quiet,
                     .icon = Icon::Bin};
    if (button(ui, binRect, bin)) {
      // The work on screen is always in the list, so clear the screen before deleting its entry.
      if (onScreen) {
        ui.requests.emplace_back(StartAgain{});
      }
      ui.requests.emplace_back(DeleteRecent{entry.id});
      ui.mirror.requestFocus("undo-delete");
    }
  }
}

}  // namespace tapet::ui

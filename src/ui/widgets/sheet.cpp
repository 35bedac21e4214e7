#include "ui/widgets/sheet.hpp"

#include <cmath>

#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {

void Sheet::open() {
  open_ = true;
  scrollToTop();
}

void Sheet::draw(Ui& ui, const std::string& title, const std::function<void(Column&)>& content) {
  if (!open_) {
    return;
  }
  constexpr float header = 64;
  constexpr float footer = 16;
  const float padding = ui.phone ? 16 : 28;
  const Rect room = ui.page.inset(ui.phone ? 8 : 24);
  const Rect sheet =
      room.resized(std::min(room.width, 680.0F), std::min(room.height, header + contentHeight_ + footer));
  ui.paint.fill(ui.page, faded(colour::black, 0.62F));
  ui.paint.fill(sheet, colour::panel, panelRadius);
  ui.paint.outline(sheet, colour::control, panelRadius);

  ui.mirror.within({.id = "sheet", .role = Role::Dialog, .rect = sheet, .label = title}, [&](Node& /*node*/) {
    Rect body = sheet;
    Rect bar = body.cutTop(header).inset(10);
    body.cutBottom(footer);
    const Rect closer = bar.cutRight(controlHeight);
    bar.cutLeft(padding - 10);
    label(ui, bar, title, style::title, Align::Left, Role::Heading);
    const Button cross{.id = "sheet-close", .label = ui.say("page.close"), .look = Look::Quiet, .icon = Icon::Cross};
    if (button(ui, closer, cross) || ui.mirror.take("sheet", Action::Kind::Dismiss)) {
      close();
    }
    scroller_.draw(ui, body, title, colour::panel, [&](Column& column) {
      Column inner{column.x + padding, column.y, column.width - 2 * padding};
      content(inner);
      const float height = std::round(inner.y - column.y);
      if (height != contentHeight_) {
        contentHeight_ = height;
        ui.clock.redraw();
      }
      column.y = inner.y;
    });
  });
}

}  // namespace tapet::ui

#include "ui/shell/notices.hpp"

#include <algorithm>

#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {

void Notices::offerUnread(const std::string& text) {
  unread_ += unread_.contains(text + '\n') ? "" : text + '\n';
}

void Notices::draw(Ui& ui, Rect& area) {
  if (notices_.empty()) {
    return;
  }
  std::string text;
  for (const auto& [error, subject] : notices_) {
    text += (text.empty() ? "" : "\n") + ui.say.explain(error, subject);
  }
  constexpr float padding = 16;
  constexpr float gap = 8;
  constexpr float rowHeight = controlHeight + 8;
  const Button download{.id = "save-unread", .label = ui.say("saved.download")};
  const float downloadWidth = unread_.empty() ? 0 : buttonWidth(ui, download.label) + gap;
  const float room = area.width - padding - rowHeight;
  const bool downloadBelow = !unread_.empty() && room - downloadWidth < 400;
  const float textHeight = paragraphHeight(ui, text, style::detail, room - (downloadBelow ? 0 : downloadWidth));

  Rect strip = area.cutTop(std::max(rowHeight, textHeight + 20) + (downloadBelow ? rowHeight : 0), gap);
  ui.paint.fill(strip, rgb(0x3a2325), controlRadius);
  ui.paint.outline(strip, faded(colour::loss, 0.7F), controlRadius);
  const Rect below = downloadBelow ? strip.cutBottom(rowHeight).moved({0, -4}) : Rect();
  const Rect closeRect = strip.cutRight(rowHeight).resized(controlHeight, controlHeight);
  Rect downloadRect = (downloadBelow ? below : strip.cutRight(downloadWidth)).moved({gap, 0});
  strip.cutLeft(padding);
  drawParagraph(ui, strip, text, style::detail);
  ui.mirror.add({.id = "notice", .role = Role::Alert, .rect = strip.inset(0, 4), .label = text});

  downloadRect = downloadRect.cutLeft(downloadWidth - gap).resized(downloadWidth - gap, controlHeight);
  if (!unread_.empty() && button(ui, downloadRect, download)) {
    ui.host.saveFile("tapet-unread.txt", unread_);
  }
  if (button(ui, closeRect,
             {.id = "dismiss", .label = ui.say("page.dismiss"), .look = Look::Quiet, .icon = Icon::Cross})) {
    clear();
  }
}

}  // namespace tapet::ui

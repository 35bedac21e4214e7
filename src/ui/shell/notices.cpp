#include "ui/shell/notices.hpp"

#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {

void Notices::draw(Ui& ui, Rect& area) {
  if (notices_.empty()) {
    return;
  }
  std::string text;
  for (const auto& [error, subject] : notices_) {
    text += (text.empty() ? "" : "\n") + ui.say.explain(error, subject);
  }
  constexpr float padding = 16;
  const float textHeight = paragraphHeight(ui, text, style::detail, area.width - padding - controlHeight - 4);
  Rect strip = area.cutTop(std::max(controlHeight + 4, textHeight + 20), 8);
  ui.paint.fill(strip, rgb(0x3a2325), controlRadius);
  ui.paint.outline(strip, faded(colour::loss, 0.7F), controlRadius);
  const Rect closer = strip.cutRight(controlHeight + 4).resized(controlHeight, controlHeight);
  strip.cutLeft(padding);
  drawParagraph(ui, strip, text, style::detail);
  ui.mirror.add({.id = "notice", .role = Role::Alert, .rect = strip, .label = text});
  if (button(ui, closer,
             {.id = "dismiss", .label = ui.say("page.dismiss"), .look = Look::Quiet, .icon = Icon::Cross})) {
    clear();
  }
}

void drawLoading(Ui& ui, Rect& area, Loader& loader) {
  const auto progress = loader.progress();
  if (!progress) {
    return;
  }
  Rect strip = area.cutTop(controlHeight, 8);
  const Button cancel{.id = "cancel", .label = ui.say("page.cancel")};
  const Rect cancelRect = strip.cutRight(buttonWidth(ui, cancel.label), 8);
  progressBar(ui, strip, *progress, ui.say("page.reading", {{"percent", static_cast<int>(*progress * 100)}}));
  if (button(ui, cancelRect, cancel)) {
    loader.cancel();
  }
}

}  // namespace tapet::ui

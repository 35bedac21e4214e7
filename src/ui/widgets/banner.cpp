#include "ui/widgets/banner.hpp"

#include <algorithm>

#include "ui/widgets/text.hpp"

namespace tapet::ui {

std::string drawBanner(Ui& ui, Rect& area, const Banner& banner) {
  constexpr float padding = 16;
  constexpr float gap = 8;
  constexpr float rowHeight = controlHeight + 8;
  float offersWidth = 0;
  for (const Button& offer : banner.offers) {
    offersWidth += buttonWidth(ui, offer.label) + gap;
  }
  const float across = area.width - padding - rowHeight;
  const bool offersBelow = !banner.offers.empty() && across - offersWidth < 400;
  const float textHeight = paragraphHeight(ui, banner.text, style::detail, across - (offersBelow ? 0 : offersWidth));
  Rect strip = area.cutTop(std::max(rowHeight, textHeight + 20) + (offersBelow ? rowHeight : 0), gap);
  ui.paint.fill(strip, rgb(banner.isError ? 0x3a2325 : 0x182a3b), controlRadius);
  ui.paint.outline(strip, faded(banner.isError ? colour::loss : colour::data, 0.7F), controlRadius);

  Rect offers = offersBelow ? strip.cutBottom(rowHeight).moved({0, -4}).inset(gap, 0) : Rect();
  const Rect closer = strip.cutRight(rowHeight).resized(controlHeight, controlHeight);
  offers = offersBelow ? offers : strip.cutRight(offersWidth).moved({gap, 0});
  strip.cutLeft(padding);
  drawParagraph(ui, strip, banner.text, style::detail);
  ui.mirror.add({.id = banner.id, .role = Role::Alert, .rect = strip.inset(0, 4), .label = banner.text});

  std::string pressed;
  const float squeeze = std::min(1.0F, (offers.width + gap) / std::max(offersWidth, 1.0F));
  for (const Button& offer : banner.offers) {
    const float width = (buttonWidth(ui, offer.label) + gap) * squeeze - gap;
    pressed = button(ui, offers.cutLeft(width, gap).resized(width, controlHeight), offer) ? offer.id : pressed;
  }
  const Button cross{.id = banner.closerId, .label = ui.say("page.dismiss"), .look = Look::Quiet, .icon = Icon::Cross};
  return button(ui, closer, cross) ? cross.id : pressed;
}

}  // namespace tapet::ui

#include "ui/draw/icons.hpp"

#include <array>

namespace tapet::ui {

void drawIcon(Painter& paint, Icon icon, Point centre, Colour colour) {
  const auto at = [&](float x, float y) { return centre + Point(x, y); };
  constexpr float stroke = 2;
  switch (icon) {
    case Icon::None: break;
    case Icon::Back: paint.triangle(at(5, -7), at(5, 7), at(-7, 0), colour); break;
    case Icon::Forward: paint.triangle(at(-5, -7), at(7, 0), at(-5, 7), colour); break;
    case Icon::Down: paint.line(std::array{at(-4.5F, -2), at(0, 2.5F), at(4.5F, -2)}, colour, stroke); break;
    case Icon::Plus: paint.line(at(0, -6), at(0, 6), colour, stroke); [[fallthrough]];
    case Icon::Minus: paint.line(at(-6, 0), at(6, 0), colour, stroke); break;
    case Icon::Tick: paint.line(std::array{at(-6, 0), at(-2, 4.5F), at(6, -4.5F)}, colour, stroke); break;
    case Icon::Cross:
      paint.line(at(-5.5F, -5.5F), at(5.5F, 5.5F), colour, stroke);
      paint.line(at(-5.5F, 5.5F), at(5.5F, -5.5F), colour, stroke);
      break;
  }
}

}  // namespace tapet::ui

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
    case Icon::Pointer:
      paint.triangle(at(-6, -9), at(7, 2), at(-6, 8), colour);
      paint.line(at(-1, 2), at(3, 10), colour, 3);
      break;
    case Icon::Bin:
      paint.line(std::array{at(-6, -5), at(-5, 8), at(5, 8), at(6, -5)}, colour, stroke);
      paint.line(at(-8, -5), at(8, -5), colour, stroke);
      paint.line(at(-3, -8), at(3, -8), colour, stroke);
      break;
    case Icon::Undo:
      paint.line(std::array{at(-6, -3), at(3, -3), at(6, -1.7F), at(7.5F, 1.5F), at(6, 4.7F), at(3, 6), at(-3, 6)},
                 colour, stroke);
      paint.line(std::array{at(-3, -7.5F), at(-7.5F, -3), at(-3, 1.5F)}, colour, stroke);
      break;
    case Icon::Backspace:
      paint.line(std::array{at(0, -7), at(-4, -7), at(-10, 0), at(-4, 7), at(9, 7), at(9, -7), at(0, -7)}, colour,
                 1.5F);
      paint.line(at(-1, -3), at(5, 3), colour, 1.5F);
      paint.line(at(-1, 3), at(5, -3), colour, 1.5F);
      break;
    case Icon::Cross:
      paint.line(at(-5.5F, -5.5F), at(5.5F, 5.5F), colour, stroke);
      paint.line(at(-5.5F, 5.5F), at(5.5F, -5.5F), colour, stroke);
      break;
  }
}

}  // namespace tapet::ui

#include "ui/widgets/scroller.hpp"

#include <cmath>
#include <limits>
#include <utility>

namespace tapet::ui {

void Scroller::jumpToEnd() {
  jump_ = std::numeric_limits<float>::max();
}

void Scroller::follow(Ui& ui) {
  while (const auto scroll = ui.mirror.take(id_, Action::Kind::Scroll)) {
    offset_ = std::max(0.0F, toFloat(scroll->number));
  }
}

void Scroller::draw(Ui& ui, Rect rect, const std::string& label, Colour backdrop,
                    const std::function<void(Column&)>& content) {
  follow(ui);
  ui.mirror.within(
      {.id = id_, .role = Role::Scroller, .rect = rect, .label = label, .number = offset_}, [&](Node& node) {
        const float top = rect.y - offset_;
        Column column{rect.x, top, rect.width};
        const auto jump = std::exchange(jump_, std::nullopt);
        ui.paint.clipped(rect, [&] { content(column); });

        const float height = std::round(column.y - top);
        const float furthest = std::max(0.0F, height - std::floor(rect.height));
        const float wanted = std::clamp(jump.value_or(offset_), 0.0F, furthest);
        // Another screen may have used the same element and left it scrolled.
        node.jumped = !std::exchange(drawn_, true);
        if (std::abs(wanted - offset_) >= 1) {
          offset_ = wanted;
          node.jumped = true;
          ui.clock.redraw();
        }
        node.number = offset_;
        node.extent = height;

        constexpr float fade = 24;
        if (offset_ + 2 < furthest) {
          ui.paint.gradient({rect.x, rect.bottom() - fade, rect.width, fade}, faded(backdrop, 0), backdrop);
        }
      });
}

void Scroller::drawRows(Ui& ui, Rect rect, const std::string& label, std::size_t count, float rowHeight,
                        const std::function<void(Rect, std::size_t)>& row) {
  // Floats and browsers both fail on very tall content. Above this height, the scroll position is scaled.
  constexpr double tallest = 2'000'000;
  const double fullHeight = static_cast<double>(count) * rowHeight;
  const double height = std::min(fullHeight, tallest);
  const double stretch = fullHeight > tallest ? (fullHeight - rect.height) / (tallest - rect.height) : 1;
  if (const auto shown = std::exchange(rowToShow_, std::nullopt)) {
    const double rowsAbove = std::floor(rect.height / rowHeight / 2);
    jumpTo(toFloat((static_cast<double>(*shown) - rowsAbove) * rowHeight / stretch));
  }

  draw(ui, rect, label, faded(colour::black, 0), [&](Column& column) {
    column.take(toFloat(height));
    const double above = offset_ * stretch;
    for (auto i = static_cast<std::size_t>(above / rowHeight); i < count; ++i) {
      const float y = toFloat(static_cast<double>(i) * rowHeight - above);
      if (y >= rect.height) {
        break;
      }
      row({rect.x, rect.y + y, rect.width, rowHeight}, i);
    }
  });
}

}  // namespace tapet::ui

#include "ui/draw/painter.hpp"

#include <array>
#include <cfloat>
#include <cmath>
#include <memory>
#include <string>

#include "base/text/text.hpp"

namespace tapet::ui {

Painter::Painter(const Fonts& fonts, Textures& textures, float pixelRatio)
    : fonts_(fonts), textures_(textures), ratio_(pixelRatio), list_(*ImGui::GetBackgroundDrawList()) {}

Point Painter::snapped(Point point) const {
  return {std::round(point.x * ratio_), std::round(point.y * ratio_)};
}

void Painter::fill(Rect rect, Colour colour, float radius) {
  list_.AddRectFilled(snapped(rect.topLeft()), snapped(rect.bottomRight()), colour, radius * ratio_);
}

void Painter::outline(Rect rect, Colour colour, float radius, float thickness) {
  const float width = std::max(1.0F, std::round(thickness * ratio_));
  const Point inward((width - 1) / 2, (width - 1) / 2);
  list_.AddRect(snapped(rect.topLeft()) + inward, snapped(rect.bottomRight()) - inward, colour,
                radius * ratio_ - inward.x, 0, width);
}

void Painter::gradient(Rect rect, Colour top, Colour bottom) {
  list_.AddRectFilledMultiColor(snapped(rect.topLeft()), snapped(rect.bottomRight()), top, top, bottom, bottom);
}

void Painter::disc(Point centre, float radius, Colour colour) {
  list_.AddCircleFilled(centre * ratio_, radius * ratio_, colour);
}

void Painter::triangle(Point a, Point b, Point c, Colour colour) {
  list_.AddTriangleFilled(a * ratio_, b * ratio_, c * ratio_, colour);
}

void Painter::line(std::span<const Point> points, Colour colour, float thickness) {
  for (const Point point : points) {
    list_.PathLineTo(point * ratio_);
  }
  list_.PathStroke(colour, 0, thickness * ratio_);
}

void Painter::line(Point from, Point to, Colour colour, float thickness) {
  line(std::array{from, to}, colour, thickness);
}

void Painter::dashes(Point from, Point to, Colour colour, float thickness, float period) {
  const int count = std::max(1, static_cast<int>(std::round(std::hypot(to.x - from.x, to.y - from.y) / period)));
  const Point stride = (to - from) / toFloat(count);
  for (int i = 0; i < count; ++i) {
    line(from + stride * (toFloat(i) + 0.25F), from + stride * (toFloat(i) + 0.75F), colour, thickness);
  }
}

void Painter::texture(std::string_view name, Rect rect, Colour tint, float radius) {
  const Point size = snapped({rect.width, rect.height});
  // The only rounded texture is the green table, which is large and has no detail to lose.
  constexpr float enough = 512;
  const ImFontAtlasRect place =
      textures_.find(name, radius > 0 ? Point(std::min(size.x, enough), std::min(size.y, enough)) : size);
  const Point corner = snapped(rect.topLeft());
  // A stretched picture would blend with the empty pixels around it in the atlas.
  const Point edge = radius > 0 ? ImGui::GetIO().Fonts->TexUvScale : Point();
  list_.AddImageRounded(ImGui::GetIO().Fonts->TexRef, corner, corner + size, place.uv0 + edge, place.uv1 - edge, tint,
                        radius * ratio_);
}

void Painter::mosaic(Point corner, float side, std::size_t columns, std::span<const Colour> colours) {
  const auto edge = [&](float origin, std::size_t position) {
    return std::floor((origin + toFloat(position) * side) * ratio_);
  };
  const auto shown = static_cast<int>(std::ssize(colours) - std::ranges::count(colours, Colour{0}));
  list_.PrimReserve(6 * shown, 4 * shown);
  for (std::size_t row = 0; row * columns < colours.size(); ++row) {
    const float top = edge(corner.y, row);
    const float bottom = edge(corner.y, row + 1) - 1;
    for (std::size_t column = 0; column < columns; ++column) {
      if (const Colour colour = colours[row * columns + column]; colour != 0) {
        list_.PrimRect({edge(corner.x, column), top}, {edge(corner.x, column + 1) - 1, bottom}, colour);
      }
    }
  }
}

void Painter::tiles(std::string_view name, Rect rect) {
  // A whole number of device pixels, or the joins would show.
  const float side = (ratio_ > 1.5F ? 256.0F : 128.0F) / ratio_;
  clipped(rect, [&] {
    const Point origin = snapped(rect.topLeft()) / ratio_;
    for (int row = 0; toFloat(row) * side < rect.height; ++row) {
      for (int column = 0; toFloat(column) * side < rect.width; ++column) {
        texture(name, {origin.x + toFloat(column) * side, origin.y + toFloat(row) * side, side, side});
      }
    }
  });
}

float Painter::fontSize(TextStyle style) const {
  return std::max(1.0F, std::round(style.size * linePerEm * ratio_));
}

float Painter::measure(std::string_view text, TextStyle style) const {
  if (text.empty()) {
    return 0;
  }
  ImFont& font = *fonts_.of(style.weight);
  return font.CalcTextSizeA(fontSize(style), FLT_MAX, 0, std::to_address(text.begin()), std::to_address(text.end())).x /
         ratio_;
}

std::string_view Painter::fitting(std::string_view text, TextStyle style, float width) const {
  const char* const start = std::to_address(text.begin());
  const char* rest = start;
  fonts_.of(style.weight)->CalcTextSizeA(fontSize(style), width * ratio_, 0, start, std::to_address(text.end()), &rest);
  return {start, rest};
}

std::vector<std::string_view> Painter::wrap(std::string_view text, TextStyle style, float width) const {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view paragraph = text.substr(0, text.find('\n'));
    std::size_t length = fitting(paragraph, style, width).size();
    if (length < paragraph.size()) {
      const std::size_t space = paragraph.rfind(' ', length);
      length = space != std::string_view::npos && space > 0 ? space : std::max(length, sequenceLength(paragraph));
    }
    lines.push_back(text.substr(0, length));
    text.remove_prefix(length);
    text.remove_prefix(!text.empty() && (length == 0 || isSpace(text.front())) ? 1 : 0);
  }
  return lines;
}

bool Painter::text(Rect rect, std::string_view text, TextStyle style, Align align) {
  const float room = rect.width + 0.5F;
  const float smallest = style.size * 0.82F;
  float width = measure(text, style);
  while (width > room && style.size - 1 >= smallest) {
    style.size -= 1;
    width = measure(text, style);
  }
  const bool fits = width <= room;
  const std::string shown =
      fits ? std::string(text) : std::string(fitting(text, style, room - measure("…", style))) + "…";

  const float slack = rect.width - (fits ? width : measure(shown, style));
  const float x = rect.x + slack * toFloat(align) / 2;
  const float size = fontSize(style);
  list_.AddText(fonts_.of(style.weight), size, snapped({x, rect.centre().y - size / ratio_ / 2}), style.colour,
                shown.c_str());
  return fits;
}

void Painter::clipped(Rect rect, const std::function<void()>& draw) {
  list_.PushClipRect(snapped(rect.topLeft()), snapped(rect.bottomRight()), true);
  draw();
  list_.PopClipRect();
}

void Painter::posed(Point pivot, const Pose& pose, const std::function<void()>& draw) {
  const int first = list_.VtxBuffer.Size;
  draw();
  const float sine = std::sin(pose.angle);
  const float cosine = std::cos(pose.angle);
  for (int i = first; i < list_.VtxBuffer.Size; ++i) {
    ImDrawVert& vertex = list_.VtxBuffer[i];
    const Point arm = (vertex.pos - pivot * ratio_) * pose.scale;
    vertex.pos = (pivot + pose.shift) * ratio_ + Point(arm.x * cosine - arm.y * sine, arm.x * sine + arm.y * cosine);
    vertex.col = faded(vertex.col, pose.opacity);
  }
}

}  // namespace tapet::ui

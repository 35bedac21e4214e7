// The page's colours, type and measures. web/style.css repeats the few that a live field needs.
#pragma once

#include <algorithm>
#include <cstdint>

#include <imgui.h>

#include "ui/host.hpp"

namespace tapet::ui {

using Colour = ImU32;

[[nodiscard]] constexpr Colour rgb(std::uint32_t hex) {
  return IM_COL32(hex >> 16, (hex >> 8) & 0xFF, hex & 0xFF, 0xFF);
}

[[nodiscard]] constexpr Colour faded(Colour colour, float opacity) {
  const float alpha = static_cast<float>(colour >> IM_COL32_A_SHIFT) * std::clamp(opacity, 0.0F, 1.0F);
  return (colour & ~IM_COL32_A_MASK) | (static_cast<Colour>(alpha) << IM_COL32_A_SHIFT);
}

namespace colour {
inline constexpr Colour page = rgb(0x12171a);
inline constexpr Colour panel = rgb(0x1b2226);
inline constexpr Colour control = rgb(0x2a343a);
inline constexpr Colour edge = rgb(0x46555d);
inline constexpr Colour text = rgb(0xeaf0ee);
inline constexpr Colour muted = rgb(0x9aaba6);
inline constexpr Colour gold = rgb(0xe9b949);
inline constexpr Colour onGold = rgb(0x231a04);
inline constexpr Colour feltShade = rgb(0x041f15);
inline constexpr Colour onFelt = rgb(0xd7eadf);
inline constexpr Colour win = rgb(0x5fd39a);
inline constexpr Colour loss = rgb(0xff8a80);
inline constexpr Colour data = rgb(0x6cb6ff);
inline constexpr Colour white = rgb(0xffffff);
inline constexpr Colour black = rgb(0x000000);
}  // namespace colour

struct TextStyle {
  /// As in CSS.
  float size = 15;
  Weight weight = Weight::Regular;
  Colour colour = colour::text;

  [[nodiscard]] constexpr TextStyle in(Colour other) const { return {size, weight, other}; }
  [[nodiscard]] constexpr TextStyle sized(float other) const { return {other, weight, colour}; }
  [[nodiscard]] constexpr float lineHeight() const { return static_cast<float>(static_cast<int>(size * 1.45F)); }
};

namespace style {
inline constexpr TextStyle title{20, Weight::Bold};
inline constexpr TextStyle strong{15, Weight::Bold};
inline constexpr TextStyle body{15};
inline constexpr TextStyle detail{14};
inline constexpr TextStyle hint{13, Weight::Regular, colour::muted};
inline constexpr TextStyle section{12, Weight::Bold, colour::muted};
inline constexpr TextStyle caption{16, Weight::Bold, colour::onFelt};
}  // namespace style

/// High enough for a finger.
inline constexpr float controlHeight = 44;
inline constexpr float controlRadius = 8;
inline constexpr float panelRadius = 12;

}  // namespace tapet::ui

#pragma once

#include <array>
#include <string>

#include <imgui.h>

#include "ui/host.hpp"

namespace tapet::ui {

/// ImGui measures a font from its ascent to its descent. In Inter that is this many ems.
inline constexpr float linePerEm = 1.21F;

/// Inter in two weights. The host draws any character that Inter lacks.
class Fonts {
 public:
  explicit Fonts(Host& host);

  [[nodiscard]] ImFont* of(Weight weight) const { return fonts_.at(static_cast<std::size_t>(weight)); }

 private:
  /// ImGui reads these for as long as it lives.
  std::array<std::string, 2> files_;
  std::array<ImFont*, 2> fonts_{};
};

}  // namespace tapet::ui

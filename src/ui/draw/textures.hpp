// The SVG drawings, rasterised by the host at the size they are shown. They live in ImGui's font
// atlas, so the whole page is one texture and ImGui knows how to upload it again.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <tuple>

#include <imgui.h>

#include "ui/host.hpp"

namespace tapet::ui {

class Textures {
 public:
  explicit Textures(Host& host) : host_(host) {}

  /// Where the drawing is in the atlas, at about this many device pixels. Use it at once: it may move.
  [[nodiscard]] ImFontAtlasRect find(std::string_view name, ImVec2 size);

  /// Calls `visit` with each drawing in the atlas, and its place.
  void forEach(const std::function<void(const std::string&, const ImFontAtlasRect&)>& visit) const;

 private:
  struct Entry {
    ImFontAtlasRectId id = ImFontAtlasRectId_Invalid;
    int lastUsedFrame = 0;
  };

  [[nodiscard]] ImFontAtlasRectId add(std::string_view name, int width, int height);
  void forgetUnused();

  Host& host_;
  std::map<std::tuple<std::string, int, int>, Entry> entries_;
};

}  // namespace tapet::ui

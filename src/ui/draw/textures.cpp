#include "ui/draw/textures.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace tapet::ui {
namespace {

/// Rounds up by at most an eighth, so that zooming does not make a new picture for every frame.
int roundedSize(float pixels) {
  constexpr float largest = 1024;
  const auto size = static_cast<unsigned>(std::clamp(std::round(pixels), 1.0F, largest));
  const unsigned step = std::max(1U, std::bit_floor(size) / 8);
  return static_cast<int>((size + step - 1) / step * step);
}

}  // namespace

ImFontAtlasRect Textures::find(std::string_view name, ImVec2 size) {
  const int width = roundedSize(size.x);
  const int height = roundedSize(size.y);
  const auto [entry, isNew] = entries_.try_emplace({std::string(name), width, height});
  entry->second.lastUsedFrame = ImGui::GetFrameCount();
  if (isNew) {
    forgetUnused();
    entry->second.id = add(name, width, height);
  }
  ImFontAtlasRect place;
  ImGui::GetIO().Fonts->GetCustomRect(entry->second.id, &place);
  return place;
}

void Textures::forEach(const std::function<void(const std::string&, const ImFontAtlasRect&)>& visit) const {
  for (const auto& [key, entry] : entries_) {
    if (ImFontAtlasRect place; ImGui::GetIO().Fonts->GetCustomRect(entry.id, &place)) {
      visit(std::get<std::string>(key), place);
    }
  }
}

ImFontAtlasRectId Textures::add(std::string_view name, int width, int height) {
  const Bitmap bitmap = host_.texture(name, width, height);
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontAtlasRect place;
  const ImFontAtlasRectId id = atlas.AddCustomRect(width, height, &place);
  const auto rowBytes = static_cast<std::size_t>(width) * 4;
  for (int row = 0; row < height && id != ImFontAtlasRectId_Invalid; ++row) {
    std::memcpy(atlas.TexData->GetPixelsAt(place.x, place.y + row),
                &bitmap.pixels.at(static_cast<std::size_t>(row) * rowBytes), rowBytes);
  }
  return id;
}

void Textures::forgetUnused() {
  constexpr std::size_t worthKeeping = 64;
  if (entries_.size() <= worthKeeping) {
    return;
  }
  std::erase_if(entries_, [](const auto& item) {
    const bool unused = item.second.lastUsedFrame < ImGui::GetFrameCount() - 1;
    if (unused) {
      ImGui::GetIO().Fonts->RemoveCustomRect(item.second.id);
    }
    return unused;
  });
}

}  // namespace tapet::ui

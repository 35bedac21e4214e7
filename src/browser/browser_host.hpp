#pragma once

#include <utility>

#include <emscripten/val.h>

#include "ui/host.hpp"

namespace tapet::browser {

/// Passes each request on to the object that web/host.js makes.
class BrowserHost final : public ui::Host {
 public:
  explicit BrowserHost(emscripten::val script) : script_(std::move(script)) {}

  std::string font(ui::Weight weight) override;
  ui::Bitmap texture(std::string_view name, int width, int height) override;
  std::string png(std::string_view name, int width, int height) override;
  std::string settings() override;
  ui::Bitmap glyph(char32_t character, int height) override;
  std::optional<std::string> addressParameter(std::string_view name) override;
  void setAddressParameter(std::string_view name, std::string_view value) override;
  std::vector<std::string> locales() override;
  Seed newSeed() override;
  void fetchData(ui::Ticket ticket, std::string_view name) override;
  void pickFile() override;
  void saveFile(std::string_view name, std::string_view text) override;
  void copy(std::string_view text) override;

 private:
  emscripten::val script_;
};

}  // namespace tapet::browser

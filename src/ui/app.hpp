// The whole page, with no window: the host sends it actions and files, and asks it for frames.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "exercises/arrays/screen/screen.hpp"
#include "exercises/cards/screen/screen.hpp"
#include "exercises/craps/screen/screen.hpp"
#include "exercises/rats/screen/screen.hpp"
#include "ui/inbox.hpp"
#include "ui/keeping/memory.hpp"
#include "ui/shell/address.hpp"
#include "ui/shell/settings.hpp"
#include "ui/shell/shell.hpp"

namespace tapet::ui {

struct Viewport {
  /// In CSS pixels.
  float width = 0;
  float height = 0;
  float pixelRatio = 1;
  Time now = 0;
  bool reducedMotion = false;
};

class App {
 public:
  explicit App(Host& host);

  /// Builds ImGui's draw data and the mirror. Returns when the next frame is due, if one ever is.
  std::optional<Time> frame(const Viewport& viewport);

  /// Does a slice of whatever long work there is. The host calls it between frames until it is false.
  bool work();

  /// Stores whatever has changed. True if that gave the page something new to say.
  bool keep();

  /// The user has gone Back or Forward, to another `?screen=`.
  void followHistory();
  /// The browser has refused what the host was asked to do.
  void failCopy(std::string_view text);
  void failKeeping() { shelves_.complain("saved.file_not_kept"); }

  [[nodiscard]] Mirror& mirror() { return mirror_; }
  [[nodiscard]] const Textures& textures() const { return textures_; }
  [[nodiscard]] Loader& loader() { return loader_; }
  [[nodiscard]] Inbox& inbox() { return inbox_; }
  [[nodiscard]] Language language() const { return shell_.language(); }
  [[nodiscard]] std::string title() const;

 private:
  void followAddress();
  void followLink();

  Host& host_;
  std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
  Fonts fonts_;
  Textures textures_;
  Mirror mirror_;
  Loader loader_;
  Notices notices_;
  Shelves shelves_;
  Address address_;
  Settings settings_;
  ArraysScreen arrays_;
  CrapsScreen craps_;
  CardsScreen cards_;
  RatsScreen rats_;
  Shell shell_;
  Memory memory_;
  Inbox inbox_;
};

}  // namespace tapet::ui

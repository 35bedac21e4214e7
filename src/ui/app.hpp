// The whole page, with no window: the host sends it actions and files, and asks it for frames.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "ui/arrays/arrays_screen.hpp"
#include "ui/cards/cards_screen.hpp"
#include "ui/craps/craps_screen.hpp"
#include "ui/rats/rats_screen.hpp"
#include "ui/shell/address.hpp"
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

  /// Starts to take in a file of the user's own, which came with `others` that are left out.
  Ticket beginFile(std::string name, int others = 0);

  [[nodiscard]] Mirror& mirror() { return mirror_; }
  [[nodiscard]] Loader& loader() { return loader_; }
  [[nodiscard]] Notices& notices() { return notices_; }
  [[nodiscard]] report::Language language() const { return shell_.language(); }
  [[nodiscard]] std::string title() const;

 private:
  void followAddress();
  void open(Loaded loaded);

  Host& host_;
  std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
  Fonts fonts_;
  Textures textures_;
  Mirror mirror_;
  Loader loader_;
  Notices notices_;
  Address address_;
  ArraysScreen arrays_;
  CrapsScreen craps_;
  CardsScreen cards_;
  RatsScreen rats_;
  Shell shell_;
};

}  // namespace tapet::ui

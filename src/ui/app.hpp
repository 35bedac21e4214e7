// The whole page, with no window: the host sends it actions and files, and asks it for frames.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ui/arrays/arrays_screen.hpp"
#include "ui/cards/cards_screen.hpp"
#include "ui/craps/craps_screen.hpp"
#include "ui/rats/rats_screen.hpp"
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

  /// Starts to take in a file of the user's own, which is at `position` among `count` that came together.
  Ticket beginFile(std::string name, int position = 0, int count = 1);

  [[nodiscard]] Mirror& mirror() { return mirror_; }
  [[nodiscard]] Loader& loader() { return loader_; }
  [[nodiscard]] Notices& notices() { return notices_; }
  [[nodiscard]] report::Language language() const { return shell_.language(); }
  [[nodiscard]] std::string title() const;

 private:
  /// Files that came together. Those for the checker wait until the last is in.
  struct Batch {
    std::vector<std::pair<std::string, Result<Submission>>> submissions;
    std::optional<std::string> dataOpened;
    bool lastBegun = true;
  };

  void followAddress();
  void takeLoaded();
  void open(const Source& source, Data data);
  void handIn();

  Host& host_;
  std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
  Fonts fonts_;
  Textures textures_;
  Mirror mirror_;
  Loader loader_;
  Notices notices_;
  Address address_;
  Settings settings_;
  ArraysScreen arrays_;
  CrapsScreen craps_;
  CardsScreen cards_;
  RatsScreen rats_;
  Shell shell_;
  Batch batch_;
};

}  // namespace tapet::ui

// Sends each file that the loader has read to where it belongs: a screen, the checker, or a notice.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "exercises/arrays/screen/screen.hpp"
#include "exercises/rats/screen/screen.hpp"
#include "ui/keeping/memory.hpp"

namespace tapet::ui {

class Inbox {
 public:
  struct Parts {
    Host& host;
    Loader& loader;
    Notices& notices;
    Shell& shell;
    Memory& memory;
    ArraysScreen& arrays;
    RatsScreen& rats;
  };

  explicit Inbox(const Parts& parts) : page_(parts) {}

  /// Starts to take in a file of the user's own, which is at `position` among `count` that came together.
  Ticket beginFile(std::string name, int position = 0, int count = 1);
  /// Starts to take in the file that the address names.
  void fetchAddressed(std::string name, bool choosesScreen);
  void takeLoaded();

 private:
  /// Files that came together. Those for the checker wait until the last is in.
  struct Batch {
    std::vector<std::pair<std::string, Result<Submission>>> submissions;
    std::optional<std::string> dataOpened;
    bool lastBegun = true;
  };

  void open(Source source, Data data);
  void openData(const Source& source, Data data);
  void openShared(const Source& source, saved::State state);
  void bringForward(Screen& screen);
  void handIn();

  Parts page_;
  Batch batch_;
  bool addressChoosesScreen_ = false;
};

}  // namespace tapet::ui

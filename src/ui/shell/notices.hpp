// The strip under the top bar that says what went wrong, or how far a large file has got.
#pragma once

#include <string>
#include <vector>

#include "ui/loader.hpp"
#include "ui/ui.hpp"

namespace tapet::ui {

class Notices {
 public:
  /// `subject` is the file or the parameter at fault.
  void add(Error error, std::string subject = {}) { notices_.push_back({std::move(error), std::move(subject)}); }
  void clear() { notices_.clear(); }

  /// Cuts the room that it needs off the top of `area`.
  void draw(Ui& ui, Rect& area);

 private:
  struct Notice {
    Error error;
    std::string subject;
  };

  std::vector<Notice> notices_;
};

/// Cuts a progress bar with its Cancel off the top of `area`, while a large file is being read.
void drawLoading(Ui& ui, Rect& area, Loader& loader);

}  // namespace tapet::ui

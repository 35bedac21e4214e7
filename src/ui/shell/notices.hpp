// The strips under the top bar that say what went wrong, or how far a large file has got.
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
  /// Adds a line to a file that can be downloaded from the strip.
  void offerFile(std::string name, const std::string& line);
  void clear() { *this = {}; }
  [[nodiscard]] std::size_t count() const { return notices_.size(); }

  /// Cuts the room that it needs off the top of `area`.
  void draw(Ui& ui, Rect& area);

 private:
  struct Notice {
    Error error;
    std::string subject;
  };

  std::vector<Notice> notices_;
  std::string fileName_;
  std::string fileText_;
};

/// Cuts a progress bar with its Cancel off the top of `area`, while a large file is being read.
void drawLoading(Ui& ui, Rect& area, Loader& loader);

}  // namespace tapet::ui

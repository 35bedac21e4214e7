// Play, pause, step and scrub.
#pragma once

#include <optional>

#include "rats/plague.hpp"
#include "ui/ui.hpp"

namespace tapet::ui {

class Timeline {
 public:
  /// The tick that has been reached, or that a step is gliding to.
  [[nodiscard]] rats::Tick tick() const { return tick_; }
  [[nodiscard]] bool playing() const { return playing_; }

  /// Follows the clock, and returns the moment to draw.
  double advance(Clock& clock, rats::Tick last);

  void drawControls(Ui& ui, Rect row, rats::Tick last);

 private:
  void glideTo(const Clock& clock, rats::Tick tick);

  rats::Tick tick_ = 0;
  double moment_ = 0;
  bool playing_ = false;
  /// When the glide began, and from which moment.
  Time since_ = longAgo;
  double from_ = 0;
  Time lastFrame_ = 0;
};

}  // namespace tapet::ui

// Play, pause, step and scrub.
#pragma once

#include <cstddef>
#include <limits>
#include <string>
#include <string_view>

#include "ui/ui.hpp"

namespace tapet::ui {

class Timeline {
 public:
  struct Words {
    std::string_view nameKey;
    std::string_view backKey;
    std::string_view forwardKey;
    std::string_view positionKey;
    /// What position 0 is called.
    std::size_t first = 0;
  };
  struct Pace {
    double perSecond = 1;
    /// It goes faster if the whole would take more seconds than this.
    double longest = std::numeric_limits<double>::infinity();
    /// Whether there is anything to draw between two positions.
    bool glides = true;
  };

  Timeline(Words words, Pace pace) : words_(words), pace_(pace) {}

  /// The one that has been reached, or that a step is gliding to.
  [[nodiscard]] std::size_t position() const { return position_; }
  [[nodiscard]] bool playing() const { return playing_; }
  [[nodiscard]] std::string describe(const Ui& ui, std::size_t position, std::size_t last) const;

  /// Follows the clock, and returns the moment to draw.
  double advance(Clock& clock, std::size_t last);
  void jumpTo(std::size_t position) { glideTo(position, longAgo); }

  void drawControls(Ui& ui, Rect row, std::size_t last);

 private:
  void glideTo(std::size_t position, Time since);

  Words words_;
  Pace pace_;
  std::size_t position_ = 0;
  double moment_ = 0;
  bool playing_ = false;
  /// When the glide began, and from which moment.
  Time since_ = longAgo;
  double from_ = 0;
  Time lastFrame_ = 0;
};

}  // namespace tapet::ui

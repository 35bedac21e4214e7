// One operation, step by step: the controls, and the pseudocode with its variables.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "exercises/arrays/rules/steps.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/timeline.hpp"

namespace tapet::ui {

class Stepper {
 public:
  /// Until it is on, every listing shows whole.
  [[nodiscard]] bool isOn() const { return on_; }
  /// The listing that is stepped through, or that Play would start.
  [[nodiscard]] std::size_t listing() const { return listing_; }
  [[nodiscard]] std::size_t position() const { return timeline_.position(); }

  void start(std::size_t listing, std::size_t step = 0);
  void stop();

  /// Follows the clock.
  void advance(Ui& ui, const arrays::Steps& steps);
  void drawControls(Ui& ui, Rect row, const arrays::Steps& steps);
  void drawCode(Ui& ui, Column& column, const arrays::Listings& listings, const arrays::Operation& operation) const;
  /// A slider cannot tell a million steps apart, so there is a field too.
  void drawJump(Ui& ui, Column& column, const arrays::Steps& steps);

 private:
  bool on_ = false;
  std::size_t listing_ = 1;
  Timeline timeline_{{.nameKey = "step.name",
                      .backKey = "step.back",
                      .forwardKey = "step.forward",
                      .positionKey = "step.step_of",
                      .first = 1},
                     {.perSecond = 1.25, .glides = false}};
  Entry jump_;
};

}  // namespace tapet::ui

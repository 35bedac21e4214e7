#pragma once

#include <string_view>

#include "base/job.hpp"
#include "ui/ui.hpp"

namespace tapet::ui {

/// A millisecond or two.
inline constexpr Work workPerSlice = 100'000;

/// One exercise's part of the page. The shell decides where each of its pieces goes.
class Screen {
 public:
  struct Names {
    /// As in `?screen=`.
    std::string_view address;
    std::string_view titleKey;
    std::string_view rulesKey;
  };

  virtual ~Screen() = default;

  [[nodiscard]] virtual Names names() const = 0;
  /// How high the stage should be on a phone, where `room` is what shows without scrolling.
  [[nodiscard]] virtual float phoneStageHeight(float room) const = 0;

  /// Does a slice of any long work that the screen has. False if it has none.
  virtual bool work() { return false; }

  virtual void drawStage(Ui& ui, Rect stage) = 0;
  virtual void drawActions(Ui& ui, Rect row) = 0;
  virtual void drawPanel(Ui& ui, Column& column) = 0;
  /// Whatever lies over the rest of the page.
  virtual void drawSheets(Ui& /*ui*/) {}
};

}  // namespace tapet::ui

#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/job.hpp"
#include "check/examiner.hpp"
#include "saved/state.hpp"
#include "ui/ui.hpp"

namespace tapet::ui {

/// A millisecond or two.
inline constexpr Work workPerSlice = 100'000;

/// How a screen's programs are checked.
struct Checking {
  /// The same one for as long as the data is. Null while there is no data.
  std::shared_ptr<check::Examiner> examiner;
  /// The data's file, if the exercise has data; empty for typed or pasted data.
  std::optional<std::string> dataName;
  std::string_view helpKey;
  /// The answer is two totals, which may be typed.
  bool takesTotals = false;
  /// The site is set to give verdicts and hints, but no right values.
  bool hidesAnswers = false;
};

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

  /// False while its data is on its way.
  [[nodiscard]] virtual bool isReady() const { return true; }
  /// Nothing unless it is ready.
  [[nodiscard]] virtual std::optional<saved::State> save() const = 0;
  /// `state` is this screen's own kind.
  virtual void restore(const saved::State& state) = 0;

  /// Does a slice of any long work that the screen has. False if it has none.
  virtual bool work() { return false; }

  /// Nothing for an exercise whose programs cannot be checked.
  [[nodiscard]] virtual std::optional<Checking> checking() const { return std::nullopt; }
  /// Makes the list that a program printed as its input the screen's data.
  virtual void usePrintedInput(Ui& /*ui*/, const std::vector<Decimal>& /*values*/) {}
  /// Shows how a position of one of the checked parts comes to be.
  virtual void showStep(Ui& /*ui*/, std::string_view /*part*/, std::size_t /*position*/) {}

  virtual void drawStage(Ui& ui, Rect stage) = 0;
  virtual void drawActions(Ui& ui, Rect row) = 0;
  virtual void drawPanel(Ui& ui, Column& column) = 0;
  /// Whatever lies over the rest of the page.
  virtual void drawSheets(Ui& /*ui*/) {}
};

}  // namespace tapet::ui
